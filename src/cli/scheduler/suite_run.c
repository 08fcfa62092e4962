#include "cli/scheduler/suite_run.h"

#include "cli/checkout/diff.h"
#include "cli/judging/diagnosis.h"
#include "cli/judging/edit_costs.h"
#include "cli/judging/function_options.h"
#include "cli/model/side_names.h"
#include "cli/scheduler/sides.h"
#include "cli/scheduler/sizes.h"
#include "cli/support/fail.h"

typedef struct {
    const benchseg_measurement *measurement;
    benchseg_outcome outcome;
} judgement;

static void judge(void *context)
{
    judgement *self = context;
    const benchseg_measurement *measurement = self->measurement;

    if (measurement->sides.count == 2) {
        benchseg_name_side(measurement->base, measurement->sides.checkouts[0].name);
        benchseg_name_side(measurement->result, measurement->sides.checkouts[1].name);
    }
    self->outcome = benchseg_outcome_of(measurement->scenario, measurement->base,
                                        measurement->result, measurement->sides.count == 2);
    self->outcome.notes = benchseg_list_copy(measurement->notes);
}

benchseg_outcome benchseg_judge_measurement(const benchseg_measurement *measurement)
{
    judgement self = {measurement,
                      {.scenario = measurement->scenario, .error = measurement->error}};

    benchseg_attempt_for(&self.outcome, judge, &self);
    return self.outcome;
}

static void explain(void *context)
{
    benchseg_outcome *outcome = context;

    if (benchseg_explaining(outcome)) {
        benchseg_explain_as_asked(&outcome->scenario->options, benchseg_explaining(outcome));
    }
}

void benchseg_explain_outcome(benchseg_outcome *outcome)
{
    benchseg_attempt_for(outcome, explain, outcome);
}

static benchseg_outcome outcome_with_budgets(const benchseg_measurement *measurement)
{
    benchseg_outcome outcome = benchseg_judge_measurement(measurement);

    benchseg_apply_budgets(&outcome, measurement->method, outcome.result);
    return outcome;
}

static void measure_for_budgets(benchseg_open_project *project, benchseg_checkout checkout,
                                benchseg_outcome *outcome, const benchseg_method_info *method)
{
    benchseg_measurement extra = {
        outcome->scenario, method->id, {{checkout}, .count = 1}, .is_brief = method->is_timed};
    bool is_needed = false;

    BENCHSEG_EACH (const benchseg_cost_budget, budget, outcome->scenario->budgets) {
        if (benchseg_method_for_budget(outcome->scenario, *budget) == method->id) {
            is_needed = true;
            extra.is_brief &= benchseg_metric_named(budget->metric).unit != BENCHSEG_NANOSECONDS;
        }
    }
    if (is_needed && !outcome->error) {
        benchseg_schedule(project, &extra, 1);
        outcome->error = extra.error;
        benchseg_apply_budgets(outcome, method->id, extra.result);
    }
}

static benchseg_outcome conclude(benchseg_open_project *project,
                                 const benchseg_measurement *measurement)
{
    benchseg_sides sides = measurement->sides;
    benchseg_outcome outcome = outcome_with_budgets(measurement);

    if (benchseg_needs_second_look(&outcome, measurement->ran_beside_others)) {
        benchseg_measurement again = {measurement->scenario, measurement->method, sides,
                                      .wants_functions = true, .smaller = measurement->smaller};

        benchseg_schedule_sizes(project, &again, 1);
        outcome = benchseg_after_second_look(outcome, outcome_with_budgets(&again));
    }
    BENCHSEG_EACH_METHOD (other) {
        if (other->id != measurement->method) {
            measure_for_budgets(project, sides.checkouts[sides.count - 1], &outcome, other);
        }
    }
    benchseg_explain_outcome(&outcome);
    return outcome;
}

/* Each reason is given once, however many scenarios it hits. */
static void warn_of_missing_counter(benchseg_suite *suite, const benchseg_result *result)
{
    const char *why = result ? benchseg_why_no_instructions(result) : NULL;

    if (why && !benchseg_list_has(suite->warnings, why)) {
        benchseg_list_add(&suite->warnings, why);
    }
}

benchseg_suite benchseg_run_suite(benchseg_open_project *project, const char *base)
{
    double started = benchseg_seconds_now();
    benchseg_scenarios scenarios = project->file.scenarios;
    benchseg_measurement *all = benchseg_allocate(scenarios.count, sizeof *all);
    benchseg_suite suite = {.base = base};
    benchseg_sides sides = benchseg_check_out_sides(project, &suite);

    if (suite.base_hash) {
        suite.edits = benchseg_read_edits(project->repository, suite.base_hash,
                                          scenarios.items[0].options.target.php.choice.program);
    }
    for (size_t i = 0; i < scenarios.count; i++) {
        all[i] =
            (benchseg_measurement){&scenarios.items[i], scenarios.items[i].method, .sides = sides};
    }
    benchseg_schedule_sizes(project, all, scenarios.count);
    for (size_t i = 0; i < scenarios.count; i++) {
        benchseg_outcome outcome = conclude(project, &all[i]);

        warn_of_missing_counter(&suite, outcome.result);
        benchseg_note_runs(suite.edits, benchseg_explaining(&outcome), project->file.folder);
        BENCHSEG_APPEND(suite.outcomes, outcome);
    }
    suite.seconds = benchseg_seconds_now() - started;
    return suite;
}
