#include "cli/commands/project/commit_walk.h"

#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/secrets.h"

typedef struct {
    const char *hash;
    const char *build_error;
    bool is_counted;
    BENCHSEG_VECTOR(benchseg_measurement) measurements; /* of the scenarios that are not timed */
} visit;

struct benchseg_commit_walk {
    benchseg_workshop *workshop;
    const benchseg_scenario *only;
    BENCHSEG_VECTOR(visit *) visits;
    const visit *in_slots[2]; /* while they are a pair that has been measured alike */
    benchseg_sides pair;
};

typedef struct {
    benchseg_workshop *workshop;
    int slot;
    const char *hash;
    bool is_kept;
    benchseg_checkout checkout;
} order;

benchseg_commit_walk *benchseg_commit_walk_new(benchseg_workshop *workshop, const char *command)
{
    benchseg_commit_walk *self = benchseg_allocate(1, sizeof *self);

    benchseg_need_repository(workshop->repository, workshop->project.folder, command);
    self->workshop = workshop;
    return self;
}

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

static void fill_slot(void *context)
{
    order *wanted = context;

    wanted->checkout =
        benchseg_workshop_check_out(wanted->workshop, wanted->slot, wanted->hash,
                                    benchseg_short_hash(wanted->hash), wanted->is_kept);
}

static benchseg_checkout check_out(benchseg_commit_walk *self, visit *commit, int slot,
                                   bool is_kept)
{
    order wanted = {self->workshop, slot, commit->hash, .is_kept = is_kept};
    const char *failure = commit->build_error ? NULL : benchseg_attempt(fill_slot, &wanted);

    /* Without checkouts, the fault is not this commit's. */
    if (failure && !self->workshop->checkouts) {
        benchseg_fail("%s", benchseg_string("%s", failure));
    }
    commit->build_error =
        failure ? benchseg_string("%s", benchseg_without_secrets(failure)) : commit->build_error;
    self->in_slots[slot] = NULL;
    return wanted.checkout;
}

static benchseg_measurement measured_alone(benchseg_commit_walk *self,
                                           const benchseg_scenario *wanted, visit *commit)
{
    if (!commit->is_counted) {
        benchseg_sides sides = {{check_out(self, commit, 0, false)}, 1};

        BENCHSEG_EACH (const benchseg_scenario, scenario, self->workshop->scenarios) {
            if (!commit->build_error && scenario->method != BENCHSEG_BY_CLOCK &&
                (!self->only || scenario == self->only)) {
                BENCHSEG_APPEND(commit->measurements,
                                (benchseg_measurement){scenario, scenario->method, sides,
                                                       .wants_functions = true});
            }
        }
        benchseg_measure_scenarios(self->workshop, commit->measurements.items,
                                   commit->measurements.count);
        commit->is_counted = true;
    }
    BENCHSEG_EACH (const benchseg_measurement, measurement, commit->measurements) {
        if (measurement->scenario == wanted) {
            return *measurement;
        }
    }
    return (benchseg_measurement){wanted, .error = commit->build_error};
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
    benchseg_measurement measurement = {scenario, BENCHSEG_BY_CLOCK, self->pair, wants_functions,
                                        .error = base && base->build_error ? base->build_error
                                                                           : commit->build_error};
    if (!measurement.error) {
        benchseg_measure_scenarios(self->workshop, &measurement, 1);
    }
    return measurement;
}

static benchseg_outcome compare(benchseg_commit_walk *self, const benchseg_scenario *scenario,
                                const benchseg_commit *base, const benchseg_commit *commit,
                                bool wants_functions)
{
    visit *old = base ? visit_of(self, base) : NULL;
    benchseg_measurement measurement;

    if (scenario->method == BENCHSEG_BY_CLOCK) {
        measurement =
            measured_in_turns(self, scenario, old, visit_of(self, commit), wants_functions);
    } else {
        benchseg_measurement before =
            old ? measured_alone(self, scenario, old) : (benchseg_measurement){0};

        measurement = measured_alone(self, scenario, visit_of(self, commit));
        measurement.base = before.result;
        measurement.error = before.error ? before.error : measurement.error;
    }
    return benchseg_judge_measurement(self->workshop, &measurement);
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
    benchseg_outcome outcome = compare(walk, scenario, base, commit, true);

    benchseg_explain_outcome(walk->workshop, &outcome);
    return outcome;
}

void benchseg_walk_only(benchseg_commit_walk *walk, const benchseg_scenario *scenario)
{
    walk->only = scenario;
}

size_t benchseg_walk_length(const benchseg_commit_walk *walk)
{
    return walk->visits.count;
}
