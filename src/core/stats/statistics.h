/* Statistics of one sample. A figure that the sample is too small for is NAN. */
#ifndef BENCHSEG_CORE_STATS_STATISTICS_H
#define BENCHSEG_CORE_STATS_STATISTICS_H

#include <stddef.h>

typedef struct {
    size_t count;
    double min;
    double median;
    double mean;
    double max;
    double stddev; /* divides by count - 1 */
    double mad;    /* median absolute deviation from the median, not scaled */
    double p90;
    double p99;
    double ci_low; /* at least 95% for the median of independent values; needs 6 of them */
    double ci_high;
} benchseg_summary;

void benchseg_sort(double *values, size_t count);

/* Interpolates between neighbours, as R and NumPy do by default (Hyndman and Fan's type 7). */
double benchseg_quantile(const double *sorted, size_t count, double probability);

/* Tukey's, at 1.5 times the interquartile range from the quartiles. Outliers lie beyond them. */
typedef struct {
    double low, high;
} benchseg_fences;

benchseg_fences benchseg_fences_of(const double *sorted, size_t count);

double benchseg_mean(const double *values, size_t count);
double benchseg_stddev(const double *values, size_t count);

/* Summarises at least one value, and leaves the values sorted. */
benchseg_summary benchseg_summarize(double *values, size_t count);

#endif
