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

    return total_of(b, a, figure, true) - total_of(a, b, figure, false);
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
static bool has_same_rise_in_calls(const benchseg_recorded_pairs *pairs,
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

/* More data in a fixture makes a loop longer, but this one was nowhere in the base. */
static bool has_a_new_loop(const benchseg_recorded_pairs *pairs, const benchseg_recorded_pair *pair)
{
    const char *operation = pair->failure->reasons.items->operation;

    BENCHSEG_EACH (const benchseg_finding, finding, pairs->shared.findings) {
        if (operation && finding->is_new && strcmp(finding->text, operation) == 0) {
            return benchseg_calls_of_operation(pair->sides[0], operation) == 0;
        }
    }
    return false;
}

static bool had_less_data(const benchseg_recorded_pair *first, const benchseg_recorded_pair *again)
{
    return benchseg_recorded_figure(again->sides[0], BENCHSEG_SQL_ROWS) <
           benchseg_recorded_figure(first->sides[0], BENCHSEG_SQL_ROWS);
}

benchseg_doubt benchseg_weigh_second_look(const benchseg_recorded_pairs *pairs,
                                          benchseg_recorded_pair *pair, benchseg_second_look look)
{
    benchseg_recorded_pair again =
        benchseg_pair_again(pairs, pair->sides[1]->name, look.recordings);

    if (pair->standing == BENCHSEG_EDITED) {
        *pair = again.failure ? again : *pair;
        return again.failure ? BENCHSEG_IN_DOUBT : BENCHSEG_SETTLED;
    }
    if (again.standing != BENCHSEG_COMPARED) {
        if (!look.had_old_tests || !again.sides[0] || again.sides[0]->status != BENCHSEG_PASSED) {
            benchseg_weigh_against_totals(pairs, pair);
        } else if (has_a_new_loop(pairs, pair)) {
            return BENCHSEG_NEEDS_OWN_FIXTURES;
        } else {
            pair->failure = NULL;
            pair->standing = BENCHSEG_EDITED;
        }
        return BENCHSEG_SETTLED;
    }
    if (!again.failure && !has_same_rise_in_calls(pairs, pair, &again)) {
        if (!look.ran_whole_suite && had_less_data(pair, &again)) {
            return BENCHSEG_NEEDS_WHOLE_SUITE;
        }
        withdraw(pair);
        return BENCHSEG_SETTLED;
    }
    bool is_settled = is_same_change(pair, &again);

    if (again.failure) {
        *pair = again;
    } else {
        pair->failure->explanation = benchseg_traced_comparison(pairs, &again);
    }
    return is_settled ? BENCHSEG_SETTLED : BENCHSEG_IN_DOUBT;
}
