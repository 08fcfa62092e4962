/* How to spend a budget of time on processes and requests. The plan is made before measuring and
 * from costs alone: stopping when the answer looks good would spoil its interval. */
#ifndef BENCHSEG_CORE_STATS_PLAN_H
#define BENCHSEG_CORE_STATS_PLAN_H

#include <stddef.h>

/* Each process serves a first request, then the warm-up, then the steady runs. */
typedef struct {
    size_t processes;
    size_t warmup;
    size_t runs;
} benchseg_plan;

/* In a comparison, each cost is that of both sides together. */
typedef struct {
    double seconds;
    double process_seconds; /* startup, the first request and the warm-up */
    double request_seconds;
    size_t max_processes;
    size_t max_runs; /* in one process */
    size_t period;   /* of a cost that comes round, or 0: see period.h */
} benchseg_budget;

/* Fills in `processes` and `runs` where they are 0, with whole periods of runs if the
 * processes leave time for one. The least plan may be over the budget. */
benchseg_plan benchseg_plan_complete(benchseg_plan wish, benchseg_budget budget);

#endif
