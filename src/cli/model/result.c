#include "cli/model/result.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/model/function_costs.h"
#include "cli/model/metrics.h"
#include "cli/support/fail.h"
#include "core/profile/metric_set.h"
#include "format/escape.h"

const char *const benchseg_phase_names[BENCHSEG_PHASE_COUNT] = {
    [BENCHSEG_PHASE_STARTUP] = "startup",   [BENCHSEG_PHASE_FIRST] = "first",
    [BENCHSEG_PHASE_WARMUP] = "warmup",     [BENCHSEG_PHASE_STEADY] = "steady",
    [BENCHSEG_PHASE_SHUTDOWN] = "shutdown",
};

double *benchseg_doubles(size_t count)
{
    double *values = calloc(count + 1, sizeof *values);
    benchseg_need_memory(values);
    return values;
}

benchseg_series benchseg_series_of(const json_t *runs, const char *metric)
{
    benchseg_series series = {.values = benchseg_doubles(json_array_size(runs)),
                              .ends = calloc(json_array_size(runs) + 1, sizeof *series.ends)};
    double last_process = NAN;
    size_t i;
    const json_t *run;

    benchseg_need_memory(series.ends);
    json_array_foreach (runs, i, run) {
        double value = benchseg_metric_value(run, metric);
        if (!isnan(value)) {
            double process = benchseg_json_real_at(run, "process");
            series.processes += process != last_process;
            last_process = process;
            series.values[series.count++] = value;
            series.ends[series.processes - 1] = series.count;
        }
    }
    return series;
}

void benchseg_series_release(benchseg_series *series)
{
    free(series->values);
    free(series->ends);
}

static bool is_segment(const json_t *run)
{
    return strcmp(benchseg_json_string_at(run, "kind"), "segment") == 0;
}

static bool is_in(const json_t *run, benchseg_phase phase)
{
    return strcmp(benchseg_json_string_at(run, "phase"), benchseg_phase_names[phase]) == 0;
}

json_t *benchseg_result_runs(const json_t *result, benchseg_phase phase)
{
    json_t *runs = json_array();
    size_t i;
    json_t *run;

    json_array_foreach (json_object_get(result, "runs"), i, run) {
        if (is_in(run, phase) && !is_segment(run)) {
            benchseg_json_append(runs, json_incref(run));
        }
    }
    return runs;
}

benchseg_series benchseg_series_of_phase(const json_t *result, benchseg_phase phase,
                                         const char *metric)
{
    json_t *runs = benchseg_result_runs(result, phase);
    benchseg_series series = benchseg_series_of(runs, metric);
    json_decref(runs);
    return series;
}

/* The array in `groups` for a segment's label, which is escaped since a key cannot hold a NUL. */
static json_t *group_of(json_t *groups, const json_t *segment)
{
    const json_t *label = json_object_get(segment, "label");
    benchseg_text key = {0};

    benchseg_escape_line(&key, json_string_value(label), json_string_length(label));
    json_t *group = json_object_get(groups, benchseg_text_string(&key));
    if (!group) {
        group = json_array();
        benchseg_json_set(groups, benchseg_text_string(&key), group);
    }
    benchseg_text_destroy(&key);
    return group;
}

static json_t *steady_segments(const json_t *result)
{
    json_t *groups = json_object();
    size_t i;
    json_t *run;

    json_array_foreach (json_object_get(result, "runs"), i, run) {
        if (is_in(run, BENCHSEG_PHASE_STEADY) && is_segment(run)) {
            benchseg_json_append(group_of(groups, run), json_incref(run));
        }
    }
    return groups;
}

json_t *benchseg_result_segment_totals(const json_t *result, const char *metric)
{
    bool is_peak = strcmp(metric, "peak_memory_bytes") == 0;
    json_t *groups = json_object();
    double request = 0; /* its segments come before it */
    size_t i;
    const json_t *run;

    json_array_foreach (json_object_get(result, "runs"), i, run) {
        double value = benchseg_metric_value(run, metric);
        request += !is_segment(run);
        if (!is_in(run, BENCHSEG_PHASE_STEADY) || !is_segment(run) || isnan(value)) {
            continue;
        }
        json_t *group = group_of(groups, run);
        json_t *last = json_array_get(group, json_array_size(group) - 1);
        if (benchseg_json_real_at(last, "request") == request) {
            double total = benchseg_json_real_at(last, "total");
            benchseg_json_set(last, "total",
                              benchseg_json_number(is_peak ? fmax(total, value) : total + value));
        } else {
            benchseg_json_append(group, json_pack("{sf sO sf}", "request", request, "process",
                                                  json_object_get(run, "process"), "total", value));
        }
    }
    return groups;
}

bool benchseg_result_is_counted(const json_t *result)
{
    return json_is_string(json_object_get(json_object_get(result, "environment"), "valgrind"));
}

bool benchseg_result_has_frames(const json_t *result)
{
    return benchseg_result_is_counted(result) &&
           json_is_true(json_object_get(json_object_get(result, "environment"), "frames"));
}

const char *benchseg_result_main_metric(const json_t *result)
{
    return benchseg_result_is_counted(result) ? "instructions" : "wall_ns";
}

const json_t *benchseg_result_steady_run(const json_t *result)
{
    size_t i;
    const json_t *run;

    json_array_foreach (json_object_get(result, "runs"), i, run) {
        if (is_in(run, BENCHSEG_PHASE_STEADY) && !is_segment(run)) {
            return run;
        }
    }
    return NULL;
}

double benchseg_result_figure(const json_t *result, const char *metric, const char *figure)
{
    return benchseg_json_real_at(json_object_get(json_object_get(result, "summary"), metric),
                                 figure);
}

bool benchseg_result_is_exact(const json_t *result, const char *metric)
{
    return benchseg_metric_named(metric).unit != BENCHSEG_NANOSECONDS &&
           benchseg_result_figure(result, metric, "stddev") == 0;
}

benchseg_series benchseg_result_times(const json_t *result)
{
    return benchseg_result_is_counted(result)
               ? benchseg_series_of(json_object_get(json_object_get(result, "timing"), "runs"),
                                    "wall_ns")
               : benchseg_series_of_phase(result, BENCHSEG_PHASE_STEADY, "wall_ns");
}

double benchseg_result_median_time(const json_t *result)
{
    benchseg_series times = benchseg_result_times(result);
    double median = times.count ? benchseg_summarize(times.values, times.count).median : NAN;

    benchseg_series_release(&times);
    return median;
}

bool benchseg_result_misses_a_period(const json_t *result)
{
    return benchseg_json_real_at(result, "period") >
           benchseg_json_real_at(json_object_get(result, "plan"), "runs");
}

/* Tukey's: more than one and a half times the interquartile range beyond a quartile. */
static size_t count_outliers(const double *sorted, size_t count)
{
    double low = benchseg_quantile(sorted, count, 0.25);
    double high = benchseg_quantile(sorted, count, 0.75);
    double reach = 1.5 * (high - low);
    size_t outliers = 0;

    for (size_t i = 0; i < count; i++) {
        outliers += sorted[i] < low - reach || sorted[i] > high + reach;
    }
    return outliers;
}

static json_t *summarize_series(const benchseg_series *series)
{
    double *sorted = benchseg_doubles(2 * series->count);
    benchseg_summary summary = benchseg_series_summarize(series, sorted);
    const struct {
        const char *key;
        double value;
    } figures[] = {
        {"count", (double)summary.count},
        {"median", summary.median},
        {"ci_low", summary.ci_low},
        {"ci_high", summary.ci_high},
        {"min", summary.min},
        {"mean", summary.mean},
        {"max", summary.max},
        {"stddev", summary.stddev},
        {"mad", summary.mad},
        {"p90", summary.p90},
        {"p99", summary.p99},
        {"outliers", (double)count_outliers(sorted, series->count)},
    };
    json_t *object = json_object();

    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        benchseg_json_set(object, figures[i].key, benchseg_json_number(figures[i].value));
    }
    free(sorted);
    return object;
}

static json_t *summarize_runs(const json_t *runs, benchseg_list metrics)
{
    json_t *summaries = json_object();
    for (size_t i = 0; i < metrics.count; i++) {
        benchseg_series series = benchseg_series_of(runs, metrics.items[i]);
        if (series.count > 0) {
            benchseg_json_set(summaries, metrics.items[i], summarize_series(&series));
        }
        benchseg_series_release(&series);
    }
    return summaries;
}

static benchseg_list metrics_of(const json_t *result)
{
    benchseg_list known = benchseg_metric_list();
    benchseg_list metrics = {0};
    json_t *steady = benchseg_result_runs(result, BENCHSEG_PHASE_STEADY);
    const char *counter;
    const json_t *value;

    for (size_t i = 0; i < known.count; i++) {
        if (!benchseg_result_is_counted(result) ||
            benchseg_metric_named(known.items[i]).holds_in_valgrind) {
            benchseg_list_add(&metrics, known.items[i]);
        }
    }
    json_object_foreach (json_object_get(json_array_get(steady, 0), "counters"), counter, value) {
        benchseg_list_add(&metrics, benchseg_string(BENCHSEG_COUNTER_PREFIX "%s", counter));
    }
    json_decref(steady);
    return metrics;
}

void benchseg_result_summarize(json_t *result)
{
    benchseg_list metrics = metrics_of(result);
    json_t *phases = json_object();
    json_t *segments = steady_segments(result);
    const char *label;
    json_t *runs;

    for (int phase = 0; phase < BENCHSEG_PHASE_COUNT; phase++) {
        runs = benchseg_result_runs(result, phase);
        benchseg_json_set(phases, benchseg_phase_names[phase], summarize_runs(runs, metrics));
        json_decref(runs);
    }
    json_object_foreach (segments, label, runs) {
        json_object_iter_set_new(segments, json_object_key_to_iter(label),
                                 summarize_runs(runs, metrics));
    }
    benchseg_json_set(result, "summary", json_incref(json_object_get(phases, "steady")));
    benchseg_json_set(result, "phases", phases);
    benchseg_json_set(result, "segments", segments);
}

static const char *fault_of_run(const json_t *run, double last_process)
{
    bool has_phase = false;
    for (int phase = 0; phase < BENCHSEG_PHASE_COUNT; phase++) {
        has_phase |= is_in(run, phase);
    }
    if (!has_phase || !json_is_string(json_object_get(run, "kind")) ||
        !json_is_string(json_object_get(run, "label"))) {
        return "lacks its \"phase\", \"kind\" or \"label\"";
    }
    if (!(benchseg_json_real_at(run, "process") >= last_process)) {
        return "lacks its \"process\", or is out of order";
    }
    if (json_object_size(json_object_get(run, "counters")) > BENCHSEG_MAX_METRICS) {
        return "has too many \"counters\"";
    }
    bool has_failed = json_is_true(json_object_get(run, "failed")) ||
                      benchseg_json_real_at(run, "http_status") >= 500;
    if (has_failed && !is_segment(run) && !json_is_true(json_object_get(run, "accepted"))) {
        return "is of a request that failed";
    }
    return NULL;
}

void benchseg_result_adopt(json_t *result, const char *path)
{
    const char *format = benchseg_json_string_at(result, "format");
    double last_process = 0;
    size_t i;
    const json_t *run;

    if (strcmp(format, BENCHSEG_RESULT_FORMAT) != 0) {
        benchseg_fail("%s is a %s, not a result of \"benchseg run --json\"", path, format);
    }
    json_array_foreach (json_object_get(result, "runs"), i, run) {
        const char *fault = fault_of_run(run, last_process);
        if (fault) {
            benchseg_fail("%s: run %zu %s", path, i + 1, fault);
        }
        last_process = benchseg_json_real_at(run, "process");
    }
    benchseg_check_function_costs(result, path);
    benchseg_result_summarize(result);

    const char *metric = benchseg_result_main_metric(result);
    if (!json_is_object(json_object_get(result, "environment")) ||
        !json_object_get(json_object_get(result, "summary"), metric)) {
        benchseg_fail("%s lacks its \"environment\", or steady \"runs\" with \"%s\"", path, metric);
    }
}

void benchseg_add_warning(json_t *document, const char *format, ...)
{
    benchseg_text text = {0};
    va_list arguments;

    va_start(arguments, format);
    benchseg_text_vformat(&text, format, arguments);
    va_end(arguments);
    benchseg_json_append(json_object_get(document, "warnings"),
                         benchseg_json_text(benchseg_keep_text(&text)));
}
