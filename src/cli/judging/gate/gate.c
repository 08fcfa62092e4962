#include "cli/judging/gate/gate.h"

#include <string.h>

#include "cli/judging/diagnosis.h"
#include "cli/judging/gate/cost_limits.h"
#include "cli/judging/gate/regressions.h"

static void add_excesses(benchseg_outcome *outcome, benchseg_gate_kind kind)
{
    const benchseg_options *options = &outcome->scenario->options;
    const benchseg_comparison *whole = outcome->comparison;
    bool is_only_verdict = kind == BENCHSEG_FOR_ANY_WORSE || options->judged.count > 0;
    benchseg_cost_limits limits = {
        kind == BENCHSEG_FOR_A_REVIEWER ? options->thresholds : (benchseg_thresholds){0},
        is_only_verdict || options->strict, is_only_verdict, options->strict,
        outcome->parts.count > 1 || whole->labels.count > 1};

    BENCHSEG_EACH (const benchseg_comparison *, of_label, whole->labels) {
        outcome->is_in_doubt |=
            benchseg_add_excesses(&outcome->reasons, *of_label, (*of_label)->label, limits);
    }
    BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
        if (part->comparison && whole->labels.count == 0) {
            outcome->is_in_doubt |= benchseg_add_excesses(&outcome->reasons, part->comparison,
                                                          part->measured.name, limits);
        }
    }
}

/* One request with more operations than any of the base's is too little for a verdict. */
static bool may_have_rare_operations(const benchseg_comparison *comparison)
{
    bool may = false;

    for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS; kind++) {
        int figure = benchseg_operation_metrics[kind].calls;
        const benchseg_metric_change *compared =
            benchseg_change_named(comparison, benchseg_metric_of(figure).name);

        may |= compared && compared->verdict == BENCHSEG_INCONCLUSIVE &&
               benchseg_steady(comparison->b, figure).max >=
                   benchseg_steady(comparison->a, figure).max +
                       (benchseg_one_is_too_many(kind) ? 1 : BENCHSEG_MORE_CALLS);
    }
    return may;
}

static benchseg_reason broken_budget(const benchseg_budget_outcome *budget)
{
    benchseg_metric_info metric = benchseg_metric_named(budget->budget.metric);

    return (benchseg_reason){
        BENCHSEG_BUDGET_RULE,
        benchseg_string("%s%sover budget: %s %s, at most %s allowed",
                        budget->benchmark ? budget->benchmark : "", budget->benchmark ? " is " : "",
                        metric.title, benchseg_quantity(budget->actual, metric.unit),
                        benchseg_quantity(budget->budget.limit, metric.unit)),
        benchseg_is_leak_metric(metric.name)
            ? benchseg_how_to_find_leak(benchseg_result_leak(budget->result, budget->benchmark))
            : NULL,
        .metric = metric.name,
        .calls = BENCHSEG_ABSENT,
        .place = {NULL, "", 0}};
}

void benchseg_add_broken_budgets(benchseg_outcome *outcome)
{
    BENCHSEG_EACH (const benchseg_budget_outcome, budget, outcome->budgets) {
        if (!benchseg_budget_holds(budget)) {
            BENCHSEG_APPEND(outcome->reasons, broken_budget(budget));
        }
    }
}

void benchseg_apply_gate(benchseg_outcome *outcome, benchseg_gate_kind kind)
{
    outcome->reasons = (benchseg_reasons){0};
    if (outcome->error) {
        return;
    }
    if (outcome->comparison && kind == BENCHSEG_FOR_A_REVIEWER) {
        benchseg_add_regressions(&outcome->reasons, outcome->comparison,
                                 &outcome->scenario->options);
    }
    if (outcome->comparison) {
        outcome->is_in_doubt = may_have_rare_operations(outcome->comparison);
        add_excesses(outcome, kind);
    }
    benchseg_add_broken_budgets(outcome);
}

benchseg_list benchseg_idle_thresholds(const benchseg_outcome *outcome)
{
    const benchseg_comparison *comparison = outcome->comparison;
    benchseg_list notes = {0};

    BENCHSEG_EACH (const benchseg_threshold, threshold, outcome->scenario->options.thresholds) {
        const char *name = threshold->metric;

        if (comparison && name &&
            !(benchseg_metric_named(name).methods & outcome->result->environment.method) &&
            !(comparison->timing && strcmp(comparison->timing->name, name) == 0)) {
            benchseg_list_add(
                &notes,
                benchseg_string("Its threshold for %s does nothing, since "
                                "that is not measured %s.",
                                name, benchseg_with_method(outcome->result->environment.method)));
        }
    }
    return notes;
}
