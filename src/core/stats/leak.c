#include "core/stats/leak.h"

#include <string.h>

#include "core/stats/inference.h"

#define SLOWING 0.7   /* a rate below this share of an earlier one */
#define SAME_LEAK 1.1 /* up to this many times another */

enum {
    BLOCKS = BENCHSEG_LEAST_JOBS_FOR_A_LEAK,
    STEPS = BLOCKS - 1, /* from one block to the next */
    LATER_STEPS = STEPS / 2,
    QUARTER = STEPS / 4,
    LAST_STEPS = 3,
};

/* The blocks are of one length, and end with the last job. */
static void find_rates(const double *held_bytes, size_t jobs, double rates[STEPS])
{
    size_t length = jobs / BLOCKS;
    double floors[BLOCKS];

    held_bytes += jobs % BLOCKS;
    for (size_t block = 0; block < BLOCKS; block++) {
        floors[block] = INFINITY;
        for (size_t i = 0; i < length; i++) {
            floors[block] = fmin(floors[block], *held_bytes++);
        }
    }
    for (size_t step = 0; step < STEPS; step++) {
        rates[step] = (floors[step + 1] - floors[step]) / (double)length;
    }
}

static benchseg_summary summary_of(const double *rates, size_t count)
{
    double sorted[STEPS];

    memcpy(sorted, rates, count * sizeof *rates);
    return benchseg_summarize(sorted, count);
}

benchseg_leak benchseg_find_leak(const double *held_bytes, size_t jobs)
{
    double rates[STEPS];

    if (jobs < BLOCKS) {
        return BENCHSEG_UNKNOWN_LEAK;
    }
    find_rates(held_bytes, jobs, rates);

    benchseg_summary later = summary_of(rates + STEPS - LATER_STEPS, LATER_STEPS);
    benchseg_summary last = summary_of(rates + STEPS - LAST_STEPS, LAST_STEPS);
    double margin = benchseg_margin_among(rates + STEPS - LATER_STEPS, LATER_STEPS, 1);
    double high = fmax(later.mean + margin, 0);

    /* Medians, as an array that doubles makes one step steep. */
    if (last.max <= 0 || summary_of(rates + STEPS - QUARTER, QUARTER).median <
                             SLOWING * summary_of(rates + QUARTER, QUARTER).median) {
        return (benchseg_leak){fmin(fmax(last.median, 0), high), 0, high};
    }
    /* Such a step also widens the interval, but the leak is no less than the slowest step. */
    return (benchseg_leak){fmax(later.mean, 0), fmax(fmax(later.mean - margin, later.min), 0),
                           high};
}

double benchseg_later_growth(const double *held_bytes, size_t jobs)
{
    double rates[STEPS];

    if (jobs < BLOCKS) {
        return NAN;
    }
    find_rates(held_bytes, jobs, rates);
    return summary_of(rates + STEPS - LATER_STEPS, LATER_STEPS).mean;
}

bool benchseg_leaks_more(benchseg_leak one, benchseg_leak other)
{
    return other.ci_low >= SAME_LEAK * one.ci_high + 1;
}
