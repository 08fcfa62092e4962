/* A perf event, counted for the thread that opens it. Only Linux has them. */
#ifndef BENCHSEG_PLATFORM_COUNTER_H
#define BENCHSEG_PLATFORM_COUNTER_H

#include "core/runs/events.h"

typedef struct {
    int descriptors[BENCHSEG_MAX_EVENT_MEMBERS]; /* of the members that could be opened */
    size_t count;
    int error;          /* the errno, if none could */
    bool misses_kernel; /* the process may count its own code only */
} benchseg_counter;

typedef struct {
    benchseg_event_reading members[BENCHSEG_MAX_EVENT_MEMBERS];
} benchseg_counter_reading;

/* With a `period` above 0, each descriptor becomes readable after that many events, once mapped.
 * Returns whether it counts. Closing it is harmless either way. */
bool benchseg_counter_open(benchseg_counter *counter, const benchseg_event *event, int64_t period);
void benchseg_counter_close(benchseg_counter *counter);

/* Why it does not count, and what to change. */
const char *benchseg_counter_trouble(int error);

/* One system call for each member. */
benchseg_counter_reading benchseg_counter_read(const benchseg_counter *counter);

/* The count between two readings, or BENCHSEG_ABSENT. Sets `*was_scaled` if it is an estimate. */
int64_t benchseg_counter_between(const benchseg_counter *counter,
                                 const benchseg_counter_reading *end,
                                 const benchseg_counter_reading *start, bool *was_scaled);

#endif
