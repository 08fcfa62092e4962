/* All that measuring needs of the world: processes that serve requests, and a clock.
 * php_executor.h is the real one. tests/unit/fake_executor.h has one whose costs are given, so that
 * plans, verdicts and diagnoses have exact tests. */
#ifndef BENCHSEG_CLI_MEASURE_EXECUTOR_H
#define BENCHSEG_CLI_MEASURE_EXECUTOR_H

#include "cli/model/result.h"
#include "format/command_protocol.h"

#define BENCHSEG_MAX_SIDES 2

typedef enum {
    BENCHSEG_AS_GIVEN,
    BENCHSEG_WITHOUT_VALGRIND,
    BENCHSEG_EMPTY_SCRIPT, /* without Valgrind too */
    BENCHSEG_TRACED,       /* a request that is counted leaves a trace */
} benchseg_variant;

typedef struct {
    benchseg_variant variant;
    size_t requests;
    size_t warmup; /* of those, how many come before the steady ones, the first included */
    double timeout_seconds;
    bool serves_jobs;   /* in its one request */
    bool skips_startup; /* which is then not counted */
} benchseg_process_orders;

typedef enum {
    BENCHSEG_HAS_MORE_JOBS,
    BENCHSEG_HAS_ENDED,
    BENCHSEG_WAS_IDLE, /* and has been stopped */
} benchseg_worker_state;

typedef struct benchseg_executor benchseg_executor;

/* A process has a slot, whose number is that of its side. A lone side may use the other slot too.
 * It lives in turns: startup, each request, and shutdown. `start` and `serve` begin a turn, and
 * `receive` waits for its end. All fail if the process does, and then leave none behind. */
typedef struct {
    void (*start)(benchseg_executor *self, size_t slot, benchseg_process_orders orders);
    /* A turn that is not `counted` is quicker: it has no instructions under Callgrind, and no trace
     * with --counts. */
    void (*serve)(benchseg_executor *self, size_t slot, bool counted);
    /* Puts the runs of the turn into an empty `turn`. The last of them is the turn's own. */
    void (*receive)(benchseg_executor *self, size_t slot, benchseg_runs *turn);
    /* A turn of a worker, which has only the segments. It is idle if they take longer than
     * `patience_seconds`. */
    benchseg_worker_state (*serve_jobs)(benchseg_executor *self, size_t side, benchseg_order order,
                                        double patience_seconds, benchseg_runs *turn);
    /* Returns the first thing that a request wrote to standard error, or NULL. */
    const char *(*stop)(benchseg_executor *self, size_t slot);

    double (*seconds_now)(benchseg_executor *self);
    /* Whether the processes that start from now on all share one core. */
    void (*pin)(benchseg_executor *self, bool is_pinned);
} benchseg_executor_functions;

struct benchseg_executor {
    const benchseg_executor_functions *functions;
    size_t sides;
    benchseg_result blanks[BENCHSEG_MAX_SIDES]; /* with the script, its request and environment */
    double started;                             /* when the budget began */
    size_t cores;
    bool only_reads; /* as far as can be told, so requests may be served at the same time */
    uint64_t seed;   /* for the order of the sides */
};

static inline double benchseg_executor_now(benchseg_executor *executor)
{
    return executor->functions->seconds_now(executor);
}

#endif
