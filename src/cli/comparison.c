#include "cli/comparison.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/fail.h"
#include "cli/function_costs.h"
#include "cli/metrics.h"
#include "cli/result.h"

/* Beyond this many times the effort, an estimate would only say that the change is the threshold.
 */
#define MAX_EFFORT 1000
#define MAX_LABELS_NAMED 10

typedef struct {
    benchseg_comparison_terms terms;
    double seconds; /* that measuring both sides took */
} context;

static json_t *compare_series(const context *how, const char *metric, const benchseg_series *a,
                              const benchseg_series *b)
{
    double *scratch = benchseg_doubles(2 * (a->count + b->count));
    double threshold =
        how->terms.threshold >= 0 ? how->terms.threshold : benchseg_metric_named(metric).threshold;
    benchseg_change change = benchseg_series_compare(a, b, how->terms.in_turns, scratch);
    benchseg_verdict verdict = benchseg_judge(change, threshold);
    double effort = benchseg_effort_to_settle(change, threshold);
    bool can_settle = verdict == BENCHSEG_INCONCLUSIVE && effort < MAX_EFFORT;
    json_t *entry = json_object();

    benchseg_json_set(entry, "a",
                      benchseg_json_number(benchseg_series_summarize(a, scratch).median));
    benchseg_json_set(entry, "b",
                      benchseg_json_number(benchseg_series_summarize(b, scratch).median));
    benchseg_json_set(entry, "change_percent", benchseg_json_number(change.percent));
    benchseg_json_set(entry, "ci_low", benchseg_json_number(change.ci_low));
    benchseg_json_set(entry, "ci_high", benchseg_json_number(change.ci_high));
    benchseg_json_set(entry, "threshold_percent", benchseg_json_number(threshold));
    benchseg_json_set(entry, "verdict", json_string(benchseg_verdict_names[verdict]));
    benchseg_json_set(entry, "seconds_to_settle",
                      benchseg_json_number(can_settle ? ceil(effort * how->seconds) : NAN));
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

const char *benchseg_status_mismatch(const json_t *a, const json_t *b)
{
    double status_a = benchseg_result_status(a);
    double status_b = benchseg_result_status(b);

    if (status_a < status_b || status_a > status_b) {
        return benchseg_string(
            "A answers with HTTP status %.0f and B with %.0f, so they do different "
            "work, and neither is a faster form of the other.",
            status_a, status_b);
    }
    return NULL;
}

static const char *describe_difference(const char *key, const json_t *a, const json_t *b)
{
    if (json_is_string(a) && json_is_string(b)) {
        return benchseg_string("%s (%s, %s)", key, json_string_value(a), json_string_value(b));
    }
    return key;
}

static void warn_of_environments(json_t *comparison, json_t *a, const json_t *b)
{
    benchseg_list differences = {0};
    const char *key;
    const json_t *value;

    json_object_foreach (a, key, value) {
        const json_t *other = json_object_get(b, key);
        if (other && !json_equal(value, other)) {
            benchseg_list_add(&differences, describe_difference(key, value, other));
        }
    }
    if (differences.count > 0) {
        benchseg_add_warning(comparison,
                             "The results come from different environments, which may be all that "
                             "changed. They differ in: %s.",
                             benchseg_list_join(differences, "; "));
    }
}

static void warn_of_lone_segments(json_t *comparison, char side, const json_t *result,
                                  const json_t *other)
{
    benchseg_list labels = {0};
    const char *label;
    const json_t *summary;

    json_object_foreach (json_object_get(result, "segments"), label, summary) {
        if (!json_object_get(json_object_get(other, "segments"), label) &&
            labels.count <= MAX_LABELS_NAMED) {
            benchseg_list_add(&labels, labels.count < MAX_LABELS_NAMED ? label : "and more");
        }
    }
    if (labels.count > 0) {
        benchseg_add_warning(comparison, "Only %c marks these segments: %s.", side,
                             benchseg_list_join(labels, ", "));
    }
}

/* A warning that both sides have is given once. */
static void pass_on_warnings(json_t *comparison, const json_t *a, const json_t *b)
{
    json_t *sides_by_warning = json_object();
    const json_t *results[] = {a, b};
    const char *text;
    const json_t *value;
    size_t i;

    for (size_t side = 0; side < 2; side++) {
        json_array_foreach (json_object_get(results[side], "warnings"), i, value) {
            text = json_is_string(value) ? json_string_value(value) : "";
            const char *prefix = side == 0                                 ? "A: "
                                 : json_object_get(sides_by_warning, text) ? ""
                                                                           : "B: ";
            benchseg_json_set(sides_by_warning, text, json_string(prefix));
        }
    }
    json_object_foreach (sides_by_warning, text, value) {
        benchseg_add_warning(comparison, "%s%s", json_string_value(value), text);
    }
    json_decref(sides_by_warning);
}

static void add_warnings(json_t *comparison, const json_t *a, const json_t *b, bool in_turns)
{
    const char *mismatch = benchseg_status_mismatch(a, b);
    if (mismatch) {
        benchseg_add_warning(comparison, "%s", mismatch);
    }
    const char *request_a = benchseg_json_string_at(a, "request_hash");
    const char *request_b = benchseg_json_string_at(b, "request_hash");
    if (*request_a && *request_b && strcmp(request_a, request_b) != 0) {
        benchseg_add_warning(comparison,
                             "The sides served different requests, which may be all that changed. "
                             "Give both the same --url, --post, --header, --cookie and arguments.");
    }
    warn_of_lone_segments(comparison, 'A', a, b);
    warn_of_lone_segments(comparison, 'B', b, a);
    if (!in_turns) {
        warn_of_environments(comparison, json_object_get(a, "environment"),
                             json_object_get(b, "environment"));
    }
    if (!in_turns && !benchseg_result_is_counted(a)) {
        benchseg_add_warning(
            comparison,
            "The sides were timed apart, so a machine that changed speed in between looks "
            "like a change in the code. Compare the scripts themselves, or try --callgrind.");
    }
    pass_on_warnings(comparison, a, b);
}

json_t *benchseg_compare(json_t *a, json_t *b, benchseg_comparison_terms terms)
{
    json_t *comparison = benchseg_json_document(BENCHSEG_COMPARISON_FORMAT);
    context how = {terms,
                   fmax(benchseg_json_real_at(a, "seconds"), benchseg_json_real_at(b, "seconds"))};

    benchseg_json_set(comparison, "metric", benchseg_json_text(terms.metric));
    benchseg_json_set(comparison, "in_turns", json_boolean(terms.in_turns));
    benchseg_json_set(comparison, "metrics", compare_metrics(&how, a, b));
    benchseg_json_set(comparison, "segments", compare_segments(&how, a, b));
    json_t *functions = benchseg_list_function_changes(a, b);
    if (functions) {
        benchseg_json_set(comparison, "functions", functions);
    }
    benchseg_json_set(comparison, "warnings", json_array());
    add_warnings(comparison, a, b, terms.in_turns);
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
