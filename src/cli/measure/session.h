/* The processes of one plan, run one after another, and the runs that they gave. */
#ifndef BENCHSEG_CLI_MEASURE_SESSION_H
#define BENCHSEG_CLI_MEASURE_SESSION_H

#include "cli/measure/worker_group.h"

/* Only so many steady requests of the first process are detailed: they keep their operations, and
 * with --counts their trace. */
#define BENCHSEG_DETAILED_REQUESTS 500

typedef struct {
    benchseg_worker_group workers;
    benchseg_plan plan;
    const char *activity; /* for the progress bar */
    double started;       /* on the executor's clock */
    double seconds;       /* the budget, from then on */
    benchseg_method method;
    size_t
        least_runs; /* if it is not 0, the first process may end after so many, to fit the budget */
    bool follows_clock;  /* the number of processes may change to fit the budget */
    bool drops_segments; /* nobody will look at them */

    bool is_apart; /* each process runs alone, because the sides disturb each other */

    /* Under Callgrind. */
    bool overlaps_processes; /* they start and shut down at the same time */
    bool overlaps_requests;  /* those before the steady ones, or see opener.h */
    bool skips_opening;      /* nobody will look at startup or the first request */

    benchseg_runs runs[BENCHSEG_MAX_SIDES];
    size_t periods[BENCHSEG_MAX_SIDES]; /* or 0: see core/stats/period.h */
    size_t watched; /* the most steady requests of a process in an earlier pass */
} benchseg_session;

/* If the sides turn out to disturb each other, it starts again, with each process alone. Fails, as
 * early as it can know, if the plan gives more runs than a result may have. */
void benchseg_session_run(benchseg_session *session);

/* Gives each run its phase, by the plan as it is now. */
void benchseg_session_assign_phases(benchseg_session *session);

/* A figure of each process's last `length` requests, process after process, in the arena. */
double *benchseg_session_costs(const benchseg_session *session, size_t side, int figure,
                               size_t length);

#endif
