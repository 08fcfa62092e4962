#include "cli/scheduler/commit_walk.h"

#include <string.h>
#include <unistd.h>

#include "cli/model/side_names.h"
#include "cli/scheduler/database_checks.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"

#define EVEN_COST 1.01 /* times the median, which no request exceeds if no cost is rare */

enum {
    BRIEF_RUNS = 20
};

/* What is kept of a scenario at a commit. Its result is large, and stays in a file. */
typedef struct {
    const char *result_path; /* or NULL */
    const char *error;
    benchseg_list notes;
} record;

typedef struct {
    const char *hash;
    const char *build_error;
    record *records; /* by scenario; NULL until those that are not timed have been measured */
} visit;

typedef struct {
    benchseg_plan plan; /* that of its first measurement */
    int even_ends;      /* of the range, at which all its requests cost alike */
} course;

struct benchseg_commit_walk {
    benchseg_open_project *project;
    const benchseg_scenario *only;
    BENCHSEG_VECTOR(visit *) visits;
    visit *ends[2];
    course *courses;          /* by scenario */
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
        .courses = benchseg_allocate(project->file.scenarios.count, sizeof *self->courses),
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

    commit->records =
        benchseg_allocate(self->project->file.scenarios.count, sizeof *commit->records);
    for (const benchseg_measurement *one = all; one < all + count; one++) {
        record *kept = &commit->records[index_of(self, one->scenario)];

        kept->result_path = one->error ? NULL : benchseg_lasting(one->result_path);
        kept->error = benchseg_lasting(one->error);
        BENCHSEG_EACH (const char *, note, one->notes) {
            benchseg_list_add(&kept->notes, benchseg_lasting(*note));
        }
    }
    benchseg_region_use(scratch);
}

static bool is_even_in(const benchseg_result *result, int figure)
{
    benchseg_summary steady = benchseg_steady(result, figure);

    return !(steady.max > EVEN_COST * steady.median);
}

/* Whether a few requests of a page tell as much as many. */
static bool is_even(const benchseg_scenario *scenario, const benchseg_result *result)
{
    const benchseg_plan_options *given = &scenario->options.plan;
    bool is_so = benchseg_scenario_only_reads(scenario) && scenario->benchmarks.count == 0 &&
                 !given->runs && !given->seconds && !result->is_of_jobs && !result->period &&
                 benchseg_result_has_counts(result) && is_even_in(result, BENCHSEG_INSTRUCTIONS) &&
                 is_even_in(result, BENCHSEG_FUNCTION_CALLS) &&
                 is_even_in(result, BENCHSEG_ALLOCATIONS);

    for (int kind = 0; is_so && kind < BENCHSEG_OPERATION_KINDS; kind++) {
        is_so = is_even_in(result, benchseg_operation_metrics[kind].calls);
    }
    return is_so;
}

static benchseg_plan plan_for(const benchseg_commit_walk *self, const benchseg_scenario *scenario)
{
    const course *known = &self->courses[index_of(self, scenario)];
    benchseg_plan plan = known->plan;

    plan.runs = known->even_ends == 2 && plan.runs > BRIEF_RUNS ? BRIEF_RUNS : plan.runs;
    return plan;
}

/* Returns whether the measurement has to be made again, with the plan that it led to. */
static bool learn_from(benchseg_commit_walk *self, const benchseg_measurement *done, bool is_end)
{
    course *known = &self->courses[index_of(self, done->scenario)];
    bool was_brief = done->plan.runs < known->plan.runs;

    if (done->error || (known->plan.runs && !is_end && !was_brief)) {
        return false;
    }
    const benchseg_result *result = benchseg_take_result(done->result_path);

    if (!is_even(done->scenario, result)) {
        known->even_ends = 0;
    } else if (is_end) {
        known->even_ends++;
    }
    if (known->plan.runs) {
        return was_brief && known->even_ends == 0;
    }
    /* A commit that served more requests than another, being faster, would have more data. And
     * finding the plan takes other requests than following it does. */
    known->plan = result->plan;
    known->plan.runs -=
        result->is_of_jobs && result->plan.runs > result->plan.warmup ? result->plan.warmup : 0;
    return !benchseg_scenario_only_reads(done->scenario) && !done->scenario->options.plan.runs;
}

/* Returns whether it has to be done again. */
static bool measure_once(benchseg_commit_walk *self, visit *commit, bool is_end)
{
    benchseg_sides sides = {{check_out(self, commit, 0, false)}, .count = 1};
    BENCHSEG_VECTOR(benchseg_measurement) all = {0};
    bool needs_more = false;

    BENCHSEG_EACH (const benchseg_scenario, scenario, self->project->file.scenarios) {
        if (!commit->build_error && !benchseg_method_of(scenario->method)->is_timed &&
            (!self->only || scenario == self->only)) {
            BENCHSEG_APPEND(all, (benchseg_measurement){
                                     scenario, scenario->method, sides,
                                     .wants_functions =
                                         benchseg_method_of(scenario->method)->is_under_callgrind,
                                     .plan = plan_for(self, scenario), .leaves_file = true});
        }
    }
    benchseg_schedule(self->project, all.items, all.count);
    keep_records(self, commit, all.items, all.count);
    BENCHSEG_EACH (const benchseg_measurement, one, all) {
        needs_more |= learn_from(self, one, is_end);
    }
    return needs_more;
}

static void measure_commit(benchseg_commit_walk *self, visit *commit)
{
    if (!commit->records &&
        measure_once(self, commit, commit == self->ends[0] || commit == self->ends[1])) {
        measure_once(self, commit, false);
    }
}

static benchseg_measurement measured_alone(benchseg_commit_walk *self,
                                           const benchseg_scenario *scenario, visit *commit)
{
    measure_commit(self, self->ends[0]);
    measure_commit(self, self->ends[1]);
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
                                        .plan = plan_for(self, scenario)};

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

    if (records && records[index_of(walk, scenario)].result_path) {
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
