#include "core/stats/period.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/stats/statistics.h"

#define LEAST_EXCESS 1.1    /* a request is costly from this many times its neighbours */
#define FALSE_FINDINGS 1e-3 /* how often noise alone may be taken for a period */
#define JITTER 1e-4         /* by how much the counts of equal requests may differ */

enum {
    REACH = 4, /* of the neighbours that a request is held against */
    MAX_LENGTH = 4 * BENCHSEG_MAX_PERIOD,
    MAX_PROCESSES = 40,
};

typedef struct {
    size_t processes;
    size_t length;
    double *excess; /* each value over the lower quartile of its neighbours, which follows drift */
    double *sorted; /* the same, in order */
} analysis;

static void find_excess(double *excess, const double *values, size_t length)
{
    double window[2 * REACH + 1];

    for (size_t i = 0; i < length; i++) {
        size_t start = i > REACH ? i - REACH : 0;
        size_t count = (i + REACH < length ? i + REACH + 1 : length) - start;
        memcpy(window, values + start, count * sizeof *window);
        benchseg_sort(window, count);
        excess[i] = values[i] / fmax(benchseg_quantile(window, count, 0.25), 1);
    }
}

/* The logarithm of the chance that `count` requests taken at random all have at least `excess`. */
static double log_chance(const analysis *of, double excess, size_t count)
{
    size_t total = of->processes * of->length;
    size_t below = 0;

    if (!(excess >= LEAST_EXCESS)) {
        return 0;
    }
    for (size_t end = total; below < end;) {
        size_t middle = (below + end) / 2;
        if (of->sorted[middle] < excess) {
            below = middle + 1;
        } else {
            end = middle;
        }
    }
    return (double)count * log((double)(total - below) / (double)total);
}

static double least_excess(const analysis *of, size_t process, size_t first, size_t period)
{
    double least = INFINITY;
    for (size_t i = first; i < of->length; i += period) {
        least = fmin(least, of->excess[process * of->length + i]);
    }
    return least;
}

/* The logarithm of the chance that noise looks as much like this period. A count that each process
 * keeps puts the costly requests at the same places in all. One in a database does not. */
static double log_chance_of_period(const analysis *of, size_t period)
{
    double by_process[MAX_PROCESSES] = {0};
    double at_same_places = 0;

    for (size_t first = 0; first < period; first++) {
        size_t count = (of->length - first + period - 1) / period;
        double least = INFINITY;

        if (count == 1 && first < of->length / 4) {
            continue; /* early and never again: the last of the warm-up */
        }
        for (size_t process = 0; process < of->processes; process++) {
            double own = least_excess(of, process, first, period);
            by_process[process] = fmin(by_process[process], log_chance(of, own, count));
            least = fmin(least, own);
        }
        at_same_places = fmin(at_same_places, log_chance(of, least, count * of->processes));
    }

    double choices = log((double)period);
    double weakest = -INFINITY;
    for (size_t process = 0; process < of->processes; process++) {
        weakest = fmax(weakest, by_process[process]);
    }
    return fmin(at_same_places + choices, (double)of->processes * (weakest + choices));
}

bool benchseg_find_period(const double *values, size_t processes, size_t length, bool needs_repeat,
                          size_t *period)
{
    analysis of = {.processes = processes < MAX_PROCESSES ? processes : MAX_PROCESSES,
                   .length = length < MAX_LENGTH ? length : MAX_LENGTH};
    size_t total = of.processes * of.length;
    size_t longest = needs_repeat ? of.length / 2 : of.length;

    *period = 0;
    longest = longest < BENCHSEG_MAX_PERIOD ? longest : BENCHSEG_MAX_PERIOD;
    of.excess = calloc(2 * total + 1, sizeof *of.excess);
    if (!of.excess) {
        return false;
    }
    for (size_t process = 0; process < of.processes; process++) {
        find_excess(of.excess + process * of.length, values + process * length, of.length);
    }
    of.sorted = memcpy(of.excess + total, of.excess, total * sizeof *of.excess);
    benchseg_sort(of.sorted, total);

    double best = log(FALSE_FINDINGS / (double)(2 * longest + 1));
    for (size_t candidate = 2; candidate <= longest; candidate++) {
        double chance = log_chance_of_period(&of, candidate);
        if (chance < best) {
            best = chance;
            *period = candidate;
        }
    }
    free(of.excess);
    return true;
}

size_t benchseg_find_exact_period(const double *counts, size_t length)
{
    for (size_t period = 1; 2 * period <= length && period <= BENCHSEG_MAX_PERIOD; period++) {
        size_t place = period;

        while (place < length &&
               fabs(counts[place] - counts[place % period]) <= JITTER * counts[place]) {
            place++;
        }
        if (place == length) {
            return period > 1 ? period : 0;
        }
    }
    return 0;
}

static double least_at(const double *values, size_t processes, size_t length, size_t place)
{
    double least = INFINITY;
    for (size_t process = 0; process < processes; process++) {
        least = fmin(least, values[process * length + place]);
    }
    return least;
}

bool benchseg_cuts_a_period(const double *values, size_t processes, size_t length, double *scratch)
{
    size_t count = 0;
    size_t first = 0;
    size_t last = 0;

    for (size_t place = 0; place < length; place++) {
        scratch[place] = least_at(values, processes, length, place);
    }
    benchseg_summary all = benchseg_summarize(scratch, length);
    for (size_t place = 0; place < length; place++) {
        if (least_at(values, processes, length, place) > (all.median + all.max) / 2) {
            first = count++ ? first : place;
            last = place;
        }
    }
    return all.max > LEAST_EXCESS * all.median &&
           !(count >= 2 && (last - first) * count == length * (count - 1));
}

size_t benchseg_common_period(size_t one, size_t other)
{
    size_t longer = one > other ? one : other;
    size_t shorter = one > other ? other : one;

    if (shorter == 0) {
        return longer;
    }
    for (size_t common = longer; common <= BENCHSEG_MAX_PERIOD; common += longer) {
        if (common % shorter == 0) {
            return common;
        }
    }
    size_t covering = (longer + shorter - 1) / shorter * shorter;
    return covering <= BENCHSEG_MAX_PERIOD ? covering : longer;
}
