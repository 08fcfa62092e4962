#include "cli/scheduler/commit_walk.h"

#include <string.h>
#include <unistd.h>

#include "cli/model/side_names.h"
#include "cli/scheduler/database_checks.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"

#define EVEN_COST 1.01 /* times the cheapest request, which none exceeds if no cost is rare */

enum {
    BRIEF_RUNS = 20
};

/* What is kept of a scenario at a commit. Its result is large, and stays in a file. */
typedef struct {
    bool is_known;
    const char *result_path; /* or NULL */
    const char *error;
    benchseg_list notes;
} record;

typedef struct {
    const char *hash;
    const char *build_error;
    record *records; /* by scenario */
} visit;

struct benchseg_commit_walk {
    benchseg_open_project *project;
    const benchseg_scenario *only;
    BENCHSEG_VECTOR(visit *) visits;
    visit *ends[2];
    bool has_plans;
    benchseg_plan *plans;     /* by scenario: the same for all commits, once it has runs */
    const visit *in_slots[2]; /* while they are a pair that has been measured alike */
    benchseg_sides pair;
    benchseg_region *scratch; /* for the last comparison */
};

static visit *visit_of(benchseg_commit_walk *self, const benchseg_commit *commit)
{
    BENCHSEG_EACH (visit *const, known, self->visits) {
        if (strcmp((*known)->hash, commit->hash) == 0) {
            return *known;
        }
    }
    visit *fresh = benchseg_allocate(1, sizeof *fresh);

    fresh->hash = commit->hash;
    fresh->records = benchseg_allocate(self->project->file.scenarios.count, sizeof *fresh->records);
    BENCHSEG_APPEND(self->visits, fresh);
    return fresh;
}

benchseg_commit_walk *benchseg_commit_walk_new(benchseg_open_project *project,
                                               const benchseg_commit *first,
                                               const benchseg_commit *last)
{
    benchseg_commit_walk *self = benchseg_allocate(1, sizeof *self);

    benchseg_open_checkouts(project, true);
    benchseg_check_databases_of_range(project, first->hash, last->hash);
    *self = (benchseg_commit_walk){
        .project = project,
        .plans = benchseg_allocate(project->file.scenarios.count, sizeof *self->plans),
        .scratch = benchseg_region_new()};
    self->ends[0] = visit_of(self, first);
    self->ends[1] = visit_of(self, last);
    return self;
}

static size_t index_of(const benchseg_commit_walk *self, const benchseg_scenario *scenario)
{
    return (size_t)(scenario - self->project->file.scenarios.items);
}

typedef struct {
    benchseg_checkouts *checkouts;
    int slot;
    benchseg_checkout_request request;
    benchseg_checkout checkout;
} checkout_attempt;

static void fill_slot(void *context)
{
    checkout_attempt *self = context;

    self->checkout = benchseg_check_out(self->checkouts, self->slot, self->request);
}

static benchseg_checkout check_out(benchseg_commit_walk *self, visit *commit, int slot,
                                   bool is_kept)
{
    checkout_attempt wanted = {
        self->project->checkouts, slot,
        .request = {commit->hash, benchseg_short_hash(commit->hash), .is_kept = is_kept}};
    const char *failure = commit->build_error ? NULL : benchseg_attempt(fill_slot, &wanted);

    if (failure) {
        commit->build_error = benchseg_lasting(benchseg_workspace_explain(failure));
        benchseg_workspace_need_room(); /* which would not be this commit's fault */
    }
    self->in_slots[slot] = NULL;
    return wanted.checkout;
}

static void keep_records(const benchseg_commit_walk *self, visit *commit,
                         const benchseg_measurement *all, size_t count)
{
    benchseg_region *scratch = benchseg_region_use(NULL);

    for (const benchseg_measurement *one = all; one < all + count; one++) {
        record *kept = &commit->records[index_of(self, one->scenario)];

        *kept = (record){true, one->error ? NULL : benchseg_lasting(one->result_path),
                         .error = benchseg_lasting(one->error)};
        BENCHSEG_EACH (const char *, note, one->notes) {
            benchseg_list_add(&kept->notes, benchseg_lasting(*note));
        }
    }
    benchseg_region_use(scratch);
}

static bool is_even_in(const benchseg_result *result, int figure)
{
    benchseg_summary steady = benchseg_steady(result, figure);

    return !(steady.max > EVEN_COST * steady.min);
}

/* Whether a few requests of a page tell as much as many. */
static bool is_even(const benchseg_scenario *scenario, const record *kept)
{
    const benchseg_plan_options *given = &scenario->options.plan;

    if (!kept->result_path || !benchseg_scenario_only_reads(scenario) ||
        scenario->benchmarks.count > 0 || given->runs || given->seconds) {
        return false;
    }
    const benchseg_result *result = benchseg_take_result(kept->result_path);
    bool is_so = !result->is_of_jobs && !result->period && benchseg_result_has_counts(result) &&
                 is_even_in(result, BENCHSEG_INSTRUCTIONS) &&
                 is_even_in(result, BENCHSEG_FUNCTION_CALLS) &&
                 is_even_in(result, BENCHSEG_ALLOCATIONS);

    for (int kind = 0; is_so && kind < BENCHSEG_OPERATION_KINDS; kind++) {
        is_so = is_even_in(result, benchseg_operation_metrics[kind].calls);
    }
    return is_so;
}

/* A commit that served more requests than another, being faster, would have more data. */
static void take_plan(benchseg_commit_walk *self, visit *commit, const benchseg_measurement *done)
{
    size_t place = index_of(self, done->scenario);
    benchseg_plan *plan = &self->plans[place];

    if (!done->error && !plan->runs) {
        const benchseg_result *result = benchseg_take_result(done->result_path);

        *plan = result->plan;
        plan->runs -= result->is_of_jobs && plan->runs > plan->warmup ? plan->warmup : 0;
        /* Finding the plan takes other requests than following it, and so leaves other data. */
        commit->records[place].is_known =
            benchseg_scenario_only_reads(done->scenario) || done->scenario->options.plan.runs;
    }
}

/* Measures the scenarios that are not timed and not known yet. Returns whether there were any. */
static bool measure_unknown(benchseg_commit_walk *self, visit *commit)
{
    BENCHSEG_VECTOR(benchseg_measurement) all = {0};

    BENCHSEG_EACH (const benchseg_scenario, scenario, self->project->file.scenarios) {
        size_t place = index_of(self, scenario);

        if (!commit->records[place].is_known && !benchseg_method_of(scenario->method)->is_timed &&
            (!self->only || scenario == self->only)) {
            BENCHSEG_APPEND(all, (benchseg_measurement){
                                     scenario, scenario->method,
                                     .wants_functions =
                                         benchseg_method_of(scenario->method)->is_under_callgrind,
                                     .plan = self->plans[place], .leaves_file = true});
        }
    }
    if (all.count == 0) {
        return false;
    }
    benchseg_sides sides = {{check_out(self, commit, 0, false)}, .count = 1};

    if (commit->build_error) {
        return false;
    }
    BENCHSEG_EACH (benchseg_measurement, one, all) {
        one->sides = sides;
    }
    benchseg_schedule(self->project, all.items, all.count);
    keep_records(self, commit, all.items, all.count);
    BENCHSEG_EACH (const benchseg_measurement, one, all) {
        take_plan(self, commit, one);
    }
    return true;
}

static void measure_commit(benchseg_commit_walk *self, visit *commit)
{
    while (measure_unknown(self, commit)) {
    }
}

/* A cost may drift from request to request, so the ends of a page whose plan is cut short have to
 * be measured again. */
static void find_plans(benchseg_commit_walk *self)
{
    self->has_plans = true;
    measure_commit(self, self->ends[0]);
    measure_commit(self, self->ends[1]);
    BENCHSEG_EACH (const benchseg_scenario, scenario, self->project->file.scenarios) {
        size_t place = index_of(self, scenario);
        record *first = &self->ends[0]->records[place];
        record *last = &self->ends[1]->records[place];

        if (self->plans[place].runs > BRIEF_RUNS && is_even(scenario, first) &&
            is_even(scenario, last)) {
            self->plans[place].runs = BRIEF_RUNS;
            first->is_known = last->is_known = false;
        }
    }
}

static benchseg_measurement measured_alone(benchseg_commit_walk *self,
                                           const benchseg_scenario *scenario, visit *commit)
{
    if (!self->has_plans) {
        find_plans(self);
    }
    measure_commit(self, commit);

    const record *kept = &commit->records[index_of(self, scenario)];
    benchseg_result *result = kept->result_path ? benchseg_take_result(kept->result_path) : NULL;

    benchseg_name_side(result, benchseg_short_hash(commit->hash));
    return (benchseg_measurement){scenario,
                                  scenario->method,
                                  .sides = {.count = 1},
                                  .error = commit->build_error ? commit->build_error : kept->error,
                                  .result = result,
                                  .notes = kept->notes};
}

static benchseg_measurement measured_in_turns(benchseg_commit_walk *self,
                                              const benchseg_scenario *scenario, visit *base,
                                              visit *commit, bool wants_functions)
{
    if (self->in_slots[0] != base || self->in_slots[1] != commit) {
        self->pair = (benchseg_sides){0};
        if (base) {
            self->pair.checkouts[self->pair.count++] = check_out(self, base, 0, true);
        }
        self->pair.checkouts[self->pair.count++] = check_out(self, commit, 1, false);
        self->in_slots[0] = base;
        self->in_slots[1] = commit;
    }
    benchseg_measurement measurement = {scenario, scenario->method, self->pair, wants_functions,
                                        .error = base && base->build_error ? base->build_error
                                                                           : commit->build_error};
    if (!measurement.error) {
        benchseg_schedule(self->project, &measurement, 1);
    }
    return measurement;
}

static benchseg_measurement measured(benchseg_commit_walk *self, const benchseg_scenario *scenario,
                                     visit *base, visit *commit, bool wants_functions)
{
    if (benchseg_method_of(scenario->method)->is_timed) {
        return measured_in_turns(self, scenario, base, commit, wants_functions);
    }
    benchseg_measurement before =
        base ? measured_alone(self, scenario, base) : (benchseg_measurement){0};
    benchseg_measurement measurement = measured_alone(self, scenario, commit);

    measurement.base = before.result;
    measurement.error = before.error ? before.error : measurement.error;
    return measurement;
}

/* Most commits change nothing, so the counter traces one only when it is part of a step. Returns
 * NULL if that fails. */
static benchseg_result *traced(benchseg_commit_walk *self, const benchseg_scenario *scenario,
                               visit *commit)
{
    benchseg_measurement measurement = {scenario,
                                        scenario->method,
                                        {{check_out(self, commit, 0, false)}, .count = 1},
                                        .wants_functions = true,
                                        .plan = self->plans[index_of(self, scenario)]};

    benchseg_schedule(self->project, &measurement, 1);
    benchseg_name_side(measurement.result, benchseg_short_hash(commit->hash));
    return measurement.result;
}

static void trace_step(benchseg_commit_walk *self, benchseg_outcome *outcome, visit *base,
                       visit *commit)
{
    benchseg_measurement again = {outcome->scenario, .sides = {.count = 1}};

    again.base = traced(self, outcome->scenario, base);
    again.result = traced(self, outcome->scenario, commit);
    if (again.base && again.result) {
        outcome->explanation = benchseg_judge_measurement(&again).comparison;
    }
}

static benchseg_outcome compare(benchseg_commit_walk *self, const benchseg_scenario *scenario,
                                const benchseg_commit *base, const benchseg_commit *commit,
                                bool wants_causes)
{
    visit *old = base ? visit_of(self, base) : NULL;
    visit *new = visit_of(self, commit);

    benchseg_region_clear(self->scratch);
    benchseg_region *previous = benchseg_region_use(self->scratch);
    benchseg_measurement measurement = measured(self, scenario, old, new, wants_causes);
    benchseg_outcome outcome = benchseg_judge_measurement(&measurement);

    if (wants_causes && old && outcome.comparison && !outcome.comparison->label &&
        benchseg_method_of(outcome.result->environment.method)->is_under_counter &&
        benchseg_differs_in_instructions(outcome.comparison)) {
        trace_step(self, &outcome, old, new);
    }
    if (wants_causes) {
        benchseg_explain_outcome(&outcome);
    }
    benchseg_region_use(previous);
    outcome.error = benchseg_lasting(outcome.error);
    return outcome;
}

benchseg_outcome benchseg_walk_compare(benchseg_commit_walk *walk,
                                       const benchseg_scenario *scenario,
                                       const benchseg_commit *base, const benchseg_commit *commit)
{
    return compare(walk, scenario, base, commit, false);
}

benchseg_outcome benchseg_walk_explain(benchseg_commit_walk *walk,
                                       const benchseg_scenario *scenario,
                                       const benchseg_commit *base, const benchseg_commit *commit)
{
    return compare(walk, scenario, base, commit, true);
}

void benchseg_walk_forget(benchseg_commit_walk *walk, const benchseg_scenario *scenario,
                          const benchseg_commit *commit)
{
    const record *records = visit_of(walk, commit)->records;

    if (records[index_of(walk, scenario)].result_path) {
        unlink(records[index_of(walk, scenario)].result_path);
    }
}

void benchseg_walk_only(benchseg_commit_walk *walk, const benchseg_scenario *scenario)
{
    walk->only = scenario;
}

size_t benchseg_walk_length(const benchseg_commit_walk *walk)
{
    return walk->visits.count;
}
