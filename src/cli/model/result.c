#include "cli/model/result.h"

#include <string.h>

#include "cli/profiles/difference/call_counts.h"
#include "cli/support/fail.h"
#include "format/text/escape.h"

benchseg_metric_summary benchseg_group_summary(const benchseg_run_group *group, const char *metric)
{
    BENCHSEG_EACH (const benchseg_metric_summary, summary, group->summaries) {
        if (strcmp(summary->metric, metric) == 0) {
            return *summary;
        }
    }
    return (benchseg_metric_summary){
        metric, {0, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN}, 0};
}

benchseg_summary benchseg_steady(const benchseg_result *result, int figure)
{
    return benchseg_group_summary(benchseg_steady_requests(result), benchseg_metric_of(figure).name)
        .figures;
}

benchseg_series benchseg_segment_totals(const benchseg_run_group *segments,
                                        benchseg_metric_info metric)
{
    benchseg_samples totals = {0};
    size_t last_turn = 0;

    BENCHSEG_EACH (const benchseg_measured_run *, run, segments->runs) {
        double value = benchseg_metric_value(*run, metric);

        if (!isnan(value) && totals.count > 0 && (*run)->turn == last_turn) {
            double *total = &totals.items[totals.count - 1].value;
            *total =
                metric.figure == BENCHSEG_PEAK_MEMORY_BYTES ? fmax(*total, value) : *total + value;
        } else if (!isnan(value)) {
            BENCHSEG_APPEND(totals, (benchseg_sample){(*run)->process, value});
            last_turn = (*run)->turn;
        }
    }
    benchseg_series series = benchseg_series_of(totals);
    benchseg_free(totals.items);
    return series;
}

benchseg_series benchseg_group_series(const benchseg_run_group *group, benchseg_metric_info metric)
{
    benchseg_samples samples = {0};

    BENCHSEG_EACH (const benchseg_measured_run *, run, group->runs) {
        BENCHSEG_APPEND(samples,
                        (benchseg_sample){(*run)->process, benchseg_metric_value(*run, metric)});
    }
    benchseg_series series = benchseg_series_of(samples);
    benchseg_free(samples.items);
    return series;
}

bool benchseg_result_shows(const benchseg_result *result, benchseg_metric_info metric)
{
    /* A job has a peak only if it raises that of the process. */
    if (result->is_of_jobs && metric.figure == BENCHSEG_PEAK_MEMORY_BYTES) {
        return false;
    }
    return metric.is_prominent && !(benchseg_is_about_operations(metric) &&
                                    !(benchseg_steady(result, metric.figure).max > 0));
}

const benchseg_measured_run *benchseg_result_median_run(const benchseg_result *result)
{
    double median = benchseg_steady(result, BENCHSEG_INSTRUCTIONS).median;
    const benchseg_measured_run *best = NULL;
    double least_distance = INFINITY;

    /* A tie goes to the later run: the first after a warm-up lacks the frames that were open. */
    BENCHSEG_EACH (const benchseg_measured_run *, run, benchseg_steady_requests(result)->runs) {
        double distance = fabs((*run)->figures[BENCHSEG_INSTRUCTIONS] - median);
        if (distance <= least_distance) {
            least_distance = distance;
            best = *run;
        }
    }
    return best;
}

void benchseg_result_note_median(benchseg_result *result)
{
    const benchseg_measured_run *run = benchseg_result_median_run(result);

    result->median_request = benchseg_allocate(1, sizeof *result->median_request);
    *result->median_request =
        (benchseg_median_request){run->process, run->index, run->figures[BENCHSEG_INSTRUCTIONS]};
}

bool benchseg_result_has_telling_mean(const benchseg_result *result)
{
    benchseg_summary steady = benchseg_steady(result, BENCHSEG_INSTRUCTIONS);

    return 100 * fabs(steady.mean / steady.median - 1) >=
           benchseg_metric_of(BENCHSEG_INSTRUCTIONS).threshold / 2;
}

bool benchseg_result_lists_instructions(const benchseg_result *result)
{
    return benchseg_result_has_instructions(result) && result->profile &&
           (!benchseg_result_has_counts(result) ||
            benchseg_metric_of_event(result->profile->profile.metrics.names[0]).figure ==
                BENCHSEG_INSTRUCTIONS);
}

benchseg_series benchseg_result_times(const benchseg_result *result)
{
    if (benchseg_result_is_timed(result) ||
        (result->is_part && !benchseg_result_is_under_callgrind(result))) {
        return benchseg_group_series(benchseg_steady_requests(result),
                                     benchseg_metric_of(BENCHSEG_WALL_NS));
    }
    return benchseg_series_of(result->timing ? result->timing->runs : (benchseg_samples){0});
}

double benchseg_result_median_time(const benchseg_result *result)
{
    benchseg_series times = benchseg_result_times(result);
    double median = times.count ? benchseg_summarize(times.values, times.count).median : NAN;

    benchseg_series_release(&times);
    return median;
}

void benchseg_result_adopt_profiles(benchseg_result *result)
{
    benchseg_loaded_profile *profiles[] = {result->profile, result->rare_profile};

    for (size_t i = 0; i < 2; i++) {
        if (profiles[i]) {
            profiles[i]->sources = result->sources;
            profiles[i]->title = result->script;
            profiles[i]->count = 1;
        }
    }
}

const benchseg_loaded_profile *benchseg_result_costs(const benchseg_result *result,
                                                     bool has_rare_costs)
{
    return has_rare_costs && result->rare_profile ? result->rare_profile : result->profile;
}

const benchseg_loaded_profile *benchseg_result_profile(const benchseg_result *result,
                                                       bool has_rare_costs)
{
    const benchseg_loaded_profile *costs = benchseg_result_costs(result, has_rare_costs);

    if (!costs || benchseg_has_stacks(costs)) {
        return costs;
    }
    benchseg_loaded_profile *list = costs->is_list ? benchseg_loaded_profile_copy(costs)
                                                   : benchseg_allocations_by_function(costs);

    benchseg_costs_narrow(&list->profile.self, (bool[BENCHSEG_MAX_METRICS]){true});
    list->profile.metrics.count = 1;
    list->sources = result->sources;
    list->title = result->script;
    return list;
}

const benchseg_run_group *benchseg_result_segment(const benchseg_result *result, const char *label)
{
    benchseg_symbol place = benchseg_symbols_find(result->segment_labels, label, strlen(label));
    return place == BENCHSEG_NO_SYMBOL ? NULL : &result->segments.items[place];
}

/* A label is escaped, since it becomes a key of JSON, which cannot hold a NUL. */
const char *benchseg_segment_key(benchseg_bytes label)
{
    benchseg_text escaped = {0};

    benchseg_escape_line(&escaped, label.start, label.length);

    const char *key = benchseg_intern(benchseg_text_string(&escaped), escaped.length);
    benchseg_text_destroy(&escaped);
    return key;
}

benchseg_label_leak benchseg_result_leak(const benchseg_result *result, const char *label)
{
    BENCHSEG_EACH (const benchseg_label_leak, found, result->leaks) {
        if (strcmp(found->label, label) == 0) {
            return *found;
        }
    }
    return (benchseg_label_leak){label, 0, BENCHSEG_UNKNOWN_LEAK, BENCHSEG_UNKNOWN_LEAK,
                                 BENCHSEG_UNKNOWN_LEAK};
}

benchseg_leak benchseg_leak_in(benchseg_label_leak found, const char *metric)
{
    benchseg_leak heap = found.in_heap;
    benchseg_leak outside = found.outside_heap;

    if (strcmp(metric, BENCHSEG_FILE_LEAK_METRIC) == 0) {
        return found.files;
    }
    return isnan(outside.estimate)
               ? heap
               : (benchseg_leak){heap.estimate + outside.estimate, heap.ci_low + outside.ci_low,
                                 heap.ci_high + outside.ci_high};
}

benchseg_result *benchseg_result_of_label(const benchseg_result *result,
                                          const benchseg_run_group *jobs)
{
    benchseg_result *part = benchseg_allocate(1, sizeof *part);

    *part = *result;
    part->is_of_jobs = false;
    part->is_part = true;
    part->phases[BENCHSEG_PHASE_STEADY] = *jobs;
    part->segments.count = part->sizes.count = part->growth.count = 0;
    return part;
}

static benchseg_run_group *group_of_segment(benchseg_result *result, benchseg_bytes label)
{
    const char *key = benchseg_segment_key(label);
    benchseg_symbol place = benchseg_symbols_intern(result->segment_labels, key, strlen(key));

    benchseg_need_memory(place != BENCHSEG_NO_SYMBOL);
    if (place == result->segments.count) {
        BENCHSEG_APPEND(result->segments,
                        (benchseg_run_group){.label = result->segment_labels->names[place].bytes});
    }
    return &result->segments.items[place];
}

static void destroy_labels(void *labels)
{
    benchseg_symbols_destroy(labels);
}

/* By each label's first job, and not its first steady one: where a warm-up ends is partly noise. */
static void order_labels_of_jobs(benchseg_result *result)
{
    benchseg_symbols *steady = benchseg_allocate_owner(sizeof *steady, destroy_labels);

    BENCHSEG_EACH (const benchseg_measured_run, run, result->runs) {
        if (run->kind == BENCHSEG_SEGMENT && run->phase == BENCHSEG_PHASE_STEADY) {
            const char *key = benchseg_segment_key(run->label);

            benchseg_need_memory(benchseg_symbols_intern(steady, key, strlen(key)) !=
                                 BENCHSEG_NO_SYMBOL);
        }
    }
    BENCHSEG_EACH (const benchseg_measured_run, run, result->runs) {
        if (run->kind == BENCHSEG_SEGMENT && result->segments.count < steady->count) {
            const char *key = benchseg_segment_key(run->label);

            if (benchseg_symbols_find(steady, key, strlen(key)) != BENCHSEG_NO_SYMBOL) {
                group_of_segment(result, run->label);
            }
        }
    }
}

static void group_runs(benchseg_result *result)
{
    size_t turn = 0;

    result->segment_labels = benchseg_allocate_owner(sizeof(benchseg_symbols), destroy_labels);
    if (result->is_of_jobs) {
        order_labels_of_jobs(result);
    }
    BENCHSEG_EACH (benchseg_measured_run, run, result->runs) {
        bool is_segment = run->kind == BENCHSEG_SEGMENT;
        bool is_failed_job = result->is_of_jobs && is_segment &&
                             (run->failed || run->http_status >= BENCHSEG_FIRST_SERVER_ERROR);

        run->turn = turn;
        if (is_failed_job) {
            group_of_segment(result, run->label)->failed += run->phase == BENCHSEG_PHASE_STEADY;
            continue;
        }
        if (!is_segment || result->is_of_jobs) {
            BENCHSEG_APPEND(result->phases[run->phase].runs, run);
            turn++;
        }
        if (is_segment && run->phase == BENCHSEG_PHASE_STEADY) {
            benchseg_run_group *group = group_of_segment(result, run->label);
            BENCHSEG_APPEND(group->runs, run);
        }
    }
}

static size_t count_outliers(const double *sorted, size_t count)
{
    benchseg_fences fences = benchseg_fences_of(sorted, count);
    size_t outliers = 0;

    for (size_t i = 0; i < count; i++) {
        outliers += sorted[i] < fences.low || sorted[i] > fences.high;
    }
    return outliers;
}

static void summarize_group(benchseg_run_group *group, benchseg_metric_info metric)
{
    benchseg_series series = benchseg_group_series(group, metric);

    if (series.count > 0) {
        double *sorted = benchseg_allocate(2 * series.count, sizeof *sorted);
        benchseg_summary figures = benchseg_series_summarize(&series, sorted);

        BENCHSEG_APPEND(
            group->summaries,
            (benchseg_metric_summary){metric.name, figures, count_outliers(sorted, series.count)});
        benchseg_free(sorted);
    }
    benchseg_series_release(&series);
}

/* This is the order of the columns in CSV, where a program may count them. So the figures that
 * were added to results later come after the counters. */
static benchseg_list metrics_of(const benchseg_result *result)
{
    const benchseg_run_group *steady = benchseg_steady_requests(result);
    benchseg_list known = benchseg_metric_list();
    benchseg_list metrics = {0};

    BENCHSEG_EACH (const char *, name, known) {
        benchseg_list_add(&metrics, *name);
        if (benchseg_metric_named(*name).figure == BENCHSEG_GC_RUNS && steady->runs.count > 0) {
            BENCHSEG_EACH (const benchseg_counter_value, counter, steady->runs.items[0]->counters) {
                benchseg_list_add(&metrics,
                                  benchseg_string(BENCHSEG_COUNTER_PREFIX "%s", counter->name));
            }
        }
    }
    return metrics;
}

void benchseg_result_summarize(benchseg_result *result)
{
    result->sources = result->sources ? result->sources : benchseg_sources_new();
    group_runs(result);
    benchseg_list metrics = metrics_of(result);

    BENCHSEG_EACH (const char *, name, metrics) {
        benchseg_metric_info metric = benchseg_metric_named(*name);

        if (metric.methods == BENCHSEG_BY_CLOCK && !benchseg_result_is_timed(result) &&
            !result->is_recorded) {
            continue;
        }
        for (int phase = 0; phase < BENCHSEG_PHASE_COUNT; phase++) {
            summarize_group(&result->phases[phase], metric);
        }
        BENCHSEG_EACH (benchseg_run_group, segments, result->segments) {
            summarize_group(segments, metric);
        }
    }
}
