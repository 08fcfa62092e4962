/* The processes of one plan, run one after another, and the runs that they gave. */
#ifndef BENCHSEG_CLI_MEASURE_SESSION_H
#define BENCHSEG_CLI_MEASURE_SESSION_H

#include "cli/measure/worker_group.h"
#include "cli/model/result.h"
#include "core/stats/plan.h"

typedef struct {
    benchseg_worker_group workers;
    benchseg_plan plan;
    const char *activity; /* for the progress bar */
    double started;       /* on the clock of benchseg_seconds_now() */
    double seconds;       /* the budget, from then on */
    double timeout_seconds;
    bool follows_clock;  /* the number of processes may change to fit the budget */
    bool drops_segments; /* nobody will look at them */

    json_t *runs[BENCHSEG_MAX_SIDES];   /* owned: each has its "process" */
    size_t periods[BENCHSEG_MAX_SIDES]; /* or 0: see core/stats/period.h */
} benchseg_session;

/* One without a plan or a budget yet. */
benchseg_session benchseg_session_of(const benchseg_target *targets, size_t count);
void benchseg_session_destroy(benchseg_session *session);

/* Fails, as early as it can know, if the plan gives more runs than a result may have. */
void benchseg_session_run(benchseg_session *session);

/* Gives each run its "phase", by the plan as it is now. */
void benchseg_session_assign_phases(benchseg_session *session);

/* A metric of each process's last `length` requests, process after process. The caller frees it. */
double *benchseg_session_costs(const benchseg_session *session, size_t side, const char *metric,
                               size_t length);

#endif
