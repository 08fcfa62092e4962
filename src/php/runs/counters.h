/* The perf events of benchseg.events, counted for one thread. A zeroed struct opens them when it is
 * first read, so they belong to the worker that does the work. */
#ifndef BENCHSEG_PHP_RUNS_COUNTERS_H
#define BENCHSEG_PHP_RUNS_COUNTERS_H

#include "core/runs/run.h"
#include "platform/counter.h"

extern benchseg_event_list benchseg_counted_events; /* fixed at startup */

typedef struct {
    benchseg_counter items[BENCHSEG_MAX_EVENTS];
    bool was_scaled[BENCHSEG_MAX_EVENTS];
    bool is_open;
} benchseg_counters;

typedef struct {
    benchseg_counter_reading items[BENCHSEG_MAX_EVENTS];
} benchseg_counters_reading;

/* `names` has been checked. With `is_quiet`, an event that cannot be counted gets no warning. */
void benchseg_counters_startup(const char *names, bool is_quiet);

void benchseg_counters_start(benchseg_counters *counters, benchseg_counters_reading *start);

/* Gives the run the counts since `start`. */
void benchseg_counters_read(benchseg_counters *counters, const benchseg_counters_reading *start,
                            benchseg_run *run);

/* The child of a fork has to as well: those that it inherits count its parent. */
void benchseg_counters_close(benchseg_counters *counters);

#endif
