/* One process for each side, alive together and taking turns in random order, so that whatever the
 * machine does to one it also does to the other. `run` has a group of one. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_PHP_GROUP_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_PHP_GROUP_H

#include "cli/measure/processes/executor.h"
#include "core/util/random.h"

typedef struct {
    benchseg_executor *executor;
    size_t count;
    benchseg_variant variant;
    double timeout_seconds;
    benchseg_random random;
    size_t first_active, active_count; /* the sides that take part; at first, all */
    size_t last_side;                  /* that had a turn alone */

    /* The caller may change these between rounds. The last three are as in the orders. */
    bool at_once; /* the sides do not wait for each other */
    bool skips_startup, warms_in_company, is_reused;

    benchseg_runs turns[BENCHSEG_MAX_SIDES]; /* each side's runs of the last round */
    const char *notices[BENCHSEG_MAX_SIDES]; /* the first notice of any of a side's processes */
} benchseg_php_group;

benchseg_php_group benchseg_php_group_of(benchseg_executor *executor, benchseg_variant variant,
                                         double timeout_seconds);

/* A round gives each active side one turn. Starting is the first. The figures are as in the orders.
 */
void benchseg_php_group_start(benchseg_php_group *group, size_t requests, size_t warmup);
void benchseg_php_group_round(benchseg_php_group *group, bool counted);

/* The group can then start again, with new processes. */
void benchseg_php_group_stop(benchseg_php_group *group);

#endif
