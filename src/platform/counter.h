/* A perf event, counted for the thread that opens it. Only Linux has them. */
#ifndef BENCHSEG_PLATFORM_COUNTER_H
#define BENCHSEG_PLATFORM_COUNTER_H

#include "core/runs/events.h"

#if defined(__linux__) && defined(__has_include)
#if __has_include(<linux/perf_event.h>)
#define BENCHSEG_HAS_PERF_EVENTS
#endif
#endif

#define BENCHSEG_MAX_COUNTER_DESCRIPTORS (BENCHSEG_MAX_EVENT_MEMBERS * BENCHSEG_MAX_CORE_KINDS)

/* Each member that could be opened has a descriptor for each kind of core that counts it. */
typedef struct {
    int descriptors[BENCHSEG_MAX_COUNTER_DESCRIPTORS];
    uint8_t members[BENCHSEG_MAX_COUNTER_DESCRIPTORS]; /* that each is of, from 0 */
    size_t count, member_count;
    int error;          /* the errno, if none could */
    bool misses_kernel; /* the process may count its own code only */
    bool misses_cores;  /* some kind of core does not count it */
} benchseg_counter;

typedef struct {
    benchseg_event_reading members[BENCHSEG_MAX_EVENT_MEMBERS];
} benchseg_counter_reading;

/* `folder` is where Linux lists its sources of events. */
benchseg_core_kinds benchseg_core_kinds_in(const char *folder);

/* With a `period` above 0, each descriptor becomes readable after that many events, once mapped.
 * Returns whether it counts. Closing it is harmless either way. */
bool benchseg_counter_open(benchseg_counter *counter, const benchseg_event *event, int64_t period);
void benchseg_counter_close(benchseg_counter *counter);

/* Why it does not count, and what to change. */
const char *benchseg_counter_trouble(int error);

/* One system call for each descriptor. */
benchseg_counter_reading benchseg_counter_read(const benchseg_counter *counter);

/* The count between two readings, or BENCHSEG_ABSENT. Sets `*was_scaled` if it is an estimate. */
int64_t benchseg_counter_between(const benchseg_counter *counter,
                                 const benchseg_counter_reading *end,
                                 const benchseg_counter_reading *start, bool *was_scaled);

#endif
