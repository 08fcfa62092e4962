#include "cli/model/diagnosis.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/model/result.h"
#include "cli/support/fail.h"

#define WIDE_INTERVAL 0.05 /* half of it, over the median */
#define MANY_OUTLIERS 0.10
#define LONG_TAIL 1.25   /* p90 over the median */
#define MOSTLY_IDLE 0.7  /* CPU time over wall time */
#define MOSTLY_PHP 0.5   /* an empty script's time over this one's */
#define LARGE_DRIFT 1.25 /* the last process over the first */

enum {
    PROCESSES_FOR_A_TREND = 5,
    ENOUGH_PROCESSES = 5,
    ENOUGH_RUNS = 2,
    NOTICE_COLUMNS = 200,
};

const char *benchseg_doubt_of_status(const json_t *run)
{
    double status = benchseg_json_real_at(run, "http_status");
    const char *redirect = benchseg_json_string_at(run, "redirect");

    if (!(status >= 300) || json_is_true(json_object_get(run, "accepted"))) {
        return NULL;
    }
    return benchseg_string(
        "The script answers with HTTP status %.0f%s%s, which may not be the page that you mean. "
        "Try --url, --header or --cookie; or if it is, --accept-status %.0f.",
        status, *redirect ? " and redirects to " : "", redirect, status);
}

/* A run that the user accepts may have another status than the rest. */
static void check_statuses(json_t *result, const json_t *steady)
{
    const json_t *usual = NULL;
    size_t i;
    const json_t *run;

    json_array_foreach (steady, i, run) {
        if (json_is_true(json_object_get(run, "accepted"))) {
            continue;
        }
        usual = usual ? usual : run;
        double status = benchseg_json_real_at(usual, "http_status");
        double other = benchseg_json_real_at(run, "http_status");
        if (other > status || other < status) {
            benchseg_fail(
                "%s: some steady requests got HTTP status %.0f and others %.0f, so they do "
                "not do the same work; a rate limit or a used-up token may be the cause",
                benchseg_json_string_at(result, "script"), status, other);
        }
    }
    if (benchseg_doubt_of_status(usual)) {
        benchseg_add_warning(result, "%s", benchseg_doubt_of_status(usual));
    }
}

static void check_environment(json_t *result)
{
    const json_t *environment = json_object_get(result, "environment");
    const char *left_on = benchseg_json_join(json_object_get(environment, "left_on"), ", ");

    if (!json_is_true(json_object_get(environment, "opcache"))) {
        benchseg_add_warning(result,
                             "OPcache is missing or off, so every request compiles its code. "
                             "Install it, or load it with -d zend_extension=PATH.");
    }
    if (json_is_true(json_object_get(environment, "debug_build"))) {
        benchseg_add_warning(result, "This PHP is a debug build, which is much slower. Try --php.");
    }
    if (json_is_true(json_object_get(environment, "tracing"))) {
        benchseg_add_warning(
            result, "The call hooks are on, and slow every call. Try -d benchseg.tracing=0.");
    }
    if (*left_on) {
        benchseg_add_warning(
            result, "This PHP has %s on, so its figures may be far from a server's.", left_on);
    }
}

static void check_counters(json_t *result)
{
    const char *name;
    const json_t *reason;

    json_object_foreach (json_object_get(json_object_get(result, "environment"), "unavailable"),
                         name, reason) {
        if (benchseg_counter_of(name) && json_is_string(reason)) {
            benchseg_add_warning(result, "There is no %s: %s.", name, json_string_value(reason));
        }
    }
}

static void check_warmup(json_t *result, benchseg_warmup found)
{
    double used = benchseg_json_real_at(json_object_get(result, "plan"), "warmup");

    if (found.shape == BENCHSEG_NEVER_SETTLES) {
        benchseg_add_warning(
            result, "There is no steady state: requests still change in cost late in each process, "
                    "so these figures depend on its length. A long warm-up, or state that grows "
                    "with each request, may be the cause. Try a longer --time or --warmup.");
    } else if ((double)found.length > used) {
        benchseg_add_warning(
            result, "The cost still changed after the warm-up of %.0f requests. Try --warmup %zu.",
            used, found.length);
    } else if (found.shape == BENCHSEG_SLOWS_DOWN) {
        benchseg_add_warning(
            result,
            "Requests became slower after the first %zu, and the figures are of the slower "
            "ones. A cache that fills up may be the cause; --csv shows every run.",
            found.length + 1);
    }
}

/* Chance puts five processes in order once in sixty times, and seldom that far apart. */
static void check_drift(json_t *result, const json_t *steady)
{
    benchseg_series series = benchseg_series_of(steady, benchseg_result_main_metric(result));
    double first = NAN;
    double last = NAN;
    size_t rises = 0;

    for (size_t process = 0; process < series.processes; process++) {
        size_t start = benchseg_series_start(&series, process);
        double median =
            benchseg_summarize(series.values + start, series.ends[process] - start).median;
        rises += median > last;
        first = process == 0 ? median : first;
        last = median;
    }
    if (series.processes >= PROCESSES_FOR_A_TREND &&
        ((rises == series.processes - 1 && last > first * LARGE_DRIFT) ||
         (rises == 0 && first > last * LARGE_DRIFT))) {
        benchseg_json_set(result, "shape",
                          json_string(benchseg_shape_names[BENCHSEG_NEVER_SETTLES]));
        benchseg_add_warning(
            result,
            "There is no steady state: each process was %s than the one before. State that "
            "outlives a process, such as a growing file or table, may be the cause; --csv "
            "shows every run.",
            rises ? "slower" : "faster");
    }
    benchseg_series_release(&series);
}

static void check_noise(json_t *result)
{
    const json_t *summary = json_object_get(result, "summary");
    const json_t *wall = json_object_get(summary, "wall_ns");
    double median = benchseg_json_real_at(wall, "median");
    double margin =
        (benchseg_json_real_at(wall, "ci_high") - benchseg_json_real_at(wall, "ci_low")) / 2 /
        median;
    double outliers =
        benchseg_json_real_at(wall, "outliers") / benchseg_json_real_at(wall, "count");
    double busy = benchseg_json_real_at(json_object_get(summary, "cpu_ns"), "median") / median;

    if (margin > WIDE_INTERVAL) {
        benchseg_add_warning(
            result,
            "The median is known only to ±%.0f%%; the machine may be busy or shared. Try a "
            "longer --time, or --callgrind. \"benchseg compare\" cancels most of such noise.",
            100 * margin);
    }
    if (outliers > MANY_OUTLIERS && isnan(benchseg_json_real_at(result, "period")) &&
        benchseg_json_real_at(wall, "p90") > LONG_TAIL * median) {
        benchseg_add_warning(
            result,
            "%.0f%% of the steady requests are outliers. Other programs, or work that only "
            "some requests do, may be the cause; --callgrind tells which.",
            100 * outliers);
    }
    if (busy < MOSTLY_IDLE) {
        benchseg_add_warning(
            result,
            "A request is off the CPU for %.0f%% of its time: it waits, or other programs "
            "take its core. To compare its own work, try --metric cpu_ns or --callgrind.",
            100 * (1 - busy));
    }
}

static void check_period(json_t *result)
{
    double period = benchseg_json_real_at(result, "period");
    double runs = benchseg_json_real_at(json_object_get(result, "plan"), "runs");

    if (fmod(runs, period) > 0) {
        benchseg_add_warning(
            result,
            "About one request in %.0f costs more than the others, and each process had %.0f "
            "steady "
            "requests, so the mean %s. Try --runs %.0f.",
            period, runs, runs < period ? "may miss that cost" : "gives that cost the wrong weight",
            period * ceil(runs / period));
    }
}

static void check_size(json_t *result)
{
    double empty_ns = benchseg_json_real_at(result, "empty_script_ns");

    if (empty_ns >= MOSTLY_PHP * benchseg_result_median_time(result)) {
        benchseg_add_warning(
            result,
            "The script is so small that PHP's own work for each request hides it: an empty "
            "script takes over half as long. A change in your code will look smaller than "
            "it is. Repeat the code in a loop, or mark it as a segment with benchseg_begin().");
    }
}

static void check_amount(json_t *result)
{
    const char *metric = benchseg_result_main_metric(result);
    double count = benchseg_result_figure(result, metric, "count");
    double processes = benchseg_json_real_at(json_object_get(result, "plan"), "processes");
    bool is_timed = !benchseg_result_is_counted(result);

    if (count < BENCHSEG_LEAST_FOR_AN_INTERVAL && !benchseg_result_is_exact(result, metric)) {
        benchseg_add_warning(
            result,
            "There are too few steady requests for an interval: %.0f, and it takes %d. "
            "Try --processes %d --runs %d, which will take about %.0f s.",
            count, BENCHSEG_LEAST_FOR_AN_INTERVAL, ENOUGH_PROCESSES, ENOUGH_RUNS,
            ceil(benchseg_json_real_at(result, "seconds") * ENOUGH_PROCESSES / processes));
    } else if (is_timed && processes == 1) {
        benchseg_add_warning(result,
                             "With one process the interval is too narrow, as processes differ "
                             "more than their requests do. Try --processes 10.");
    }
}

void benchseg_diagnose(json_t *result, benchseg_observations seen)
{
    json_t *steady = benchseg_result_runs(result, BENCHSEG_PHASE_STEADY);
    bool is_timed = !benchseg_result_is_counted(result);

    check_statuses(result, steady);
    check_environment(result);
    check_counters(result);
    check_warmup(result, seen.warmup);
    if (!seen.is_compared && seen.warmup.shape != BENCHSEG_NEVER_SETTLES) {
        check_drift(result, steady);
    }
    if (!seen.is_compared && is_timed) {
        check_noise(result);
    }
    check_period(result);
    check_size(result);
    check_amount(result);
    if (seen.exceeded_seconds > 0) {
        benchseg_add_warning(result,
                             "The least that can be measured took longer than the %g s of --time.",
                             seen.exceeded_seconds);
    }
    if (seen.notice && *seen.notice) {
        size_t length = strcspn(seen.notice, "\r\n");
        benchseg_add_warning(result, "A request wrote to standard error: %.*s",
                             (int)(length < NOTICE_COLUMNS ? length : NOTICE_COLUMNS), seen.notice);
    }
    json_decref(steady);
}
