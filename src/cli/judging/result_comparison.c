#include "cli/judging/result_comparison.h"

#include "cli/support/fail.h"
#include "core/util/array.h"

/* Leaks that cannot be told apart decide nothing, unless B seems to have a larger one. */
static void add_leak(benchseg_comparison *self, const char *metric, benchseg_leak a,
                     benchseg_leak b, bool is_judged)
{
    benchseg_verdict verdict = benchseg_leaks_more(a, b)   ? BENCHSEG_WORSE
                               : benchseg_leaks_more(b, a) ? BENCHSEG_BETTER
                               : a.ci_high == b.ci_high    ? BENCHSEG_SAME
                                                           : BENCHSEG_INCONCLUSIVE;
    benchseg_estimate *estimate = benchseg_allocate(1, sizeof *estimate);

    if (isnan(a.estimate) || isnan(b.estimate)) {
        return;
    }
    *estimate = (benchseg_estimate){{a.estimate, b.estimate}, {NAN, NAN, NAN, true}, verdict};
    BENCHSEG_APPEND(
        self->metrics,
        (benchseg_metric_change){
            metric, verdict, true, BENCHSEG_USUAL_PERCENT, NAN, *estimate, estimate, {NAN, NAN}});
    bool may_be_worse =
        isinf(a.ci_high) || benchseg_leaks_more(a, (benchseg_leak){.ci_low = b.estimate});

    if (is_judged && (verdict != BENCHSEG_INCONCLUSIVE || may_be_worse) &&
        (verdict == BENCHSEG_WORSE || !self->metric ||
         benchseg_verdict_prevails(verdict, benchseg_comparison_outcome(self)->verdict))) {
        benchseg_list_add(&self->judged, metric);
        self->metric = metric;
        self->decided_by = BENCHSEG_BY_TYPICAL;
    }
}

/* A saved result may know only of the heap, and have had any leak outside it. */
static void add_leaks(benchseg_comparison *self, benchseg_label_leak a, benchseg_label_leak b,
                      bool is_judged)
{
    if (isnan(a.outside_heap.estimate) && benchseg_is_a_leak(b.outside_heap)) {
        a.outside_heap = (benchseg_leak){0, 0, INFINITY};
    } else if (isnan(a.outside_heap.estimate) || isnan(b.outside_heap.estimate)) {
        a.outside_heap = b.outside_heap = BENCHSEG_UNKNOWN_LEAK;
    }
    add_leak(self, BENCHSEG_LEAK_METRIC, benchseg_leak_in(a, BENCHSEG_LEAK_METRIC),
             benchseg_leak_in(b, BENCHSEG_LEAK_METRIC), is_judged);
    add_leak(self, BENCHSEG_FILE_LEAK_METRIC, a.files, b.files, is_judged);
}

/* NULL unless both sides have such jobs that succeeded. */
static benchseg_comparison *compare_label(const benchseg_result *a, const benchseg_result *b,
                                          const char *label, benchseg_comparison_terms terms)
{
    const benchseg_run_group *in_a = benchseg_result_segment(a, label);
    const benchseg_run_group *in_b = benchseg_result_segment(b, label);

    if (!in_b || in_a->runs.count == 0 || in_b->runs.count == 0) {
        return NULL;
    }
    benchseg_comparison *self = benchseg_compare_requests(benchseg_result_of_label(a, in_a),
                                                          benchseg_result_of_label(b, in_b), terms);

    if (a->segments.count > 1 && benchseg_result_is_timed(a)) {
        benchseg_withdraw_unless_clear(self);
    }
    add_leaks(self, benchseg_result_leak(a, label), benchseg_result_leak(b, label),
              terms.metrics.count == 0);
    self->label = label;
    return self;
}

/* The largest in a metric, of those whose labels the other side lacks. */
static benchseg_label_leak lone_leak(const benchseg_result *result, const benchseg_result *other,
                                     const char *metric)
{
    benchseg_label_leak largest = {0};

    BENCHSEG_EACH (const benchseg_label_leak, found, result->leaks) {
        if (!benchseg_result_segment(other, found->label) &&
            benchseg_leak_in(*found, metric).ci_low > benchseg_leak_in(largest, metric).ci_low) {
            largest = *found;
        }
    }
    return largest;
}

/* Jobs that only B has can be judged by nothing but their leaks. They may have been renamed, so
 * those are held against the jobs that only A has. NULL unless they are worse. */
static benchseg_comparison *compare_new_jobs(const benchseg_result *a, const benchseg_result *b,
                                             const benchseg_comparison *like)
{
    static const char *const metrics[] = {BENCHSEG_LEAK_METRIC, BENCHSEG_FILE_LEAK_METRIC};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(metrics); i++) {
        benchseg_label_leak before = lone_leak(a, b, metrics[i]);
        benchseg_label_leak after = lone_leak(b, a, metrics[i]);

        if (benchseg_leaks_more(benchseg_leak_in(before, metrics[i]),
                                benchseg_leak_in(after, metrics[i]))) {
            benchseg_comparison *self = benchseg_allocate(1, sizeof *self);

            *self = (benchseg_comparison){
                .a = like->a, .b = like->b, .label = after.label, .in_turns = like->in_turns};
            add_leaks(self, before, after, true);
            return self;
        }
    }
    return NULL;
}

static benchseg_comparison *compare_jobs(benchseg_result *a, benchseg_result *b,
                                         benchseg_comparison_terms terms)
{
    BENCHSEG_VECTOR(benchseg_comparison *) labels = {0};
    benchseg_comparison *worst = NULL;

    BENCHSEG_EACH (const benchseg_run_group, jobs, a->segments) {
        benchseg_comparison *one = compare_label(a, b, jobs->label, terms);

        if (one) {
            BENCHSEG_APPEND(labels, one);
        }
        if (one &&
            (!worst || benchseg_verdict_prevails(benchseg_comparison_outcome(one)->verdict,
                                                 benchseg_comparison_outcome(worst)->verdict))) {
            worst = one;
        }
    }
    if (!worst) {
        benchseg_fail("the sides have no label in common whose jobs succeed");
    }
    benchseg_comparison *added = terms.metrics.count == 0 ? compare_new_jobs(a, b, worst) : NULL;

    if (added) {
        BENCHSEG_APPEND(labels, added);
        worst = benchseg_comparison_outcome(worst)->verdict == BENCHSEG_WORSE ? worst : added;
    }
    BENCHSEG_EACH (benchseg_comparison *, one, labels) {
        const benchseg_metric_change *compared = benchseg_change_named(*one, worst->metric);

        BENCHSEG_APPEND(worst->labels, *one);
        if (compared) {
            BENCHSEG_APPEND(worst->segments, *compared);
            worst->segments.items[worst->segments.count - 1].name = (*one)->label;
        }
    }
    worst->a = a;
    worst->b = b;
    return worst;
}

benchseg_comparison *benchseg_compare(benchseg_result *a, benchseg_result *b,
                                      benchseg_comparison_terms terms)
{
    return (a->is_of_jobs && b->is_of_jobs ? compare_jobs : benchseg_compare_requests)(a, b, terms);
}
