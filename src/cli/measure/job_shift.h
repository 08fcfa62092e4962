/* One process of a worker on each side, which do their jobs in short turns. */
#ifndef BENCHSEG_CLI_MEASURE_JOB_SHIFT_H
#define BENCHSEG_CLI_MEASURE_JOB_SHIFT_H

#include "cli/measure/executor.h"

typedef struct {
    benchseg_variant variant;
    benchseg_order_kind kind;
    size_t process; /* its number */
    size_t jobs;    /* at most, on each side */
    double seconds; /* after which it ends, once it has `least_jobs`; or INFINITY */
    size_t least_jobs;
    double timeout_seconds;  /* for the first job, which waits for the script to set itself up */
    double patience_seconds; /* for each later turn */
} benchseg_shift_orders;

typedef struct {
    size_t jobs[BENCHSEG_MAX_SIDES];
    bool was_idle[BENCHSEG_MAX_SIDES];
} benchseg_shift;

/* Appends each side's startup and jobs to its `runs`. They have no phases yet. */
benchseg_shift benchseg_work_shift(benchseg_executor *executor, benchseg_shift_orders orders,
                                   benchseg_runs *runs);

#endif
