#include "cli/judging/recorded/second_look.h"

#define SAME_RISE 0.1 /* two rises in calls that differ by this share are no luck */

static void withdraw(benchseg_recorded_pair *pair)
{
    pair->failure = NULL;
    pair->verdict = BENCHSEG_INCONCLUSIVE;
}

static double total_of(const benchseg_recording *recording, const benchseg_recording *other,
                       int figure, bool only_common)
{
    double total = 0;

    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        if (!only_common || benchseg_recorded_named(other, item->name)) {
            total += fmax(0, benchseg_recorded_figure(item, figure));
        }
    }
    return total;
}

/* The test that filled a cache may have been removed, and so those of one side count too. */
static double least_total_rise(const benchseg_recorded_pairs *pairs, int figure)
{
    const benchseg_recording *a = pairs->recordings[0];
    const benchseg_recording *b = pairs->recordings[1];

    return fmin(total_of(b, a, figure, true) - total_of(a, b, figure, true),
                total_of(b, a, figure, true) - total_of(a, b, figure, false));
}

/* `totals` has a rise for each figure, or NAN where that is not known yet. */
static void weigh(const benchseg_recorded_pairs *pairs, benchseg_recorded_pair *pair,
                  double *totals)
{
    const benchseg_reason *reason = pair->failure->reasons.items;
    int figure = reason->metric ? benchseg_metric_named(reason->metric).figure : BENCHSEG_NO_FIGURE;

    if (figure == BENCHSEG_NO_FIGURE || !benchseg_is_a_test(pair->sides[1]) ||
        strcmp(reason->rule, BENCHSEG_COST_RULE) != 0) {
        return;
    }
    totals[figure] = isnan(totals[figure]) ? least_total_rise(pairs, figure) : totals[figure];
    if (totals[figure] < benchseg_rise_in_pair(pair, figure) / 2) {
        withdraw(pair);
    }
}

void benchseg_weigh_against_totals(const benchseg_recorded_pairs *pairs,
                                   benchseg_recorded_pair *pair)
{
    weigh(pairs, pair, benchseg_blank_run().figures);
}

void benchseg_weigh_all_against_totals(benchseg_recorded_pairs *pairs)
{
    benchseg_measured_run totals = benchseg_blank_run();

    BENCHSEG_EACH (benchseg_recorded_pair, pair, pairs->all) {
        if (pair->failure) {
            weigh(pairs, pair, totals.figures);
        }
    }
}

static bool is_same_change(const benchseg_recorded_pair *one, const benchseg_recorded_pair *other)
{
    double rise = benchseg_rise_in_pair(one, BENCHSEG_FUNCTION_CALLS);
    bool is_same = fabs(benchseg_rise_in_pair(other, BENCHSEG_FUNCTION_CALLS) - rise) <=
                   SAME_RISE * fabs(rise);

    for (size_t side = 0; side < 2; side++) {
        is_same &= benchseg_recorded_figure(one->sides[side], BENCHSEG_SQL_QUERIES) ==
                   benchseg_recorded_figure(other->sides[side], BENCHSEG_SQL_QUERIES);
    }
    return is_same;
}

/* Run alone, a test also fills the caches, beside which its rise may seem small. */
static bool has_risen_all_the_same(const benchseg_recorded_pairs *pairs,
                                   const benchseg_recorded_pair *first,
                                   const benchseg_recorded_pair *again)
{
    const benchseg_reason *reason = first->failure->reasons.items;

    return strcmp(reason->rule, BENCHSEG_COST_RULE) == 0 &&
           benchseg_metric_named(reason->metric).figure == BENCHSEG_FUNCTION_CALLS &&
           benchseg_are_too_many_calls(
               pairs, benchseg_recorded_figure(first->sides[0], BENCHSEG_FUNCTION_CALLS),
               benchseg_rise_in_pair(again, BENCHSEG_FUNCTION_CALLS));
}

bool benchseg_weigh_second_look(const benchseg_recorded_pairs *pairs, benchseg_recorded_pair *pair,
                                benchseg_recording *const *recordings, bool had_old_tests)
{
    benchseg_recorded_pair again = benchseg_pair_again(pairs, pair->sides[1]->name, recordings);

    if (again.standing != BENCHSEG_COMPARED) {
        if (had_old_tests && again.sides[0] && again.sides[0]->status == BENCHSEG_PASSED) {
            pair->failure = NULL;
            pair->standing = BENCHSEG_EDITED;
        } else {
            benchseg_weigh_against_totals(pairs, pair);
        }
        return true;
    }
    if (!again.failure && !has_risen_all_the_same(pairs, pair, &again)) {
        withdraw(pair);
        return true;
    }
    bool is_settled = is_same_change(pair, &again);

    if (again.failure) {
        *pair = again;
    } else {
        pair->failure->explanation = benchseg_traced_comparison(pairs, &again);
    }
    return is_settled;
}
