#include "cli/judging/comparison.h"

#include <stdlib.h>
#include <string.h>

#include "cli/judging/findings.h"
#include "cli/judging/trade_offs.h"
#include "cli/support/fail.h"
#include "core/stats/period.h"

/* Beyond this many times the effort, an estimate would only say that the change is the threshold.
 */
#define MAX_EFFORT 1000

/* Two machines, or one on two days, can differ in time by a factor of two. */
#define LEAST_TIME_PERCENT_APART 200

/* B is not better if it takes this much longer, even where that is too little to make it worse. */
#define NOTABLE_PERCENT 10
#define NOTABLE_NS 1e6

/* For instructions that nobody has asked for by name, where they vary too much for their own. */
#define COARSE_PERCENT 1

/* A test runs only once, and its data may be random. */
#define RECORDED_PERCENT 10

#define REQUESTS_IN_A_BLOCK 5

typedef struct {
    benchseg_comparison_terms terms;
    double seconds; /* that measuring both sides took */
    size_t period;  /* of both sides, or 0 */
    bool has_counts;
    bool is_recorded; /* its runs are all that there is, and no sample of more */
} context;

benchseg_metric_change *benchseg_change_named(const benchseg_comparison *comparison,
                                              const char *name)
{
    return benchseg_change_among(comparison->metrics, name);
}

benchseg_metric_change *benchseg_comparison_outcome(const benchseg_comparison *comparison)
{
    return benchseg_change_named(comparison, comparison->metric);
}

bool benchseg_differs_in_instructions(const benchseg_comparison *comparison)
{
    const benchseg_metric_change *outcome = benchseg_comparison_outcome(comparison);

    return benchseg_metric_named(outcome->name).figure == BENCHSEG_INSTRUCTIONS &&
           (comparison->decided_by == BENCHSEG_BY_TIME ? outcome->typical.verdict
                                                       : outcome->verdict) != BENCHSEG_SAME;
}

/* In a lone process, requests stand in for processes. Where they are not alike, whole periods do.
 * Counts are cut into blocks in any case, so that a rare request is not taken for a typical one.
 * Instructions vary a little, so they need enough blocks for an interval. */
static void cut_into_blocks(benchseg_series *series, const context *how,
                            benchseg_metric_info metric)
{
    bool has_periods = how->period && series->count % how->period == 0;
    bool has_blocks =
        metric.figure == BENCHSEG_INSTRUCTIONS
            ? series->count >= (size_t)BENCHSEG_LEAST_FOR_AN_INTERVAL * REQUESTS_IN_A_BLOCK
            : how->has_counts;
    size_t length = has_periods ? how->period : has_blocks ? REQUESTS_IN_A_BLOCK : 0;

    if (series->processes == 1 && length && series->count >= 2 * length) {
        series->processes = series->count / length;
        for (size_t i = 0; i < series->processes; i++) {
            series->ends[i] = i + 1 < series->processes ? (i + 1) * length : series->count;
        }
    }
}

static double threshold_for(const context *how, benchseg_metric_info metric, double median_a)
{
    double given = benchseg_threshold_of(how->terms.thresholds, metric.name);

    if (!isnan(given)) {
        return given;
    }
    if (metric.figure == BENCHSEG_INSTRUCTIONS && how->terms.shares_processes) {
        return BENCHSEG_THRESHOLD_IF_SHARED;
    }
    if (metric.threshold != BENCHSEG_ANY_CHANGE) {
        return how->is_recorded ? RECORDED_PERCENT : metric.threshold;
    }
    /* Half of one, rounded down to its first digit. */
    double half = fmin(BENCHSEG_USUAL_PERCENT, 100 * 0.5 / fmax(median_a, 1));
    double digit = pow(10, floor(log10(half)));
    return digit * floor(half / digit);
}

static benchseg_change exact_change(double a, double b)
{
    double percent = a == b ? 0 : 100 * (b - a) / fabs(a);

    return (benchseg_change){percent, percent, percent, a != b};
}

static benchseg_metric_change compare_series(const context *how, benchseg_metric_info metric,
                                             benchseg_series *a, benchseg_series *b)
{
    double *scratch = benchseg_allocate(2 * (a->count + b->count), sizeof *scratch);
    benchseg_summary of_a = benchseg_series_summarize(a, scratch);
    benchseg_summary of_b = benchseg_series_summarize(b, scratch);
    double threshold = threshold_for(how, metric, of_a.median);

    /* Where malloc() finds room depends on a request's place in its process, and not on the day. */
    bool is_paired = how->terms.in_turns || metric.figure == BENCHSEG_INSTRUCTIONS;

    cut_into_blocks(a, how, metric);
    cut_into_blocks(b, how, metric);
    bool is_exact = how->is_recorded && metric.methods != BENCHSEG_BY_CLOCK;
    benchseg_change typical = is_exact ? exact_change(of_a.median, of_b.median)
                                       : benchseg_series_compare(a, b, is_paired, scratch);
    /* A route's first request fills the caches, and weighs more among fewer. */
    benchseg_change mean = is_exact && a->count == b->count ? exact_change(of_a.mean, of_b.mean)
                           : is_exact                       ? typical
                                      : benchseg_series_compare_means(a, b, is_paired, scratch);
    benchseg_judgement found = benchseg_judge_both(typical, mean, threshold);

    if (metric.figure == BENCHSEG_INSTRUCTIONS && how->has_counts &&
        isnan(benchseg_threshold_of(how->terms.thresholds, metric.name)) &&
        found.overall != BENCHSEG_SAME &&
        (found.overall == BENCHSEG_INCONCLUSIVE || !found.is_clear)) {
        threshold = COARSE_PERCENT;
        found = benchseg_judge_both(typical, mean, threshold);
    }
    bool can_settle = found.overall == BENCHSEG_INCONCLUSIVE && found.effort_to_settle < MAX_EFFORT;
    benchseg_metric_change compared = {
        .verdict = found.overall,
        .is_clear = found.is_clear,
        .threshold_percent = threshold,
        .seconds_to_settle = can_settle ? ceil(found.effort_to_settle * how->seconds) : NAN,
        .typical = {{of_a.median, of_b.median}, typical, found.typical},
        .mean = benchseg_allocate(1, sizeof *compared.mean),
        .p99 = {of_a.p99, of_b.p99},
    };
    *compared.mean = (benchseg_estimate){{of_a.mean, of_b.mean}, mean, found.mean};
    benchseg_free(scratch);
    return compared;
}

/* Adds a metric's change, if both sides have the metric. Releases both series. */
static void add_change(benchseg_metric_changes *changes, const char *name, const context *how,
                       benchseg_metric_info metric, benchseg_series a, benchseg_series b)
{
    if (a.count > 0 && b.count > 0) {
        benchseg_metric_change compared = compare_series(how, metric, &a, &b);
        compared.name = name;
        BENCHSEG_APPEND(*changes, compared);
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
        add_change(&self->metrics, metric.name, how, metric, benchseg_group_series(a, metric),
                   benchseg_group_series(b, metric));
    }
    BENCHSEG_EACH (const benchseg_metric_change, compared, self->metrics) {
        benchseg_list_add(&names, compared->name);
    }
    BENCHSEG_EACH (const char *, name, how->terms.metrics) {
        if (!benchseg_list_has(names, *name)) {
            benchseg_fail("--metric: the sides do not both have \"%s\"; they have %s", *name,
                          benchseg_list_join(names, ", "));
        }
    }
    benchseg_list wanted = how->terms.metrics.count
                               ? how->terms.metrics
                               : benchseg_usual_metrics(self->a->environment.method);
    BENCHSEG_EACH (const char *, name, wanted) {
        benchseg_metric_info metric = benchseg_metric_named(*name);
        /* Those depend on what earlier tests and requests have left in PHP's caches. */
        bool is_luck = how->is_recorded && how->terms.metrics.count == 0 &&
                       benchseg_is_stand_in(metric) && metric.figure != BENCHSEG_FUNCTION_CALLS;

        if (benchseg_list_has(names, *name) && !benchseg_list_has(self->judged, *name) &&
            !is_luck) {
            benchseg_list_add(&self->judged, *name);
        }
    }
}

bool benchseg_verdict_prevails(benchseg_verdict verdict, benchseg_verdict other)
{
    static const int weights[] = {[BENCHSEG_SAME] = 1,
                                  [BENCHSEG_BETTER] = 2,
                                  [BENCHSEG_INCONCLUSIVE] = 3,
                                  [BENCHSEG_WORSE] = 4};

    return weights[verdict] > weights[other];
}

static void choose_deciding_metric(benchseg_comparison *self)
{
    const char *main_metric = benchseg_result_main_metric(self->a).name;
    const benchseg_metric_change *deciding = NULL;

    BENCHSEG_EACH (const char *, name, self->judged) {
        const benchseg_metric_change *compared = benchseg_change_named(self, *name);

        if (!deciding || benchseg_verdict_prevails(compared->verdict, deciding->verdict) ||
            (deciding->verdict == BENCHSEG_SAME && strcmp(*name, main_metric) == 0)) {
            deciding = compared;
        }
    }
    if (!deciding) {
        benchseg_fail("the sides do not both have \"%s\"", main_metric);
    }
    self->metric = deciding->name;
}

static void compare_segments(benchseg_comparison *self, const context *how)
{
    benchseg_metric_info metric = benchseg_metric_named(self->metric);

    BENCHSEG_EACH (const benchseg_run_group, in_a, self->a->segments) {
        const benchseg_run_group *in_b = benchseg_result_segment(self->b, in_a->label);
        if (in_b) {
            add_change(&self->segments, in_a->label, how, metric,
                       benchseg_segment_totals(in_a, metric),
                       benchseg_segment_totals(in_b, metric));
        }
    }
}

const benchseg_request_details *benchseg_compared_details(const benchseg_comparison *comparison,
                                                          const benchseg_result *side)
{
    return comparison->is_of_costliest && side->costliest ? side->costliest : side->typical;
}

static void compare_operations(benchseg_comparison *self)
{
    self->is_of_costliest =
        self->functions_of == BENCHSEG_OF_MEAN && (self->a->costliest || self->b->costliest);
    const benchseg_request_details *a = benchseg_compared_details(self, self->a);
    const benchseg_request_details *b = benchseg_compared_details(self, self->b);

    if (a && b) {
        self->operations = benchseg_allocate(1, sizeof *self->operations);
        *self->operations = benchseg_compare_operations(a->operations, b->operations);
    }
}

/* The time of a part comes from a process that was being counted, and says only what is far off. */
static void compare_time(benchseg_comparison *self, context how)
{
    double least = benchseg_method_of(self->a->environment.method)->overruling_time;
    benchseg_metric_info wall = benchseg_metric_of(BENCHSEG_WALL_NS);
    benchseg_metric_changes found = {0};

    if (!least || !benchseg_list_has(self->judged, benchseg_result_main_metric(self->a).name)) {
        return;
    }
    least = !how.terms.in_turns ? LEAST_TIME_PERCENT_APART
            : self->a->is_part  ? BENCHSEG_FAR_SLOWER
                                : least;
    double request_ns = benchseg_result_median_time(self->a);

    least = fmax(benchseg_overruling_percent(least, request_ns),
                 how.terms.in_turns ? 0 : ceil(100 * NOTABLE_NS / fmax(request_ns, 1)));
    benchseg_threshold raised = {
        NULL, fmax(benchseg_threshold_of(how.terms.thresholds, wall.name), least)};

    how.terms.thresholds = (benchseg_thresholds){&raised, 1, 0};
    how.has_counts = false;
    add_change(&found, wall.name, &how, wall, benchseg_result_times(self->a),
               benchseg_result_times(self->b));
    self->timing = found.items;
}

static bool is_notably_slower(const benchseg_metric_change *timing)
{
    benchseg_pair sides = timing->typical.sides;

    return timing->typical.change.ci_low > NOTABLE_PERCENT && sides.b - sides.a > NOTABLE_NS;
}

/* A count stands in for time. Where time says otherwise, it is time that people mean. */
static void check_against_time(benchseg_comparison *self)
{
    const benchseg_metric_change *timing = self->timing;
    benchseg_verdict verdict = benchseg_comparison_outcome(self)->verdict;

    if (!timing) {
        return;
    }
    /* Scenarios with counts are measured beside others, so a time taken apart proves nothing. */
    bool is_worse = timing->verdict == BENCHSEG_WORSE && timing->is_clear &&
                    (self->in_turns || !benchseg_result_has_counts(self->a));
    bool overrules =
        verdict == BENCHSEG_WORSE
            ? is_worse && benchseg_result_has_instructions(self->a) &&
                  benchseg_is_stand_in(benchseg_metric_named(self->metric))
            : timing->verdict == BENCHSEG_WORSE ||
                  (verdict == BENCHSEG_BETTER && self->in_turns && is_notably_slower(timing));

    if (overrules) {
        self->metric = benchseg_result_main_metric(self->a).name;

        benchseg_metric_change *outcome = benchseg_comparison_outcome(self);
        outcome->verdict = is_worse ? BENCHSEG_WORSE : BENCHSEG_INCONCLUSIVE;
        outcome->seconds_to_settle = NAN;
        self->decided_by = BENCHSEG_BY_TIME;
    }
}

/* A may have had any of B's findings that were not looked for in it. */
static benchseg_findings possible_findings(const benchseg_result *a, const benchseg_result *b)
{
    benchseg_findings possible = {0};

    BENCHSEG_EACH (const benchseg_finding, finding, a->findings) {
        BENCHSEG_APPEND(possible, *finding);
    }
    BENCHSEG_EACH (const benchseg_finding, finding, b->findings) {
        if (finding->rule == BENCHSEG_GROWTH
                ? a->sizes.count == 0
                : a->knows_only_loops && finding->rule != BENCHSEG_QUERY_IN_LOOP) {
            BENCHSEG_APPEND(possible, *finding);
        }
    }
    return possible;
}

benchseg_comparison *benchseg_compare_requests(benchseg_result *a, benchseg_result *b,
                                               benchseg_comparison_terms terms)
{
    benchseg_comparison *self = benchseg_allocate(1, sizeof *self);
    context how = {terms, fmax(a->seconds, b->seconds),
                   benchseg_common_period(a->period, b->period),
                   benchseg_result_has_counts(a) && benchseg_result_has_counts(b),
                   a->is_recorded && b->is_recorded};

    *self = (benchseg_comparison){.has_counts = benchseg_result_lists_counts(a) &&
                                                benchseg_result_lists_counts(b),
                                  .in_turns = terms.in_turns,
                                  .a = a,
                                  .b = b};
    compare_metrics(self, &how);
    compare_time(self, how);
    if (terms.metrics.count == 0) {
        self->judged = benchseg_without_outweighed(
            (benchseg_trade){self->judged, self->metrics, self->timing});
    }
    choose_deciding_metric(self);
    compare_segments(self, &how);

    const benchseg_metric_change *outcome = benchseg_comparison_outcome(self);
    if (outcome->verdict != outcome->typical.verdict || benchseg_mean_decides(outcome)) {
        self->decided_by = BENCHSEG_BY_MEAN;
        self->functions_of =
            outcome->verdict == BENCHSEG_INCONCLUSIVE ? BENCHSEG_OF_MEDIAN : BENCHSEG_OF_MEAN;
    }
    compare_operations(self);
    self->findings = benchseg_compare_findings(possible_findings(a, b), b->findings);
    check_against_time(self);
    return self;
}

void benchseg_withdraw_unless_clear(benchseg_comparison *comparison)
{
    benchseg_metric_change *compared = benchseg_comparison_outcome(comparison);

    if (compared->verdict != BENCHSEG_SAME && !compared->is_clear) {
        compared->verdict = compared->typical.verdict = BENCHSEG_INCONCLUSIVE;
    }
}
