/* All that measuring needs of the world: processes that serve requests, and a clock.
 * php_executor.h is the real one. tests/unit/fake_executor.h has one whose costs are given, so that
 * plans, verdicts and diagnoses have exact tests. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_EXECUTOR_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_EXECUTOR_H

#include "cli/model/result.h"
#include "format/command_protocol.h"

#define BENCHSEG_MAX_SIDES 2

/* How a process runs. Where it is profiled or traced, a request that is counted leaves a profile,
 * among its run's dumps. */
typedef enum {
    BENCHSEG_PLAIN, /* without Valgrind and without call hooks */
    BENCHSEG_EMPTY_SCRIPT,
    BENCHSEG_INSPECTED,
    BENCHSEG_PROFILED,
    BENCHSEG_COUNTING_CALLS, /* and allocations; it is traced, unless it serves jobs */
    BENCHSEG_UNDER_CALLGRIND,
    BENCHSEG_UNDER_COUNTER,
    BENCHSEG_TRACED_UNDER_COUNTER,
    BENCHSEG_TRACED_WITHOUT_JIT, /* under the counter too */
} benchseg_variant;

static const struct {
    benchseg_method method; /* whose figures its runs have */
    bool leaves_profiles;
} benchseg_variants[] = {
    [BENCHSEG_PLAIN] = {BENCHSEG_BY_CLOCK, false},
    [BENCHSEG_EMPTY_SCRIPT] = {BENCHSEG_BY_CLOCK, false},
    [BENCHSEG_INSPECTED] = {BENCHSEG_BY_CLOCK, false},
    [BENCHSEG_PROFILED] = {BENCHSEG_BY_CLOCK, true},
    [BENCHSEG_COUNTING_CALLS] = {BENCHSEG_BY_COUNTS, true},
    [BENCHSEG_UNDER_CALLGRIND] = {BENCHSEG_BY_CALLGRIND, false},
    [BENCHSEG_UNDER_COUNTER] = {BENCHSEG_BY_INSTRUCTIONS, false},
    [BENCHSEG_TRACED_UNDER_COUNTER] = {BENCHSEG_BY_INSTRUCTIONS, true},
    [BENCHSEG_TRACED_WITHOUT_JIT] = {BENCHSEG_BY_INSTRUCTIONS, true},
};

static inline const benchseg_method_info *benchseg_method_of_variant(benchseg_variant variant)
{
    return benchseg_method_of(benchseg_variants[variant].method);
}

typedef struct {
    benchseg_variant variant;
    size_t requests;
    size_t warmup; /* of those, how many come before the steady ones, the first included */
    double timeout_seconds;
    bool warms_in_company; /* so what those requests complain of may be only that */
    bool serves_jobs;      /* in its one request */
    bool weighs_jobs;
    bool skips_startup;     /* which is then not counted */
    benchseg_list profiler; /* PHP's settings for those profiles; without any, they are traces */
    bool outlives_limits;   /* a death on memory_limit or max_execution_time is no failure */
    /* It is left alive, without a turn of shutdown, for the next scenario that wants its like. If
     * an earlier one has left it, its first request has no figures, as that does not compile. */
    bool is_reused;
} benchseg_process_orders;

/* How a turn ended. After either of the last two, the process serves no more. */
typedef struct {
    bool is_paused;          /* in the middle of a request, so the turn has only its jobs */
    bool was_stopped;        /* at the time that was given, or by a Ctrl-C that was spared */
    const char *limit_error; /* PHP's message, if it died on a limit */
} benchseg_turn_end;

typedef struct benchseg_executor benchseg_executor;

/* A process has a slot, whose number is that of its side.
 * It lives in turns: startup, each request, and shutdown. `start` and `serve` begin a turn, and
 * `receive` waits for its end. All fail if the process does, and then leave none behind. */
typedef struct {
    void (*start)(benchseg_executor *self, size_t slot, benchseg_process_orders orders);
    /* The request is stopped at `stops_at` on the executor's clock, unless that is 0. */
    void (*serve)(benchseg_executor *self, size_t slot, benchseg_order order, double stops_at);
    /* Puts the runs of the turn into an empty `turn`. The last of them is the turn's own. */
    benchseg_turn_end (*receive)(benchseg_executor *self, size_t slot, benchseg_runs *turn);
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
    /* The first look of `check` has short budgets, since a scenario that fails gets a second one.
     * The other two are only for that. */
    bool is_first_look;
    bool reuses_processes;
    bool has_own_data;          /* each side has files and databases that the other cannot change */
    bool used_no_server;        /* in the last round, for anything but SQL */
    const char *why_no_counter; /* or NULL */
    uint64_t seed;              /* for the order of the sides */
};

/* A turn that is not counted is quicker: it has no instructions under Callgrind, and no trace. */
static inline void benchseg_executor_serve(benchseg_executor *executor, size_t slot,
                                           bool is_counted)
{
    executor->functions->serve(
        executor, slot, (benchseg_order){.kind = is_counted ? BENCHSEG_GO : BENCHSEG_GO_UNCOUNTED},
        0);
}

/* This says whether the sides can serve their next requests at once without meeting at a lock. */
static inline bool benchseg_sides_are_apart(const benchseg_executor *executor)
{
    return executor->has_own_data && executor->used_no_server;
}

static inline double benchseg_executor_now(benchseg_executor *executor)
{
    return executor->functions->seconds_now(executor);
}

#endif
