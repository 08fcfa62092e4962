/* One worker for each side, alive together and taking turns in random order, so that whatever the
 * machine does to one it also does to the other. `run` has a group of one. */
#ifndef BENCHSEG_CLI_MEASURE_WORKER_GROUP_H
#define BENCHSEG_CLI_MEASURE_WORKER_GROUP_H

#include "cli/measure/worker.h"
#include "core/util/random.h"

/* Fill in the first three members of a zeroed struct. */
typedef struct {
    const benchseg_target *targets;
    size_t count;
    benchseg_random random;

    benchseg_worker workers[BENCHSEG_MAX_SIDES];
    json_t *turns[BENCHSEG_MAX_SIDES];       /* owned: each side's runs of the last round */
    const char *notices[BENCHSEG_MAX_SIDES]; /* the first notice of any of a side's workers */
} benchseg_worker_group;

/* A round gives each worker one turn. Starting is the first. */
void benchseg_worker_group_start(benchseg_worker_group *workers, benchseg_worker_orders orders);
void benchseg_worker_group_round(benchseg_worker_group *workers, bool counted);

/* The group can then start again, with new workers. */
void benchseg_worker_group_stop(benchseg_worker_group *workers);

#endif
