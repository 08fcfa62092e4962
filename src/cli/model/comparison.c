#include "cli/model/comparison.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/model/caveats.h"
#include "cli/model/function_costs.h"
#include "cli/model/metrics.h"
#include "cli/model/result.h"
#include "cli/support/fail.h"
#include "core/stats/period.h"
#include "core/stats/verdict.h"

/* Beyond this many times the effort, an estimate would only say that the change is the threshold.
 */
#define MAX_EFFORT 1000

/* The least change in time that overrules a count. The same code in two folders can differ by a
 * percent or two, and two machines, or one on two days, by a factor of two. */
#define LEAST_TIME_PERCENT 3
#define LEAST_TIME_PERCENT_APART 200
#define LEAST_TIME_NS 20000

typedef struct {
    benchseg_comparison_terms terms;
    double seconds; /* that measuring both sides took */
    size_t period;  /* of both sides, or 0 */
} context;

static size_t period_of(const json_t *result)
{
    double period = benchseg_json_real_at(result, "period");
    return period >= 1 && period <= BENCHSEG_MAX_PERIOD ? (size_t)period : 0;
}

/* In a lone process, requests stand in for processes. Where they are not alike, whole periods do.
 */
static void cut_into_periods(benchseg_series *series, size_t period)
{
    if (series->processes == 1 && period && series->count % period == 0 && series->count > period) {
        series->processes = series->count / period;
        for (size_t i = 0; i < series->processes; i++) {
            series->ends[i] = (i + 1) * period;
        }
    }
}

static json_t *describe_sides(double a, double b)
{
    return json_pack("{so so}", "a", benchseg_json_number(a), "b", benchseg_json_number(b));
}

static json_t *describe_change(double a, double b, benchseg_change change, benchseg_verdict verdict)
{
    json_t *entry = describe_sides(a, b);

    benchseg_json_set(entry, "change_percent", benchseg_json_number(change.percent));
    benchseg_json_set(entry, "ci_low", benchseg_json_number(change.ci_low));
    benchseg_json_set(entry, "ci_high", benchseg_json_number(change.ci_high));
    benchseg_json_set(entry, "verdict", json_string(benchseg_verdict_names[verdict]));
    return entry;
}

static json_t *compare_series(const context *how, const char *metric, benchseg_series *a,
                              benchseg_series *b)
{
    double *scratch = benchseg_doubles(2 * (a->count + b->count));
    double threshold =
        how->terms.threshold >= 0 ? how->terms.threshold : benchseg_metric_named(metric).threshold;
    benchseg_summary of_a = benchseg_series_summarize(a, scratch);
    benchseg_summary of_b = benchseg_series_summarize(b, scratch);

    cut_into_periods(a, how->period);
    cut_into_periods(b, how->period);
    benchseg_change typical = benchseg_series_compare(a, b, how->terms.in_turns, scratch);
    benchseg_change mean = benchseg_series_compare_means(a, b, how->terms.in_turns, scratch);
    benchseg_judgement found = benchseg_judge_both(typical, mean, threshold);
    bool can_settle = found.overall == BENCHSEG_INCONCLUSIVE && found.effort_to_settle < MAX_EFFORT;
    json_t *entry = describe_change(of_a.median, of_b.median, typical, found.overall);

    benchseg_json_set(entry, "clear", json_boolean(found.is_clear));
    benchseg_json_set(entry, "threshold_percent", benchseg_json_number(threshold));
    benchseg_json_set(
        entry, "seconds_to_settle",
        benchseg_json_number(can_settle ? ceil(found.effort_to_settle * how->seconds) : NAN));
    benchseg_json_set(entry, "typical_verdict", json_string(benchseg_verdict_names[found.typical]));
    benchseg_json_set(entry, "mean", describe_change(of_a.mean, of_b.mean, mean, found.mean));
    benchseg_json_set(entry, "p99", describe_sides(of_a.p99, of_b.p99));
    free(scratch);
    return entry;
}

/* Adds the entry for a metric to `entries` under `key`, if both sides have it. Releases both. */
static void add_entry(json_t *entries, const char *key, const context *how, const char *metric,
                      benchseg_series a, benchseg_series b)
{
    if (a.count > 0 && b.count > 0) {
        benchseg_json_set(entries, key, compare_series(how, metric, &a, &b));
    }
    benchseg_series_release(&a);
    benchseg_series_release(&b);
}

static json_t *compare_metrics(const context *how, const json_t *a, const json_t *b)
{
    json_t *steady_a = benchseg_result_runs(a, BENCHSEG_PHASE_STEADY);
    json_t *steady_b = benchseg_result_runs(b, BENCHSEG_PHASE_STEADY);
    json_t *entries = json_object();
    benchseg_list names = {0};
    const char *metric;
    const json_t *value;

    json_object_foreach (json_object_get(a, "summary"), metric, value) {
        add_entry(entries, metric, how, metric, benchseg_series_of(steady_a, metric),
                  benchseg_series_of(steady_b, metric));
    }
    json_object_foreach (entries, metric, value) {
        benchseg_list_add(&names, metric);
    }
    if (!json_object_get(entries, how->terms.metric)) {
        benchseg_fail("--metric: the sides do not both have \"%s\"; they have %s",
                      how->terms.metric, benchseg_list_join(names, ", "));
    }
    json_decref(steady_a);
    json_decref(steady_b);
    return entries;
}

static json_t *compare_segments(const context *how, const json_t *a, const json_t *b)
{
    json_t *segments_a = benchseg_result_segment_totals(a, how->terms.metric);
    json_t *segments_b = benchseg_result_segment_totals(b, how->terms.metric);
    json_t *entries = json_object();
    const char *label;
    const json_t *totals;

    json_object_foreach (segments_a, label, totals) {
        add_entry(entries, label, how, how->terms.metric, benchseg_series_of(totals, "total"),
                  benchseg_series_of(json_object_get(segments_b, label), "total"));
    }
    json_decref(segments_a);
    json_decref(segments_b);
    return entries;
}

static bool has_verdict(const json_t *entry, const char *key, benchseg_verdict verdict)
{
    return strcmp(benchseg_json_string_at(entry, key), benchseg_verdict_names[verdict]) == 0;
}

static json_t *compare_times(context how, const json_t *a, const json_t *b)
{
    double least_percent = how.terms.in_turns ? LEAST_TIME_PERCENT : LEAST_TIME_PERCENT_APART;
    json_t *entries = json_object();

    how.terms.threshold = fmax(fmax(how.terms.threshold, least_percent),
                               ceil(100 * LEAST_TIME_NS / benchseg_result_median_time(a)));
    add_entry(entries, "wall_ns", &how, "wall_ns", benchseg_result_times(a),
              benchseg_result_times(b));

    json_t *entry = json_incref(json_object_get(entries, "wall_ns"));
    json_decref(entries);
    return entry;
}

/* Instructions stand in for time. Where time says otherwise, it is time that people mean. */
static void check_against_time(json_t *comparison, const context *how, const json_t *a,
                               const json_t *b)
{
    json_t *outcome = json_object_get(json_object_get(comparison, "metrics"), "instructions");
    json_t *time = compare_times(*how, a, b);

    if (!time) {
        return;
    }
    benchseg_json_set(comparison, "timing", time);
    if (has_verdict(time, "verdict", BENCHSEG_WORSE) &&
        !has_verdict(outcome, "verdict", BENCHSEG_WORSE)) {
        bool is_clear = json_is_true(json_object_get(time, "clear"));
        benchseg_json_set(outcome, "verdict", json_string(is_clear ? "worse" : "inconclusive"));
        benchseg_json_set(outcome, "seconds_to_settle", json_null());
        benchseg_json_set(comparison, "decided_by", json_string("time"));
    }
}

json_t *benchseg_compare(json_t *a, json_t *b, benchseg_comparison_terms terms)
{
    json_t *comparison = benchseg_json_document(BENCHSEG_COMPARISON_FORMAT);
    context how = {terms,
                   fmax(benchseg_json_real_at(a, "seconds"), benchseg_json_real_at(b, "seconds")),
                   benchseg_common_period(period_of(a), period_of(b))};

    benchseg_json_set(comparison, "metric", benchseg_json_text(terms.metric));
    benchseg_json_set(comparison, "in_turns", json_boolean(terms.in_turns));
    benchseg_json_set(comparison, "metrics", compare_metrics(&how, a, b));
    benchseg_json_set(comparison, "segments", compare_segments(&how, a, b));

    const json_t *outcome = benchseg_comparison_outcome(comparison);
    bool is_by_mean = !json_equal(json_object_get(outcome, "verdict"),
                                  json_object_get(outcome, "typical_verdict"));
    benchseg_json_set(comparison, "decided_by", json_string(is_by_mean ? "mean" : "typical"));
    benchseg_add_function_changes(
        comparison, a, b, is_by_mean && !has_verdict(outcome, "verdict", BENCHSEG_INCONCLUSIVE),
        has_verdict(outcome, "verdict", BENCHSEG_SAME));
    if (strcmp(terms.metric, "instructions") == 0) {
        check_against_time(comparison, &how, a, b);
    }
    benchseg_add_caveats(comparison, a, b, terms);
    benchseg_json_set(comparison, "a", a);
    benchseg_json_set(comparison, "b", b);
    return comparison;
}

const json_t *benchseg_comparison_outcome(const json_t *comparison)
{
    return json_object_get(json_object_get(comparison, "metrics"),
                           benchseg_json_string_at(comparison, "metric"));
}

void benchseg_comparison_adopt(json_t *comparison, const char *path)
{
    json_t *a = json_object_get(comparison, "a");
    json_t *b = json_object_get(comparison, "b");

    if (!json_is_object(a) || !json_is_object(b) ||
        !*benchseg_json_string_at(benchseg_comparison_outcome(comparison), "verdict")) {
        benchseg_fail("%s lacks \"a\", \"b\", or a verdict for its \"metric\"", path);
    }
    benchseg_result_adopt(a, benchseg_string("side A of %s", path));
    benchseg_result_adopt(b, benchseg_string("side B of %s", path));
}
