/* 95% intervals from the runs of several processes.
 *
 * Two processes differ by more than two requests of one process do: each has its own memory layout
 * and its own stretch of the machine's time. So the process is the unit here, as Kalibera and Jones
 * advise ("Rigorous Benchmarking in Reasonable Time", 2013). Only when there is a single process do
 * its runs stand in as units. A bound that there is too little data for is NAN. */
#ifndef BENCHSEG_CORE_STATS_INFERENCE_H
#define BENCHSEG_CORE_STATS_INFERENCE_H

#include <stdbool.h>
#include <stddef.h>

#include "core/stats/statistics.h"

/* One metric over runs, process after process, each in the order measured. No process is empty. */
typedef struct {
    double *values;
    size_t count;
    size_t *ends; /* process i has the values from ends[i - 1], or 0, up to ends[i] */
    size_t processes;
} benchseg_series;

/* B against A, in percent of A. Where A is 0, a figure other than 0 is infinite. */
typedef struct {
    double percent;
    double ci_low;
    double ci_high;
    bool is_clear; /* even the 99.5% interval excludes zero */
} benchseg_change;

/* With fewer values, not even the least and the greatest hold the median 95 times in 100. */
#define BENCHSEG_LEAST_FOR_AN_INTERVAL 6

static inline size_t benchseg_series_start(const benchseg_series *series, size_t process)
{
    return process ? series->ends[process - 1] : 0;
}

/* Half the width of the interval that holds `confidence` of Student's t distribution. */
double benchseg_student_t(double confidence, double degrees_of_freedom);

/* Half the width of the interval for the mean of independent units, where `rivals` such means are
 * looked at. By Bonferroni's inequality, all of the intervals hold together 95 times in 100. */
double benchseg_margin_among(const double *units, size_t count, size_t rivals);

/* Summarises all values together, with an interval that allows for the processes. `scratch` has
 * room for twice the values, and starts with them, sorted, afterwards. */
benchseg_summary benchseg_series_summarize(const benchseg_series *series, double *scratch);

/* The change in the typical run, which is deaf to the few that cost far more or less; and the
 * change in the mean, which is that in the total. `in_turns` says that the sides ran in pairs of
 * processes and took turns, so that values at the same place in `a` and `b` met the same machine.
 * `scratch` has room for twice the longer series. */
benchseg_change benchseg_series_compare(const benchseg_series *a, const benchseg_series *b,
                                        bool in_turns, double *scratch);
benchseg_change benchseg_series_compare_means(const benchseg_series *a, const benchseg_series *b,
                                              bool in_turns, double *scratch);

#endif
