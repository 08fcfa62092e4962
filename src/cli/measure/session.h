/* The processes of one plan, run one after another, and the runs that they gave. */
#ifndef BENCHSEG_CLI_MEASURE_SESSION_H
#define BENCHSEG_CLI_MEASURE_SESSION_H

#include "cli/measure/processes/php_group.h"

/* Only so many steady requests of the first process are detailed: they keep their operations, and
 * with --counts their trace. */
#define BENCHSEG_DETAILED_REQUESTS 500

/* How a plan gives way to the clock. What a process measures never changes. */
typedef enum {
    BENCHSEG_KEEPS_PLAN,
    BENCHSEG_DROPS_PROCESSES, /* once it is well past its budget */
    BENCHSEG_FITS_PROCESSES,  /* to the budget, by how long the first one took */
    BENCHSEG_FITS_RUNS,       /* the first process ends once its share of the budget is spent */
} benchseg_pacing;

/* The turns that have their instructions counted, or leave a trace. */
typedef enum {
    BENCHSEG_COUNTS_STEADY_AND_FIRST, /* and startup and shutdown */
    BENCHSEG_COUNTS_STEADY,
    BENCHSEG_COUNTS_DETAILED,
} benchseg_counted_turns;

/* How much processes may do at the same time. Each allows what those before it do. */
typedef enum {
    BENCHSEG_ONE_AT_A_TIME, /* each lives alone, because the sides disturb each other */
    BENCHSEG_TAKING_TURNS,
    BENCHSEG_STARTING_TOGETHER, /* and shutting down */
    BENCHSEG_WARMING_TOGETHER,  /* two sides serve the requests that compile at once */
} benchseg_overlap;

typedef struct {
    benchseg_php_group group;
    benchseg_method method;
    benchseg_plan plan;
    const char *activity; /* for the progress bar */
    double started;       /* on the executor's clock */
    double seconds;       /* the budget, from then on */
    benchseg_pacing pacing;
    size_t least_runs; /* that a process has if it fits them to the budget */
    bool keeps_segments;
    bool only_counts; /* or times at a glance, so sides that are apart need not take turns */
    benchseg_counted_turns counted;
    benchseg_overlap overlap; /* which the session lowers if it has to */

    benchseg_runs runs[BENCHSEG_MAX_SIDES];
    size_t periods[BENCHSEG_MAX_SIDES]; /* or 0: see core/stats/period.h */
    size_t watched; /* the most steady requests of a process in an earlier pass */
} benchseg_session;

/* If the sides turn out to disturb each other, it starts again with less overlap. Fails, as
 * early as it can know, if the plan gives more runs than a result may have. */
void benchseg_session_run(benchseg_session *session);

/* Gives each run its phase, by the plan as it is now. */
void benchseg_session_assign_phases(benchseg_session *session);

/* A figure of each process's last `length` requests, process after process, in the arena. */
double *benchseg_session_costs(const benchseg_session *session, size_t side, int figure,
                               size_t length);

#endif
