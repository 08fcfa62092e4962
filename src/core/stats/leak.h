/* Whether a worker leaks, from the memory that is held after each of its jobs.
 *
 * A leak grows at one rate for ever. A cache that fills grows ever more slowly, or stops, and a
 * buffer that is flushed falls back. So the jobs are cut into blocks, each of which stands for the
 * least that was held in it, and only the growth between the later blocks counts. */
#ifndef BENCHSEG_CORE_STATS_LEAK_H
#define BENCHSEG_CORE_STATS_LEAK_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define BENCHSEG_LEAST_JOBS_FOR_A_LEAK 17

/* In bytes for each job, with a 95% interval. None is below 0. All are NAN with too few jobs. */
typedef struct {
    double estimate;
    double ci_low;
    double ci_high;
} benchseg_leak;

#define BENCHSEG_UNKNOWN_LEAK ((benchseg_leak){NAN, NAN, NAN})

benchseg_leak benchseg_find_leak(const double *held_bytes, size_t jobs);

/* The growth in those later blocks, in bytes for each job, whether or not it is steady. It may be
 * below 0. NAN with too few jobs. */
double benchseg_later_growth(const double *held_bytes, size_t jobs);

static inline bool benchseg_is_a_leak(benchseg_leak leak)
{
    return leak.ci_low >= 1;
}

/* Whether `other` leaks clearly more than `one`. */
bool benchseg_leaks_more(benchseg_leak one, benchseg_leak other);

#endif
