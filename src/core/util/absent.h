/* A number that could not be had is never 0. As an integer it is BENCHSEG_ABSENT, as a double it is
 * NAN, and every output shows it as null or "-". */
#ifndef BENCHSEG_CORE_UTIL_ABSENT_H
#define BENCHSEG_CORE_UTIL_ABSENT_H

#include <math.h>
#include <stdint.h>

#define BENCHSEG_ABSENT INT64_MIN

static inline double benchseg_real(int64_t value)
{
    return value == BENCHSEG_ABSENT ? NAN : (double)value;
}

/* `end - start`, or absent if either is. */
static inline int64_t benchseg_difference(int64_t end, int64_t start)
{
    return end == BENCHSEG_ABSENT || start == BENCHSEG_ABSENT ? BENCHSEG_ABSENT : end - start;
}

/* Adds a term if it is present. A sum is absent until it has one term. */
static inline void benchseg_add_present(int64_t *sum, int64_t term)
{
    if (term != BENCHSEG_ABSENT) {
        *sum = *sum == BENCHSEG_ABSENT ? term : *sum + term;
    }
}

/* Widens a range to take in another. Either may be absent. */
static inline void benchseg_widen(int64_t *min, int64_t *max, int64_t other_min, int64_t other_max)
{
    if (other_min != BENCHSEG_ABSENT && (*min == BENCHSEG_ABSENT || other_min < *min)) {
        *min = other_min;
    }
    *max = other_max > *max ? other_max : *max;
}

#endif
