#include "core/stats/statistics.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

void benchseg_sort(double *values, size_t count)
{
    qsort(values, count, sizeof *values, ascending);
}

double benchseg_quantile(const double *sorted, size_t count, double probability)
{
    double position = probability * (double)(count - 1);
    size_t below = (size_t)position;
    size_t above = below + 1 < count ? below + 1 : below;
    return sorted[below] + (position - (double)below) * (sorted[above] - sorted[below]);
}

benchseg_fences benchseg_fences_of(const double *sorted, size_t count)
{
    double low = benchseg_quantile(sorted, count, 0.25);
    double high = benchseg_quantile(sorted, count, 0.75);
    double reach = 1.5 * (high - low);

    return (benchseg_fences){low - reach, high + reach};
}

double benchseg_mean(const double *values, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += values[i];
    }
    return sum / (double)count;
}

double benchseg_stddev(const double *values, size_t count)
{
    if (count < 2) {
        return NAN;
    }
    double mean = benchseg_mean(values, count);
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        squares += (values[i] - mean) * (values[i] - mean);
    }
    return sqrt(squares / (double)(count - 1));
}

/* Deviations grow outwards from the middle of a sorted sample, so merging its two halves visits
 * them in order, without a second array. */
static double median_absolute_deviation(const double *sorted, size_t count, double median)
{
    size_t left = count / 2;
    size_t right = count / 2;
    double previous = 0;
    double deviation = 0;

    for (size_t taken = 0; taken <= count / 2; taken++) {
        bool go_left =
            right == count || (left > 0 && median - sorted[left - 1] < sorted[right] - median);
        previous = deviation;
        deviation = go_left ? median - sorted[--left] : sorted[right++] - median;
    }
    return count % 2 ? deviation : (previous + deviation) / 2;
}

/* The number of values below the true median is binomial. This is the largest k for which fewer
 * than k of them have a chance of at most 2.5%: the k-th value from either end bounds the median.
 */
static size_t median_interval_rank(size_t count)
{
    double log_chance = -(double)count * log(2);
    double tail = exp(log_chance);
    size_t rank = 0;

    while (tail <= 0.025) {
        rank++;
        log_chance += log((double)(count - rank + 1) / (double)rank);
        tail += exp(log_chance);
    }
    return rank;
}

benchseg_summary benchseg_summarize(double *values, size_t count)
{
    benchseg_sort(values, count);
    double median = benchseg_quantile(values, count, 0.5);
    size_t rank = median_interval_rank(count);

    return (benchseg_summary){
        .count = count,
        .min = values[0],
        .median = median,
        .mean = benchseg_mean(values, count),
        .max = values[count - 1],
        .stddev = benchseg_stddev(values, count),
        .mad = median_absolute_deviation(values, count, median),
        .p90 = benchseg_quantile(values, count, 0.90),
        .p99 = benchseg_quantile(values, count, 0.99),
        .ci_low = rank ? values[rank - 1] : NAN,
        .ci_high = rank ? values[count - rank] : NAN,
    };
}
