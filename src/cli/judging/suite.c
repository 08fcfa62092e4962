#include "cli/judging/suite.h"

#include <string.h>

#include "cli/judging/caveats.h"
#include "cli/judging/result_comparison.h"
#include "cli/support/fail.h"

#define INSTRUCTIONS_OF_A_TINY_PAGE 1e6

static const benchseg_benchmark *benchmark_named(benchseg_benchmarks all, const char *name)
{
    BENCHSEG_EACH (const benchseg_benchmark, one, all) {
        if (strcmp(one->name, name) == 0) {
            return one;
        }
    }
    return NULL;
}

static double cost_of(const benchseg_part *part)
{
    const benchseg_result *result = part->measured.result;
    return benchseg_steady(result, benchseg_result_main_metric(result).figure).median;
}

/* The benchmarks of one request met the same machine, as two sides do that take turns. */
static void rank(benchseg_outcome *outcome)
{
    BENCHSEG_EACH (benchseg_part, part, outcome->parts) {
        const benchseg_part *best = part;
        benchseg_comparison_terms terms = {.in_turns = true};

        BENCHSEG_EACH (const benchseg_part, rival, outcome->parts) {
            bool is_ahead =
                cost_of(rival) < cost_of(best) || (cost_of(rival) == cost_of(best) && rival < best);
            best =
                is_ahead && strcmp(rival->measured.group, part->measured.group) == 0 ? rival : best;
        }
        benchseg_list_add(&terms.metrics, benchseg_result_main_metric(part->measured.result).name);
        part->lag = best == part ? NULL
                                 : benchseg_comparison_outcome(benchseg_compare(
                                       best->measured.result, part->measured.result, terms));
    }
}

static void add_benchmarks(benchseg_outcome *outcome, const benchseg_result *base,
                           benchseg_comparison_terms terms)
{
    benchseg_benchmarks before = base ? benchseg_benchmarks_of(base) : (benchseg_benchmarks){0};
    benchseg_benchmarks after = benchseg_benchmarks_of(outcome->result);

    BENCHSEG_EACH (const benchseg_benchmark, benchmark, after) {
        const benchseg_benchmark *old = benchmark_named(before, benchmark->name);
        benchseg_part part = {
            .measured = *benchmark,
            .comparison = old ? benchseg_compare(old->result, benchmark->result, terms) : NULL};

        if (old && after.count > 1 && benchseg_method_of(outcome->scenario->method)->is_timed) {
            benchseg_withdraw_unless_clear(part.comparison);
        }
        BENCHSEG_APPEND(outcome->parts, part);
    }
    rank(outcome);
}

/* NULL if both sides have done the same job. The comparison must have its caveats. */
static const char *why_not_measured(const benchseg_comparison *comparison, bool has_expected_text)
{
    if (comparison->decided_by == BENCHSEG_BY_STATUS) {
        return comparison->caveats.items[0];
    }
    return has_expected_text || comparison->label ? NULL : benchseg_why_page_is_lost(comparison);
}

benchseg_outcome benchseg_outcome_of(const benchseg_scenario *scenario, benchseg_result *base,
                                     benchseg_result *result, benchseg_comparison_terms terms)
{
    const benchseg_options *options = &scenario->options;
    benchseg_outcome outcome = {.scenario = scenario,
                                .is_new = terms.in_turns && !base,
                                .result = result,
                                .comparison = base ? benchseg_compare(base, result, terms) : NULL};

    if (scenario->benchmarks.count > 0) {
        add_benchmarks(&outcome, base, terms);
        return outcome;
    }
    if (outcome.comparison) {
        bool has_expected_text = options->target.expected.texts.count > 0;

        benchseg_add_caveats(outcome.comparison, has_expected_text);
        outcome.error = why_not_measured(outcome.comparison, has_expected_text);
    }
    BENCHSEG_APPEND(outcome.parts,
                    (benchseg_part){.measured.result = result, .comparison = outcome.comparison});
    return outcome;
}

void benchseg_attempt_for(benchseg_outcome *outcome, void (*work)(void *context), void *context)
{
    const char *failure = outcome->error ? NULL : benchseg_attempt(work, context);

    outcome->error = failure ? benchseg_string("%s", failure) : outcome->error;
}

/* Of an outcome's reasons, the first that is a cost in time, or in anything else; or NULL. */
static const benchseg_reason *first_excess(const benchseg_outcome *outcome, bool is_of_time)
{
    BENCHSEG_EACH (const benchseg_reason, reason, outcome->reasons) {
        if (strcmp(reason->rule, BENCHSEG_COST_RULE) == 0 &&
            (benchseg_metric_named(reason->metric).unit == BENCHSEG_NANOSECONDS) == is_of_time) {
            return reason;
        }
    }
    return NULL;
}

/* PHP clears a pointer in each request for each function that its process has compiled, for other
 * scenarios too. That is some thousands of instructions, which only a tiny page notices. */
static bool may_feel_other_scenarios(const benchseg_comparison *comparison)
{
    const benchseg_metric_change *instructions =
        benchseg_change_named(comparison, benchseg_metric_of(BENCHSEG_INSTRUCTIONS).name);

    return instructions && instructions->verdict != BENCHSEG_SAME &&
           instructions->typical.sides.b < INSTRUCTIONS_OF_A_TINY_PAGE;
}

bool benchseg_needs_second_look(const benchseg_outcome *outcome, bool ran_beside_others)
{
    const benchseg_method_info *method = benchseg_method_of(outcome->scenario->method);
    bool is_sure = false;

    /* These have no functions yet. */
    if (method->is_timed || method->is_under_callgrind) {
        return first_excess(outcome, true) || first_excess(outcome, false);
    }
    BENCHSEG_EACH (const benchseg_reason, reason, outcome->reasons) {
        is_sure |= reason->is_sure;
    }
    if (outcome->error || !outcome->comparison) {
        return ran_beside_others && !benchseg_has_passed(outcome);
    }
    return (!is_sure && (outcome->reasons.count > 0 || outcome->is_in_doubt)) ||
           (ran_beside_others && may_feel_other_scenarios(outcome->comparison));
}

benchseg_outcome benchseg_after_second_look(benchseg_outcome first, benchseg_outcome second)
{
    /* Instructions repeat, so the second look was only for the functions. */
    if (benchseg_method_of(first.scenario->method)->is_under_callgrind &&
        first_excess(&first, false)) {
        first.explanation = second.error ? NULL : second.comparison;
        return first;
    }
    if (benchseg_has_passed(&second) && !benchseg_has_passed(&first)) {
        benchseg_list_add(
            &second.notes,
            benchseg_string(
                "It passed when it was measured again alone. At first it failed: %s.",
                benchseg_gist_of(first.error ? first.error : first.reasons.items->text)));
    }
    return second;
}

benchseg_method benchseg_method_for_budget(const benchseg_scenario *scenario,
                                           benchseg_cost_budget budget)
{
    int methods = benchseg_metric_named(budget.metric).methods;
    const benchseg_method_info *method = benchseg_methods;

    if (methods & scenario->method) {
        return scenario->method;
    }
    while (!(methods & method->id)) {
        method++;
    }
    return method->id;
}

/* It is for the typical request, so that a rare clean-up does not break it. */
static void apply_to(benchseg_outcome *outcome, benchseg_cost_budget budget,
                     const benchseg_result *result, const char *benchmark)
{
    benchseg_summary steady =
        benchseg_group_summary(benchseg_steady_requests(result), budget.metric).figures;

    if (steady.count == 0) {
        outcome->error = benchseg_string(
            "%s was not measured, so its budget cannot be checked%s", budget.metric,
            benchseg_is_leak_metric(budget.metric) ? "; it needs \"segments\": true" : "");
        return;
    }
    BENCHSEG_APPEND(outcome->budgets,
                    (benchseg_budget_outcome){budget, benchmark, steady.median, result});
}

/* A leak that is not clear breaks no budget. Outside the heap, steady growth is unclear only
 * because the jobs were few, so the budget has not been checked. */
static void apply_to_leak(benchseg_outcome *outcome, benchseg_cost_budget budget,
                          const benchseg_result *result, const char *label)
{
    benchseg_label_leak found = benchseg_result_leak(result, label);
    benchseg_leak leak = benchseg_leak_in(found, budget.metric);

    if (isnan(leak.estimate)) {
        outcome->error =
            isnan(found.in_heap.estimate)
                ? benchseg_string("%s had too few jobs to check its budget for %s; it takes %d",
                                  label, budget.metric, BENCHSEG_LEAST_JOBS_FOR_A_LEAK)
                : benchseg_string("%s was not measured, so its budget cannot be checked",
                                  budget.metric);
        return;
    }
    if (leak.estimate > budget.limit && leak.ci_low <= budget.limit) {
        benchseg_metric_info metric = benchseg_metric_named(budget.metric);

        if (metric.unit == BENCHSEG_BYTES && found.outside_heap.estimate > budget.limit &&
            !benchseg_is_a_leak(found.outside_heap)) {
            outcome->error = benchseg_string(
                "%s keeps %s a job outside PHP's heap, which is over its budget, but %zu jobs "
                "cannot tell a leak from a library's cache; give it more jobs, and more \"runs\"",
                label, benchseg_quantity(round(found.outside_heap.estimate), metric.unit),
                found.jobs);
            return;
        }
        benchseg_list_add(
            &outcome->notes,
            benchseg_string("%s may be over its budget, with %s as its %s, but that is not "
                            "certain. More \"runs\" would tell.",
                            label, benchseg_quantity(round(leak.estimate), metric.unit),
                            metric.title));
    }
    BENCHSEG_APPEND(outcome->budgets,
                    (benchseg_budget_outcome){
                        budget, label, leak.ci_low > budget.limit ? leak.estimate : leak.ci_low,
                        .result = result});
}

/* It has to hold for each label. */
static void apply_to_jobs(benchseg_outcome *outcome, benchseg_cost_budget budget,
                          const benchseg_result *result)
{
    BENCHSEG_EACH (const benchseg_run_group, jobs, result->segments) {
        if (benchseg_is_leak_metric(budget.metric)) {
            apply_to_leak(outcome, budget, result, jobs->label);
        } else {
            apply_to(outcome, budget, benchseg_result_of_label(result, jobs), jobs->label);
        }
    }
}

static void apply_budget(benchseg_outcome *outcome, benchseg_cost_budget budget,
                         const benchseg_result *result)
{
    if (result->is_of_jobs) {
        apply_to_jobs(outcome, budget, result);
        return;
    }
    if (outcome->scenario->benchmarks.count == 0) {
        apply_to(outcome, budget, result, NULL);
        return;
    }
    benchseg_benchmarks benchmarks = benchseg_benchmarks_of(result);

    BENCHSEG_EACH (const benchseg_benchmark, benchmark, benchmarks) {
        apply_to(outcome, budget, benchmark->result, benchmark->name);
    }
}

void benchseg_apply_budgets(benchseg_outcome *outcome, benchseg_method method,
                            const benchseg_result *result)
{
    BENCHSEG_EACH (const benchseg_cost_budget, budget, outcome->scenario->budgets) {
        if (!outcome->error && benchseg_method_for_budget(outcome->scenario, *budget) == method) {
            apply_budget(outcome, *budget, result);
        }
    }
}

benchseg_verdict benchseg_part_verdict(const benchseg_part *part)
{
    return part->comparison ? benchseg_comparison_outcome(part->comparison)->verdict
                            : BENCHSEG_SAME;
}

bool benchseg_is_worse(const benchseg_outcome *outcome)
{
    BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
        if (benchseg_part_verdict(part) == BENCHSEG_WORSE) {
            return true;
        }
    }
    return false;
}

bool benchseg_has_passed(const benchseg_outcome *outcome)
{
    bool has_passed = !outcome->error && (outcome->reasons.count == 0 || outcome->accepted_by);

    BENCHSEG_EACH (const benchseg_budget_outcome, budget, outcome->budgets) {
        has_passed &= benchseg_budget_holds(budget);
    }
    return has_passed;
}

benchseg_comparison *benchseg_explaining(const benchseg_outcome *outcome)
{
    return outcome->explanation ? outcome->explanation : outcome->comparison;
}

benchseg_suite_tally benchseg_tally_suite(const benchseg_suite *suite)
{
    benchseg_suite_tally tally = {0};

    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        tally.unmeasured += outcome->error != NULL;
        tally.failed += !outcome->error && !benchseg_has_passed(outcome);
    }
    return tally;
}
