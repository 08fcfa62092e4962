/* The quickest clock that can be trusted: the CPU's cycle counter, or else the monotonic clock. The
 * length of a tick is found by reading the monotonic clock at both ends of a span. */
#ifndef BENCHSEG_PLATFORM_TICKS_H
#define BENCHSEG_PLATFORM_TICKS_H

#include "platform/system.h"

/* Right to within a factor of two or so for either clock, and good only for thresholds. */
#define BENCHSEG_TICKS_PER_US 2000

/* Whether the counter runs at one rate, and in step on all cores. Reads a file, the first time. */
bool benchseg_cycle_counter_is_stable(void);

static inline uint64_t benchseg_ticks(bool from_cycle_counter)
{
#if defined(__GNUC__) && defined(__x86_64__)
    if (from_cycle_counter) {
        return __builtin_ia32_rdtsc();
    }
#else
    (void)from_cycle_counter;
#endif
    return (uint64_t)benchseg_monotonic_ns();
}

#endif
