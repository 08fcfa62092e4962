/* One worker for each side, alive together and taking turns in random order, so that whatever the
 * machine does to one it also does to the other. `run` has a team of one. */
#ifndef BENCHSEG_CLI_TEAM_H
#define BENCHSEG_CLI_TEAM_H

#include "cli/worker.h"
#include "core/random.h"

/* Fill in the first three members of a zeroed struct. */
typedef struct {
    const benchseg_subject *subjects;
    size_t count;
    benchseg_random random;

    benchseg_worker workers[BENCHSEG_MAX_SIDES];
    json_t *turns[BENCHSEG_MAX_SIDES];       /* owned: each side's runs of the last round */
    const char *notices[BENCHSEG_MAX_SIDES]; /* the first notice of any of a side's workers */
} benchseg_team;

/* A round gives each worker one turn. Starting is the first. */
void benchseg_team_start(benchseg_team *team, benchseg_worker_orders orders);
void benchseg_team_round(benchseg_team *team, bool counted);

/* The team can then start again, with new workers. */
void benchseg_team_stop(benchseg_team *team);

#endif
