/* A tracer's calls in their order, for a timeline. It is told only which node is running, so
 * sections and fibers need nothing of their own. Its times are on the tracer's own clock, like
 * those of the profile.
 *
 * Its memory is bounded. Whenever it is full, it drops its shortest calls, and takes no more that
 * are as short. A zeroed struct is an empty log. */
#ifndef BENCHSEG_CORE_TRACER_CALL_LOG_H
#define BENCHSEG_CORE_TRACER_CALL_LOG_H

#include "core/profile/timeline.h"
#include "core/tracer/tracer.h"

#define BENCHSEG_MAX_LOGGED_CALLS 50000

typedef struct benchseg_logged_call benchseg_logged_call;

typedef struct {
    uint32_t node;
    uint32_t call; /* BENCHSEG_NONE if it is too deep to be logged */
} benchseg_open_call;

typedef struct {
    benchseg_logged_call *calls; /* by their start */
    size_t count;
    benchseg_open_call *path; /* from the root to the running node */
    size_t depth, path_capacity;
    uint64_t least_ticks;
    bool out_of_memory;
} benchseg_call_log;

void benchseg_call_log_destroy(benchseg_call_log *log);

/* Call it before each event of the tracer. */
void benchseg_call_log_follow(benchseg_call_log *log, const benchseg_tracer *tracer);

/* Says that the running call is a query or the like, and matters even if it is short. */
void benchseg_call_log_favor(benchseg_call_log *log, const benchseg_tracer *tracer);

/* Fills an empty timeline with all up to `now`, which is `wall_ns` after the start. The log is then
 * fit only to be destroyed. False if memory ran out. */
bool benchseg_call_log_finish(benchseg_call_log *log, benchseg_tracer *tracer,
                              benchseg_timeline *timeline, uint64_t now, int64_t wall_ns);

#endif
