#include "cli/judging/recorded/causes.h"

#include <stdlib.h>

#include "cli/judging/gate/gate.h"

enum {
    MAX_TRACED = 12,
    MAX_BROKEN_BUDGETS = 20, /* of one metric; the worst is always among them */
};

typedef struct {
    const benchseg_recorded_pair *pair;
    bool is_traced;
    int rule; /* the graver, the less */
    double rise;
} failure;

typedef BENCHSEG_VECTOR(failure) failures;

static const benchseg_reason *reason_of(const failure *one)
{
    return one->pair->failure->reasons.items;
}

static int most_telling_first(const void *left, const void *right)
{
    const failure *one = left;
    const failure *other = right;

    return one->is_traced != other->is_traced ? other->is_traced - one->is_traced
           : one->rule != other->rule         ? one->rule - other->rule
           : one->rise != other->rise
               ? (one->rise < other->rise ? 1 : -1)
               : strcmp(one->pair->sides[1]->name, other->pair->sides[1]->name);
}

static failures failures_in(const benchseg_recorded_pairs *pairs)
{
    failures all = {0};

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, pairs->all) {
        if (pair->failure) {
            const char *rule = pair->failure->reasons.items->rule;

            BENCHSEG_APPEND(all, (failure){pair, benchseg_explaining(pair->failure)->b->profile,
                                           (int)benchseg_rule_named(rule) +
                                               (strcmp(rule, BENCHSEG_COST_RULE) == 0),
                                           benchseg_rise_in_pair(pair, BENCHSEG_FUNCTION_CALLS)});
        }
    }
    if (all.count > 0) {
        qsort(all.items, all.count, sizeof *all.items, most_telling_first);
    }
    return all;
}

benchseg_list benchseg_worth_tracing(const benchseg_recorded_pairs *pairs)
{
    failures all = failures_in(pairs);
    benchseg_list operations = {0};
    benchseg_list names = {0};

    BENCHSEG_EACH (const failure, one, all) {
        const char *operation = reason_of(one)->operation;

        if (names.count < MAX_TRACED && !(operation && benchseg_list_has(operations, operation))) {
            benchseg_list_add(&operations, operation ? operation : "");
            benchseg_list_add(&names, one->pair->sides[1]->name);
        }
    }
    return names;
}

/* Without a trace, a rise in calls cannot be told from any other. */
static bool have_one_cause(const benchseg_reason *known, const failure *one)
{
    const benchseg_reason *reason = reason_of(one);

    if (known->operation && reason->operation && strcmp(known->operation, reason->operation) == 0) {
        return true;
    }
    if (!one->is_traced) {
        return !reason->operation && (!known->operation || !known->is_sure);
    }
    return known->suspects.count > 0 && reason->suspects.count > 0
               ? known->suspects.items->edit == reason->suspects.items->edit
               : known->place.name && reason->place.name &&
                     strcmp(known->place.name, reason->place.name) == 0;
}

static void add_causes(benchseg_outcome *outcome)
{
    failures all = failures_in(outcome->recorded);

    BENCHSEG_EACH (const failure, one, all) {
        benchseg_reason *cause = NULL;

        BENCHSEG_EACH (benchseg_reason, known, outcome->reasons) {
            cause = !cause && have_one_cause(known, one) ? known : cause;
        }
        if (!cause) {
            BENCHSEG_APPEND(outcome->reasons, *reason_of(one));
            cause = &outcome->reasons.items[outcome->reasons.count - 1];
        }
        benchseg_list_add(&cause->hits, one->pair->sides[1]->name);
    }
}

static void apply_budget(benchseg_outcome *outcome, benchseg_cost_budget budget)
{
    const benchseg_recording *recording = outcome->recorded->recordings[1];
    int figure = benchseg_metric_named(budget.metric).figure;
    const benchseg_recorded *worst = NULL;
    double most = -INFINITY;
    size_t broken = 0;

    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        double cost = item->status == BENCHSEG_PASSED && figure != BENCHSEG_NO_FIGURE
                          ? benchseg_recorded_figure(item, figure)
                          : NAN;

        worst = cost > most ? item : worst;
        most = fmax(most, cost);
    }
    if (!worst) {
        outcome->error = benchseg_string(
            "%s was not recorded for any test or route, so its budget cannot be checked",
            budget.metric);
        return;
    }
    BENCHSEG_APPEND(outcome->budgets,
                    (benchseg_budget_outcome){budget, worst->name, most,
                                              benchseg_result_of_recorded(recording, worst)});
    BENCHSEG_EACH (const benchseg_recorded, item, recording->items) {
        double cost = benchseg_recorded_figure(item, figure);

        if (item != worst && item->status == BENCHSEG_PASSED && cost > budget.limit &&
            ++broken < MAX_BROKEN_BUDGETS) {
            BENCHSEG_APPEND(outcome->budgets, (benchseg_budget_outcome){
                                                  budget, item->name, cost,
                                                  benchseg_result_of_recorded(recording, item)});
        }
    }
}

void benchseg_sum_up_pairs(benchseg_outcome *outcome)
{
    BENCHSEG_EACH (const benchseg_cost_budget, budget, outcome->scenario->budgets) {
        apply_budget(outcome, *budget);
    }
    if (!outcome->error) {
        add_causes(outcome);
        benchseg_add_broken_budgets(outcome);
    }
}

const benchseg_outcome *benchseg_outcome_behind(const benchseg_outcome *whole,
                                                const benchseg_reason *reason)
{
    BENCHSEG_EACH (const benchseg_recorded_pair, pair, whole->recorded->all) {
        if (pair->failure && reason->hits.count > 0 &&
            strcmp(pair->sides[1]->name, reason->hits.items[0]) == 0) {
            return pair->failure;
        }
    }
    return NULL;
}
