#include "cli/model/comparison.h"

#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"
#include "core/stats/period.h"

/* Beyond this many times the effort, an estimate would only say that the change is the threshold.
 */
#define MAX_EFFORT 1000

/* The least change in time that overrules a count. The same code in two folders can differ by a
 * percent or two, and two machines, or one on two days, by a factor of two. */
#define LEAST_TIME_PERCENT 3
#define LEAST_TIME_PERCENT_APART 200
#define LEAST_TIME_NS 20000

/* A function's change is noise unless it is this many times the spreads of both sides. Below this
 * share of the threshold it is noise too: where memory happens to lie moves the allocator and
 * memcpy() as much. */
#define SPREADS_OF_A_CHANGE 2
#define SHARE_OF_THRESHOLD 0.2

typedef struct {
    benchseg_comparison_terms terms;
    double seconds; /* that measuring both sides took */
    size_t period;  /* of both sides, or 0 */
} context;

benchseg_finding *benchseg_comparison_outcome(const benchseg_comparison *comparison)
{
    BENCHSEG_EACH (benchseg_finding, finding, comparison->metrics) {
        if (strcmp(finding->name, comparison->metric) == 0) {
            return finding;
        }
    }
    return NULL;
}

const benchseg_estimate *benchseg_deciding_estimate(const benchseg_finding *finding)
{
    bool is_by_mean = finding->typical.verdict != finding->verdict && finding->mean &&
                      finding->mean->verdict == finding->verdict;
    return is_by_mean ? finding->mean : &finding->typical;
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

static benchseg_finding compare_series(const context *how, benchseg_metric_info metric,
                                       benchseg_series *a, benchseg_series *b)
{
    double *scratch = benchseg_allocate(2 * (a->count + b->count), sizeof *scratch);
    double threshold = isnan(how->terms.threshold) ? metric.threshold : how->terms.threshold;
    benchseg_summary of_a = benchseg_series_summarize(a, scratch);
    benchseg_summary of_b = benchseg_series_summarize(b, scratch);

    cut_into_periods(a, how->period);
    cut_into_periods(b, how->period);
    benchseg_change typical = benchseg_series_compare(a, b, how->terms.in_turns, scratch);
    benchseg_change mean = benchseg_series_compare_means(a, b, how->terms.in_turns, scratch);
    benchseg_judgement found = benchseg_judge_both(typical, mean, threshold);
    bool can_settle = found.overall == BENCHSEG_INCONCLUSIVE && found.effort_to_settle < MAX_EFFORT;
    benchseg_finding finding = {
        .verdict = found.overall,
        .is_clear = found.is_clear,
        .threshold_percent = threshold,
        .seconds_to_settle = can_settle ? ceil(found.effort_to_settle * how->seconds) : NAN,
        .typical = {{of_a.median, of_b.median}, typical, found.typical},
        .mean = benchseg_allocate(1, sizeof *finding.mean),
        .p99 = {of_a.p99, of_b.p99},
    };
    *finding.mean = (benchseg_estimate){{of_a.mean, of_b.mean}, mean, found.mean};
    benchseg_free(scratch);
    return finding;
}

/* Adds a finding, if both sides have the metric. Releases both series. */
static void add_finding(benchseg_findings *findings, const char *name, const context *how,
                        benchseg_metric_info metric, benchseg_series a, benchseg_series b)
{
    if (a.count > 0 && b.count > 0) {
        benchseg_finding finding = compare_series(how, metric, &a, &b);
        finding.name = name;
        BENCHSEG_APPEND(*findings, finding);
    }
    benchseg_series_release(&a);
    benchseg_series_release(&b);
}

static void compare_metrics(benchseg_comparison *self, const context *how)
{
    const benchseg_run_group *a = benchseg_steady_requests(self->a);
    const benchseg_run_group *b = benchseg_steady_requests(self->b);
    benchseg_list names = {0};

    BENCHSEG_EACH (const benchseg_metric_summary, summary, a->summaries) {
        benchseg_metric_info metric = benchseg_metric_named(summary->metric);
        add_finding(&self->metrics, metric.name, how, metric, benchseg_group_series(a, metric),
                    benchseg_group_series(b, metric));
    }
    BENCHSEG_EACH (const benchseg_finding, finding, self->metrics) {
        benchseg_list_add(&names, finding->name);
    }
    if (!benchseg_list_has(names, self->metric)) {
        benchseg_fail("--metric: the sides do not both have \"%s\"; they have %s", self->metric,
                      benchseg_list_join(names, ", "));
    }
}

static void compare_segments(benchseg_comparison *self, const context *how)
{
    benchseg_metric_info metric = benchseg_metric_named(self->metric);

    BENCHSEG_EACH (const benchseg_run_group, in_a, self->a->segments) {
        const benchseg_run_group *in_b = benchseg_result_segment(self->b, in_a->label);
        if (in_b) {
            add_finding(&self->segments, in_a->label, how, metric,
                        benchseg_segment_totals(in_a, metric),
                        benchseg_segment_totals(in_b, metric));
        }
    }
}

static bool has_rows(const benchseg_cost_list *list)
{
    return list && list->functions.count > 0;
}

/* A result whose requests are alike has no list for the mean: that of the median serves. */
static const benchseg_cost_list *costs_to_compare(const benchseg_comparison *self,
                                                  const benchseg_result *side)
{
    if (self->functions_of == BENCHSEG_OF_MEAN && has_rows(side->mean_functions)) {
        return side->mean_functions;
    }
    return has_rows(self->a->functions) && has_rows(self->b->functions) ? side->functions
                                                                        : side->c_functions;
}

static double spread_of(const benchseg_cost_list *list, uint32_t function)
{
    return function == BENCHSEG_NONE ? 0 : (double)benchseg_cost_list_get(list, function).spread;
}

/* If the totals are the same, it takes a larger change not to be noise. */
static void compare_functions(benchseg_comparison *self, bool is_same)
{
    const benchseg_cost_list *a = costs_to_compare(self, self->a);
    const benchseg_cost_list *b = costs_to_compare(self, self->b);
    size_t count;

    if (!has_rows(a) || !has_rows(b) || !self->a->median_request) {
        return;
    }
    double least = self->a->median_request->instructions *
                   benchseg_metric_of(BENCHSEG_INSTRUCTIONS).threshold / 100 *
                   (is_same ? 1 : SHARE_OF_THRESHOLD);
    benchseg_function_change *changes = benchseg_function_changes(&a->flat, &b->flat, true, &count);

    benchseg_need_memory(changes);
    self->functions = benchseg_allocate(1, sizeof *self->functions);
    for (benchseg_function_change *one = changes; one < changes + count && one->size > 0; one++) {
        double spread = spread_of(a, one->places[0]) + spread_of(b, one->places[1]);

        one->is_noise = (double)one->size <= fmax(least, SPREADS_OF_A_CHANGE * spread);
        BENCHSEG_APPEND(*self->functions, *one);
    }
    free(changes);
}

/* Instructions stand in for time. Where time says otherwise, it is time that people mean. */
static void check_against_time(benchseg_comparison *self, context how)
{
    double least_percent = how.terms.in_turns ? LEAST_TIME_PERCENT : LEAST_TIME_PERCENT_APART;
    benchseg_metric_info wall = benchseg_metric_of(BENCHSEG_WALL_NS);
    benchseg_finding *outcome = benchseg_comparison_outcome(self);
    benchseg_findings found = {0};

    how.terms.threshold = fmax(fmax(how.terms.threshold, least_percent),
                               ceil(100 * LEAST_TIME_NS / benchseg_result_median_time(self->a)));
    add_finding(&found, wall.name, &how, wall, benchseg_result_times(self->a),
                benchseg_result_times(self->b));
    self->timing = found.items;

    if (self->timing && self->timing->verdict == BENCHSEG_WORSE &&
        outcome->verdict != BENCHSEG_WORSE) {
        outcome->verdict = self->timing->is_clear ? BENCHSEG_WORSE : BENCHSEG_INCONCLUSIVE;
        outcome->seconds_to_settle = NAN;
        self->decided_by = BENCHSEG_BY_TIME;
    }
}

benchseg_comparison *benchseg_compare(benchseg_result *a, benchseg_result *b,
                                      benchseg_comparison_terms terms)
{
    benchseg_comparison *self = benchseg_allocate(1, sizeof *self);
    context how = {terms, fmax(a->seconds, b->seconds),
                   benchseg_common_period(a->period, b->period)};

    *self =
        (benchseg_comparison){.metric = terms.metric, .in_turns = terms.in_turns, .a = a, .b = b};
    compare_metrics(self, &how);
    compare_segments(self, &how);

    const benchseg_finding *outcome = benchseg_comparison_outcome(self);
    if (outcome->verdict != outcome->typical.verdict) {
        self->decided_by = BENCHSEG_BY_MEAN;
        self->functions_of =
            outcome->verdict == BENCHSEG_INCONCLUSIVE ? BENCHSEG_OF_MEDIAN : BENCHSEG_OF_MEAN;
    }
    compare_functions(self, outcome->verdict == BENCHSEG_SAME);
    if (benchseg_metric_named(terms.metric).figure == BENCHSEG_INSTRUCTIONS) {
        check_against_time(self, how);
    }
    return self;
}
