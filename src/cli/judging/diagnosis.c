#include "cli/judging/diagnosis.h"

#include <inttypes.h>
#include <string.h>

#include "cli/model/benchmarks.h"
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

static void warn(benchseg_result *result, const char *format, ...) BENCHSEG_PRINTF(2, 3);

static void warn(benchseg_result *result, const char *format, ...)
{
    benchseg_text text = {0};
    va_list arguments;

    va_start(arguments, format);
    benchseg_text_vformat(&text, format, arguments);
    va_end(arguments);
    benchseg_list_add(&result->warnings, benchseg_keep_text(&text));
}

const char *benchseg_doubt_of_status(const benchseg_measured_run *run)
{
    if (run->http_status < 300 || run->accepted) {
        return NULL;
    }
    return benchseg_string("The script answers with HTTP status %" PRId64
                           "%s, which may not be the page that you mean. Check --url, --header and "
                           "--cookie. If the status is right, give --accept-status %" PRId64 ".",
                           run->http_status,
                           run->redirect ? benchseg_string(" and redirects to %s", run->redirect)
                                         : "",
                           run->http_status);
}

/* A run that the user accepts may have another status than the rest. */
static void check_statuses(benchseg_result *result)
{
    const benchseg_measured_run *usual = NULL;

    BENCHSEG_EACH (const benchseg_measured_run *, run, benchseg_steady_requests(result)->runs) {
        if ((*run)->accepted || (*run)->http_status == BENCHSEG_ABSENT) {
            continue;
        }
        usual = usual ? usual : *run;
        if ((*run)->http_status != usual->http_status) {
            benchseg_fail("%s: some steady requests got HTTP status %" PRId64 " and others %" PRId64
                          ", so they do not do the same work; a rate limit or a used-up token may "
                          "be the cause",
                          result->script, usual->http_status, (*run)->http_status);
        }
    }
    if (usual && benchseg_doubt_of_status(usual)) {
        warn(result, "%s", benchseg_doubt_of_status(usual));
    }
}

static void check_environment(benchseg_result *result)
{
    const benchseg_environment *environment = &result->environment;

    if (!environment->opcache) {
        warn(result, "OPcache is missing or off, so every request compiles its code. "
                     "Install it, or load it with -d zend_extension=PATH.");
    }
    if (environment->debug_build && !benchseg_result_has_counts(result)) {
        warn(result,
             "This PHP is a debug build, which is much slower. Choose another PHP with --php.");
    }
    if (environment->tracing && !benchseg_result_has_counts(result)) {
        warn(result,
             "benchseg.tracing is on, which slows every function call. Try -d benchseg.tracing=0.");
    }
    if (environment->left_on.count > 0) {
        warn(result, "This PHP has %s on, so its figures may be far from a server's.",
             benchseg_list_join(environment->left_on, ", "));
    }
    BENCHSEG_EACH (const benchseg_setting, missing, environment->unavailable) {
        if (benchseg_counter_of(missing->name) && missing->value) {
            warn(result, "%s is not available: %s.", missing->name, missing->value);
        }
    }
}

static void check_warmup(benchseg_result *result, benchseg_warmup found)
{
    if (found.shape == BENCHSEG_NEVER_SETTLES) {
        warn(result,
             "There is no steady state: requests still change in cost late in each process, so "
             "these figures depend on how many requests a process serves. A long warm-up, or state "
             "that grows with each request, may be the cause. Try a longer --time or --warmup.");
    } else if (found.length > result->plan.warmup) {
        warn(result, "The cost still changed after the warm-up of %zu requests. Try --warmup %zu.",
             result->plan.warmup, found.length);
    } else if (found.shape == BENCHSEG_SLOWS_DOWN) {
        warn(result,
             "Requests became slower after the first %zu, and the figures are of the slower ones. "
             "A cache that fills up, or a busy machine, may be the cause; --csv shows every run.",
             found.length + 1);
    }
}

/* Chance puts five processes in order once in sixty times, and seldom that far apart. */
static void check_drift(benchseg_result *result)
{
    benchseg_series series = benchseg_group_series(benchseg_steady_requests(result),
                                                   benchseg_result_main_metric(result));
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
        result->shape = BENCHSEG_NEVER_SETTLES;
        warn(result,
             "There is no steady state: each process was %s than the one before. State that "
             "outlives a process, such as a growing file or table, may be the cause; --csv "
             "shows every run.",
             rises ? "slower" : "faster");
    }
    benchseg_series_release(&series);
}

static double margin_of(benchseg_summary wall)
{
    return (wall.ci_high - wall.ci_low) / 2 / wall.median;
}

static void check_noise(benchseg_result *result)
{
    benchseg_metric_summary summary = benchseg_group_summary(
        benchseg_steady_requests(result), benchseg_metric_of(BENCHSEG_WALL_NS).name);
    benchseg_summary wall = summary.figures;
    double margin = margin_of(wall);
    double outliers = (double)summary.outliers / (double)wall.count;
    double busy = benchseg_steady(result, BENCHSEG_CPU_NS).median / wall.median;

    if (margin > WIDE_INTERVAL) {
        warn(result,
             "The median is uncertain by ±%.0f%%; the machine may be busy or shared. Try a longer "
             "--time, or --instructions. \"benchseg compare\" cancels most of such noise.",
             100 * margin);
    }
    if (outliers > MANY_OUTLIERS && !result->period && wall.p90 > LONG_TAIL * wall.median) {
        warn(result,
             "%.0f%% of the steady requests are outliers. Other programs, or work that only some "
             "requests do, may be the cause. If it is the script's own work, --instructions shows "
             "it "
             "too.",
             100 * outliers);
    }
    if (busy < MOSTLY_IDLE) {
        warn(result,
             "A request is off the CPU for %.0f%% of its time: it waits, or other programs take "
             "its core. To see only its own work, read the CPU time, or use --instructions.",
             100 * (1 - busy));
    }
}

static void check_period(benchseg_result *result)
{
    size_t period = result->period;
    size_t runs = result->plan.runs;

    if (period && runs % period != 0) {
        warn(result,
             "About one request in %zu costs more than the others, and each process had %zu "
             "steady requests, so the mean %s. Try --runs %zu.",
             period, runs,
             runs < period ? "may miss that cost" : "gives that cost the wrong weight",
             period * (runs / period + 1));
    }
}

static void check_size(benchseg_result *result)
{
    if (result->empty_script_ns >= MOSTLY_PHP * benchseg_result_median_time(result)) {
        warn(result,
             "The script is so small that PHP's own work for each request hides it: an empty "
             "script takes over half as long. A change in your code will look smaller than "
             "it is. Repeat the code in a loop, or mark it as a segment with benchseg_begin().");
    }
}

static void check_amount(benchseg_result *result)
{
    bool is_timed = benchseg_result_is_timed(result);
    benchseg_summary steady = benchseg_steady(result, benchseg_result_main_metric(result).figure);
    bool is_exact = !is_timed && steady.stddev == 0;

    if (steady.count < BENCHSEG_LEAST_FOR_AN_INTERVAL && !is_exact) {
        warn(result,
             "There are too few steady requests for an interval: there were %zu, and it needs %d. "
             "Try --processes %d --runs %d, which will take about %.0f s.",
             steady.count, BENCHSEG_LEAST_FOR_AN_INTERVAL, ENOUGH_PROCESSES, ENOUGH_RUNS,
             ceil(result->seconds * ENOUGH_PROCESSES / (double)result->plan.processes));
    } else if (is_timed && result->plan.processes == 1) {
        warn(result, "Only one PHP process was measured. Processes differ in speed, so the true "
                     "interval is wider than the one shown. Try --processes 10.");
    } else if (benchseg_result_has_instructions(result) && result->environment.jit &&
               result->plan.processes == 1 && !is_exact) {
        warn(result, "Only one PHP process was counted. The JIT compiles other code in each, so "
                     "the true interval is wider than the one shown. Try --processes 3.");
    }
}

/* One that costs next to nothing has a wide interval on the quietest machine. */
static void check_noise_of_benchmarks(benchseg_result *result, benchseg_benchmarks benchmarks)
{
    const char *worst = NULL;
    double widest = WIDE_INTERVAL;

    BENCHSEG_EACH (const benchseg_benchmark, benchmark, benchmarks) {
        benchseg_summary wall = benchseg_steady(benchmark->result, BENCHSEG_WALL_NS);

        if (wall.ci_low > 1 && margin_of(wall) > widest) {
            worst = benchmark->name;
            widest = margin_of(wall);
        }
    }
    if (worst) {
        warn(result,
             "The 95%% interval of %s is wide%s; the machine may be busy or shared. Try a longer "
             "--time, or --instructions.",
             worst, benchmarks.count > 1 ? ", and the widest of all" : "");
    }
}

static void speak_of_benchmarks(benchseg_list warnings)
{
    BENCHSEG_EACH (const char *, warning, warnings) {
        *warning = benchseg_replace(*warning, "steady requests", "samples");
        *warning = benchseg_replace(*warning, " request ", " benchmark ");
        *warning = benchseg_replace(*warning, "The script is", "The benchmarks are");
    }
}

static void check_requests(benchseg_result *result, benchseg_observations seen)
{
    bool is_timed = benchseg_result_is_timed(result);

    check_warmup(result, seen.warmup);
    if (!seen.is_compared && seen.warmup.shape != BENCHSEG_NEVER_SETTLES) {
        check_drift(result);
    }
    if (!seen.is_compared && is_timed) {
        check_noise(result);
    }
    check_period(result);
    check_size(result);
}

void benchseg_diagnose(benchseg_result *result, benchseg_observations seen)
{
    benchseg_benchmarks benchmarks = benchseg_benchmarks_of(result);

    check_statuses(result);
    check_environment(result);
    if (benchmarks.count == 0) { /* whose requests are mostly their set-up */
        check_requests(result, seen);
    } else if (!seen.is_compared && benchseg_result_is_timed(result)) {
        check_noise_of_benchmarks(result, benchmarks);
    }
    check_amount(result);
    if (seen.ran_alone) {
        warn(result,
             "The sides disturb each other: a request costs more right after one of the other "
             "side. So each process was run alone. They may share a cache that each "
             "refills; give each side its own.");
    }
    if (seen.exceeded_seconds > 0) {
        warn(result,
             "The script is so slow that even the shortest measurement took longer than the %g s "
             "of --time.",
             seen.exceeded_seconds);
    }
    if (benchmarks.count > 0) {
        speak_of_benchmarks(result->warnings);
    }
    if (seen.notice && *seen.notice) {
        size_t length = strcspn(seen.notice, "\r\n");
        warn(result,
             benchmarks.count > 0 ? "A benchmark wrote to standard error: %.*s"
                                  : "A request wrote to standard error: %.*s",
             (int)(length < NOTICE_COLUMNS ? length : NOTICE_COLUMNS), seen.notice);
    }
}

void benchseg_diagnose_jobs(benchseg_result *result)
{
    size_t failed = 0;

    check_environment(result);
    BENCHSEG_EACH (const benchseg_run_group, jobs, result->segments) {
        failed += jobs->failed;
        if (jobs->failed > 0) {
            warn(result, "%zu of the %zu jobs of %s failed, and are left out.", jobs->failed,
                 jobs->failed + jobs->runs.count, jobs->label);
        }
    }
    if (benchseg_steady_requests(result)->runs.count == 0) {
        benchseg_fail(failed ? "%s: every job failed, so there is nothing to measure"
                             : "%s: no label had more jobs than --warmup leaves out",
                      result->script);
    }
    if (benchseg_result_is_under_callgrind(result)) {
        warn(result, "Instruction counts do not include waiting, such as for a query, and these "
                     "jobs were not timed. Measure them without --callgrind too.");
    }
}

const char *benchseg_why_no_instructions(const benchseg_result *result)
{
    const char *why = benchseg_setting_value(result->environment.unavailable,
                                             benchseg_metric_names[BENCHSEG_INSTRUCTIONS]);

    return why && result->environment.method == BENCHSEG_BY_COUNTS_AND_CLOCK
               ? benchseg_string(
                     "Instructions were not counted, as %s. A loop that neither calls nor "
                     "allocates, or more work in a built-in function, shows only if it makes a "
                     "request far slower.",
                     why)
               : NULL;
}

const char *benchseg_how_to_find_leak(benchseg_label_leak found)
{
    if (benchseg_is_a_leak(found.files)) {
        return "Look for a file, a socket or a connection that the job opens and that stays open.";
    }
    /* An object that holds memory outside the heap, such as a fiber, shows by its part in it. */
    return benchseg_is_a_leak(found.outside_heap) && !benchseg_is_a_leak(found.in_heap)
               ? "A library such as libxml or SQLite holds that memory, so no profile shows it. "
                 "Look for a document, a statement or a connection that outlives the job."
               : "To see what keeps that memory, run \"benchseg profile\" with --segments "
                 "--allocations.";
}
