#include "cli/scheduler/suite_run.h"

#include "cli/checkout/diff.h"
#include "cli/judging/diagnosis.h"
#include "cli/judging/edit_costs.h"
#include "cli/judging/function_options.h"
#include "cli/judging/gate/blame.h"
#include "cli/judging/recorded/causes.h"
#include "cli/model/side_names.h"
#include "cli/scheduler/bench_plan.h"
#include "cli/scheduler/command_run.h"
#include "cli/scheduler/sides.h"
#include "cli/scheduler/sizes.h"
#include "cli/support/fail.h"

#define RUNS_IN_DOUBT 100

typedef struct {
    const benchseg_measurement *measurement;
    benchseg_thresholds thresholds; /* of the verdict */
    benchseg_outcome outcome;
} judgement;

static void judge(void *context)
{
    judgement *self = context;
    const benchseg_measurement *measurement = self->measurement;
    benchseg_comparison_terms terms = {measurement->scenario->options.judged, self->thresholds,
                                       measurement->sides.count == 2,
                                       measurement->shares_processes};

    if (measurement->sides.count == 2) {
        benchseg_name_side(measurement->base, measurement->sides.checkouts[0].name);
        benchseg_name_side(measurement->result, measurement->sides.checkouts[1].name);
    }
    self->outcome =
        benchseg_outcome_of(measurement->scenario, measurement->base, measurement->result, terms);
    self->outcome.notes = benchseg_list_copy(measurement->notes);
}

static benchseg_outcome judge_at(const benchseg_measurement *measurement,
                                 benchseg_thresholds thresholds)
{
    judgement self = {
        measurement, thresholds, {.scenario = measurement->scenario, .error = measurement->error}};

    benchseg_attempt_for(&self.outcome, judge, &self);
    return self.outcome;
}

benchseg_outcome benchseg_judge_measurement(const benchseg_measurement *measurement)
{
    return judge_at(measurement, measurement->scenario->options.thresholds);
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

static benchseg_outcome gated_outcome(const benchseg_measurement *measurement,
                                      benchseg_gate_kind gate)
{
    benchseg_outcome outcome = gate == BENCHSEG_FOR_A_REVIEWER
                                   ? judge_at(measurement, (benchseg_thresholds){0})
                                   : benchseg_judge_measurement(measurement);

    benchseg_apply_budgets(&outcome, measurement->method, outcome.result);
    benchseg_apply_gate(&outcome, gate);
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

/* A cost that few requests pay has to be met several times, unless the user has fixed the plan. */
static const benchseg_scenario *with_more_runs(const benchseg_outcome *outcome)
{
    benchseg_scenario *scenario = benchseg_allocate(1, sizeof *scenario);
    benchseg_plan_options *plan = &scenario->options.plan;

    *scenario = *outcome->scenario;
    if (!plan->runs && plan->seconds == 0 && !plan->segments && scenario->benchmarks.count == 0) {
        plan->runs = (size_t)fmax(RUNS_IN_DOUBT, 2 * (double)outcome->result->plan.runs);
    }
    return scenario;
}

static benchseg_outcome conclude(benchseg_open_project *project,
                                 const benchseg_measurement *measurement, benchseg_gate_kind gate)
{
    benchseg_sides sides = measurement->sides;
    benchseg_outcome outcome = gated_outcome(measurement, gate);

    if (benchseg_needs_second_look(&outcome, measurement->ran_beside_others)) {
        benchseg_measurement again = {
            outcome.is_in_doubt ? with_more_runs(&outcome) : measurement->scenario,
            measurement->method, sides, .wants_functions = true, .smaller = measurement->smaller};

        benchseg_schedule_sizes(project, &again, 1);
        outcome = benchseg_after_second_look(outcome, gated_outcome(&again, gate));
        outcome.scenario = measurement->scenario;
    }
    BENCHSEG_EACH_METHOD (other) {
        if (other->id != measurement->method) {
            measure_for_budgets(project, sides.checkouts[sides.count - 1], &outcome, other);
        }
    }
    benchseg_explain_outcome(&outcome);
    benchseg_apply_gate(&outcome, gate);
    benchseg_list_extend(&outcome.notes, benchseg_idle_thresholds(&outcome));
    outcome.error = outcome.error ? outcome.error : benchseg_take_failed_benchmarks(&outcome.notes);
    return outcome;
}

typedef struct {
    benchseg_outcome *outcome;
    const benchseg_suite *suite;
} blaming;

static void blame(void *context)
{
    const blaming *self = context;

    benchseg_blame(self->outcome, self->suite);
}

/* The gate's decision stands without it. */
static void blame_or_say_why_not(benchseg_outcome *outcome, const benchseg_suite *suite)
{
    const char *failure = benchseg_attempt(blame, &(blaming){outcome, suite});

    if (failure) {
        benchseg_list_add(&outcome->notes, benchseg_string("No edit could be named: %s", failure));
    }
}

void benchseg_conclude_pairs(benchseg_outcome *outcome, const benchseg_suite *suite)
{
    BENCHSEG_EACH (const benchseg_recorded_pair, pair, outcome->recorded->all) {
        if (pair->failure) {
            benchseg_explain_outcome(pair->failure);
            pair->failure->error = NULL; /* the gate's decision stands without that, too */
            blame_or_say_why_not(pair->failure, suite);
        }
    }
    benchseg_sum_up_pairs(outcome);
}

/* Only some tests are traced, so any other may have run an edit. */
static void note_runs(const benchseg_suite *suite, const benchseg_outcome *outcome)
{
    benchseg_note_runs(suite->edits, benchseg_explaining(outcome), suite->folder);
    for (size_t i = 0; outcome->recorded && i < outcome->reasons.count; i++) {
        const benchseg_outcome *behind =
            benchseg_outcome_behind(outcome, &outcome->reasons.items[i]);

        benchseg_note_runs(suite->edits, behind ? benchseg_explaining(behind) : NULL,
                           suite->folder);
    }
}

/* Each reason is given once, however many scenarios it hits. */
static void warn_of_missing_counter(benchseg_suite *suite, const benchseg_result *result)
{
    const char *why = result ? benchseg_why_no_instructions(result) : NULL;

    if (why) {
        benchseg_list_add_once(&suite->warnings, why);
    }
}

benchseg_suite benchseg_run_suite(benchseg_open_project *project, const char *base,
                                  benchseg_gate_kind gate)
{
    double started = benchseg_seconds_now();
    benchseg_scenarios scenarios = project->file.scenarios;
    benchseg_measurement *all = benchseg_allocate(scenarios.count, sizeof *all);
    benchseg_suite suite = {.base = base, .folder = project->file.folder};
    benchseg_sides sides = benchseg_check_out_sides(project, &suite);

    if (suite.base_hash && gate == BENCHSEG_FOR_A_REVIEWER) {
        suite.edits = benchseg_read_edits(project->repository, suite.base_hash,
                                          scenarios.items[0].options.target.php.choice.program);
    }
    for (size_t i = 0; i < scenarios.count; i++) {
        all[i] =
            (benchseg_measurement){&scenarios.items[i], scenarios.items[i].method, .sides = sides};
    }
    benchseg_schedule_sizes(project, all, scenarios.count);
    for (size_t i = 0; i < scenarios.count; i++) {
        benchseg_outcome outcome =
            all[i].scenario->command
                ? benchseg_run_command_scenario(project, all[i].scenario, sides, &suite)
                : conclude(project, &all[i], gate);

        warn_of_missing_counter(&suite, outcome.result);
        if (outcome.recorded) {
            benchseg_conclude_pairs(&outcome, &suite);
        } else if (gate == BENCHSEG_FOR_A_REVIEWER) {
            blame_or_say_why_not(&outcome, &suite);
        }
        BENCHSEG_APPEND(suite.outcomes, outcome);
    }
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite.outcomes) {
        note_runs(&suite, outcome);
    }
    suite.seconds = benchseg_seconds_now() - started;
    return suite;
}
