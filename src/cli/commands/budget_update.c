#include "cli/commands/budget_update.h"

#include "cli/scenario/budget_room.h"
#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/json/edit.h"

typedef struct {
    const char *text; /* of the file */
    benchseg_list changes;
} update;

/* A leak that is not clear is none. */
static double value_of(const benchseg_budget_outcome *held)
{
    if (!benchseg_is_leak_metric(held->budget.metric)) {
        return held->actual;
    }
    benchseg_leak leak =
        benchseg_leak_in(benchseg_result_leak(held->result, held->benchmark), held->budget.metric);

    return leak.ci_low > 0 ? leak.estimate : 0;
}

/* A budget has to hold for each benchmark, and for each label of jobs. */
static double measured(const benchseg_outcome *outcome, const char *metric)
{
    double most = 0;

    BENCHSEG_EACH (const benchseg_budget_outcome, held, outcome->budgets) {
        most = strcmp(held->budget.metric, metric) == 0 ? fmax(most, value_of(held)) : most;
    }
    return most;
}

/* Adds a budget without a limit, if the scenario has some of the metric and may have one. */
static bool try_budget(benchseg_outcome *outcome, benchseg_scenario *scenario, const char *metric)
{
    benchseg_scenario alone = *scenario;
    benchseg_outcome trial = {.scenario = &alone};

    alone.budgets.items = &(benchseg_cost_budget){metric, NAN};
    alone.budgets.count = 1;
    benchseg_apply_budgets(&trial, scenario->method, outcome->result);
    if (trial.error || measured(&trial, metric) == 0) {
        return false;
    }
    if (!benchseg_list_has(scenario->unbudgeted, metric)) {
        BENCHSEG_APPEND(scenario->budgets, alone.budgets.items[0]);
        BENCHSEG_EACH (const benchseg_budget_outcome, held, trial.budgets) {
            BENCHSEG_APPEND(outcome->budgets, *held);
        }
    }
    return true;
}

/* Calls stand in where instructions were not counted, and a benchmark has no peak. */
static void add_usual_budgets(benchseg_outcome *outcome, benchseg_scenario *scenario)
{
    try_budget(outcome, scenario, "sql_queries");
    try_budget(outcome, scenario, "http_calls");
    if (!try_budget(outcome, scenario, "instructions")) {
        try_budget(outcome, scenario, "function_calls");
    }
    if (!try_budget(outcome, scenario, "peak_memory_bytes")) {
        try_budget(outcome, scenario, "allocated_bytes");
    }
}

static void rewrite(update *self, benchseg_outcome *outcome, benchseg_cost_budget *budget)
{
    const char *name = outcome->scenario->name;
    benchseg_unit unit = benchseg_metric_named(budget->metric).unit;
    double value = measured(outcome, budget->metric);
    benchseg_written_limit new = benchseg_limit_for(budget->metric, value);

    self->text = benchseg_json_with(
        self->text, BENCHSEG_LIST_OF("scenarios", name, "budgets", budget->metric), new.json);
    benchseg_list_add(
        &self->changes,
        benchseg_string("%s: %s %s -> %s (measured: %s)", name, budget->metric,
                        isnan(budget->limit) ? "none" : benchseg_quantity(budget->limit, unit),
                        benchseg_quantity(new.limit, unit), benchseg_quantity(value, unit)));
    budget->limit = new.limit;
    BENCHSEG_EACH (benchseg_budget_outcome, held, outcome->budgets) {
        held->budget = strcmp(held->budget.metric, budget->metric) == 0 ? *budget : held->budget;
    }
}

static void update_outcome(update *self, benchseg_outcome *outcome, benchseg_scenario *scenario)
{
    benchseg_reasons others = {0};

    if (scenario->budgets.count == 0 && !scenario->command) {
        add_usual_budgets(outcome, scenario);
    }
    BENCHSEG_EACH (benchseg_cost_budget, budget, scenario->budgets) {
        if (!benchseg_budget_suits(*budget, measured(outcome, budget->metric))) {
            rewrite(self, outcome, budget);
        }
    }
    BENCHSEG_EACH (const benchseg_reason, reason, outcome->reasons) {
        if (!benchseg_is_about_a_budget(reason)) {
            BENCHSEG_APPEND(others, *reason);
        }
    }
    outcome->reasons = others;
}

static void save(const benchseg_project *project, const char *text)
{
    benchseg_text now = benchseg_read_file(project->path);
    size_t length = now.length;

    if (strcmp(benchseg_keep_text(&now), project->text) != 0 || length != strlen(project->text)) {
        benchseg_fail("%s has changed while the scenarios were measured, so no budget was "
                      "written; run the command again",
                      project->path);
    }
    benchseg_write_bytes(project->path, (benchseg_bytes){text, strlen(text)});
}

const char *benchseg_update_budgets(const benchseg_project *project, benchseg_suite *suite)
{
    update self = {.text = project->text};
    benchseg_list lines = {0};

    for (size_t i = 0; i < suite->outcomes.count; i++) {
        benchseg_outcome *outcome = &suite->outcomes.items[i];
        benchseg_scenario *scenario = &project->scenarios.items[i];

        if (outcome->error) {
            benchseg_list_add(&lines, benchseg_string("%s was not measured, so its budgets stay "
                                                      "as they are.",
                                                      scenario->name));
            continue;
        }
        update_outcome(&self, outcome, scenario);
        if (scenario->budgets.count + scenario->unbudgeted.count == 0) {
            benchseg_list_add(
                &lines,
                benchseg_string(
                    scenario->command
                        ? "%s is a command, so only a budget that it has already is updated."
                        : "%s has no steady metric for a budget, as it is only timed.",
                    scenario->name));
        }
    }
    size_t count = self.changes.count;

    if (count > 0) {
        save(project, self.text);
    }
    benchseg_list_extend(&self.changes, lines);
    return benchseg_string(
        "%s%s%s",
        count > 0 ? benchseg_string("wrote %zu budget%s into " BENCHSEG_PROJECT_FILE ":", count,
                                    count == 1 ? "" : "s")
                  : "no budget in " BENCHSEG_PROJECT_FILE " was changed",
        self.changes.count > 0 ? "\n" : "", benchseg_list_join(self.changes, "\n"));
}
