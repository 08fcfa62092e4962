/* The trial run that a plan is made from. Its figures go into no result. */
#ifndef BENCHSEG_CLI_PILOT_H
#define BENCHSEG_CLI_PILOT_H

#include "cli/team.h"
#include "core/plan.h"

typedef struct {
    benchseg_plan wish; /* what the user fixed; the rest is 0 */
    bool finds_warmup;  /* then `wish.warmup` is the least that is wanted, if there is time */
    double seconds;     /* left of the budget */
    double timeout_seconds;
    size_t max_processes;
    size_t max_runs;
    bool uses_jit;
} benchseg_pilot_orders;

/* Also gives each side's period, or 0: see core/period.h. */
benchseg_plan benchseg_pilot(benchseg_team *team, benchseg_pilot_orders orders, size_t *periods);

#endif
