#include "core/stats/inference.h"

#include <math.h>
#include <string.h>

#define CONFIDENCE 0.95
#define CONFIDENCE_OF_CLEAR 0.995
#define LEAST_WAVES 4
#define FINE_SHARES 30 /* runs in a process */
#define PI 3.14159265358979323846

/* A mean of units, with what its interval needs. */
typedef struct {
    double value;
    double variance;
    double degrees_of_freedom;
} estimate;

/* The integral of cos(x)^power from 0 to `angle`, by Simpson's rule. */
static double integrate_cosine(double power, double angle)
{
    const int steps = 256;
    double sum = 1 + pow(cos(angle), power);
    for (int i = 1; i < steps; i++) {
        sum += (i % 2 ? 4 : 2) * pow(cos(angle * i / steps), power);
    }
    return sum * angle / steps / 3;
}

/* With t = sqrt(df) tan(x), the density becomes cos(x)^(df - 1). Its integral is concave, so
 * Newton's method climbs to the answer from 0 and never overshoots. */
double benchseg_student_t(double confidence, double degrees_of_freedom)
{
    double power = degrees_of_freedom - 1;
    double whole = exp(lgamma(0.5) + lgamma(degrees_of_freedom / 2) - lgamma(power / 2 + 1)) / 2;
    double angle = 0;

    for (double step = 1; step > 1e-10;) {
        step = (confidence * whole - integrate_cosine(power, angle)) / pow(cos(angle), power);
        angle += step;
    }
    return sqrt(degrees_of_freedom) * tan(angle);
}

static double margin_of(estimate mean, double confidence)
{
    if (!(mean.variance > 0)) {
        return mean.variance; /* 0, or NAN for a single unit */
    }
    return benchseg_student_t(confidence, mean.degrees_of_freedom) * sqrt(mean.variance);
}

static estimate mean_of_independent(const double *units, size_t count)
{
    return (estimate){benchseg_mean(units, count),
                      pow(benchseg_stddev(units, count), 2) / (double)count, (double)count - 1};
}

double benchseg_margin_among(const double *units, size_t count, size_t rivals)
{
    return margin_of(mean_of_independent(units, count), 1 - (1 - CONFIDENCE) / (double)rivals);
}

/* A machine that drifts makes neighbouring units alike, and their scatter then understates the
 * error of their mean. So the variance is taken from their slowest waves alone: the equal-weighted
 * cosine estimator of Lazarus, Lewis, Stock and Watson ("HAR Inference", 2018). */
static estimate mean_of_drifting(const double *units, size_t count)
{
    double length = (double)count;
    double waves = fmax(LEAST_WAVES, ceil(0.4 * pow(length, 2.0 / 3)));
    estimate mean = mean_of_independent(units, count);
    if (waves >= mean.degrees_of_freedom) {
        return mean;
    }
    mean.variance = 0;
    mean.degrees_of_freedom = waves;
    for (int wave = 1; wave <= (int)waves; wave++) {
        double strength = 0;
        for (size_t i = 0; i < count; i++) {
            strength += (units[i] - mean.value) * cos(PI * wave * ((double)i + 0.5) / length);
        }
        mean.variance += 2 * pow(strength / length, 2) / waves;
    }
    return mean;
}

/* Woodruff's interval ("Confidence intervals for medians and other position measures", 1952): find
 * how far the share of values below the median may be from a half, judging by how it varies between
 * processes, and read those two shares off the sorted values. Returns how far. */
static double margin_of_share_below(const benchseg_series *series, double median, double *shares)
{
    double weight = (double)series->processes / (double)series->count;
    for (size_t process = 0; process < series->processes; process++) {
        shares[process] = 0;
        for (size_t i = benchseg_series_start(series, process); i < series->ends[process]; i++) {
            shares[process] +=
                weight * ((series->values[i] < median) - (series->values[i] > median)) / 2;
        }
    }
    return margin_of(mean_of_drifting(shares, series->processes), CONFIDENCE);
}

benchseg_summary benchseg_series_summarize(const benchseg_series *series, double *scratch)
{
    memcpy(scratch, series->values, series->count * sizeof *scratch);
    benchseg_summary summary = benchseg_summarize(scratch, series->count);

    if (series->processes > 1 && series->count >= BENCHSEG_LEAST_FOR_AN_INTERVAL) {
        double margin =
            fmin(margin_of_share_below(series, summary.median, scratch + series->count), 0.5);
        double low = benchseg_quantile(scratch, series->count, 0.5 - margin);
        double high = benchseg_quantile(scratch, series->count, 0.5 + margin);

        /* Short processes often have equal shares by chance, which would make the median exact. It
         * is never known better than if the runs were independent. */
        bool is_coarse =
            series->count < FINE_SHARES * series->processes || series->processes <= LEAST_WAVES;
        summary.ci_low = is_coarse ? fmin(low, summary.ci_low) : low;
        summary.ci_high = is_coarse ? fmax(high, summary.ci_high) : high;
    }
    return summary;
}

/* The mean of the middle 60%: as deaf to spikes as the median, and steadier. Sorts the values. */
static double trimmed_mean(double *values, size_t count)
{
    size_t cut = (count + 2) / 5;
    benchseg_sort(values, count);
    return benchseg_mean(values + cut, count - 2 * cut);
}

static double plain_mean(double *values, size_t count) // NOLINT(readability-non-const-parameter)
{
    return benchseg_mean(values, count);
}

typedef double average(double *values, size_t count);

/* Overwrites `values`, which is shaped like `shape`, with its units. Returns how many there are. */
static size_t reduce_to_units(double *values, const benchseg_series *shape, average *of_process)
{
    if (shape->processes == 1) {
        return shape->count;
    }
    for (size_t process = 0; process < shape->processes; process++) {
        size_t start = benchseg_series_start(shape, process);
        values[process] = of_process(values + start, shape->ends[process] - start);
    }
    return shape->processes;
}

/* Welch's approximation. */
static estimate difference_of(estimate b, estimate a)
{
    double variance = a.variance + b.variance;
    double spread =
        pow(a.variance, 2) / a.degrees_of_freedom + pow(b.variance, 2) / b.degrees_of_freedom;
    return (estimate){b.value - a.value, variance, pow(variance, 2) / spread};
}

static bool is_positive(const benchseg_series *series)
{
    for (size_t i = 0; i < series->count; i++) {
        if (series->values[i] <= 0) {
            return false;
        }
    }
    return true;
}

static bool same_shape(const benchseg_series *a, const benchseg_series *b)
{
    return a->processes == b->processes &&
           !memcmp(a->ends, b->ends, a->processes * sizeof *a->ends);
}

/* Noise scales with what is measured, so ratios are compared where there are any: as differences of
 * logarithms. A metric that may be 0 or less is compared by plain differences. */
typedef struct {
    bool logarithmic;
    double base; /* the size of A's median */
} scale;

static double to_scale(scale by, double value)
{
    return by.logarithmic ? log(value / by.base) : value;
}

static double to_percent(scale by, double difference)
{
    if (difference == 0) {
        return 0;
    }
    return 100 * (by.logarithmic ? expm1(difference) : difference / by.base);
}

/* `values` has A's and then B's, and is overwritten. */
static estimate difference_between(const benchseg_series *a, const benchseg_series *b,
                                   bool in_turns, double *values, average *of_process)
{
    double *of_a = values;
    double *of_b = values + a->count;

    if (!in_turns || !same_shape(a, b)) {
        return difference_of(mean_of_drifting(of_b, reduce_to_units(of_b, b, of_process)),
                             mean_of_drifting(of_a, reduce_to_units(of_a, a, of_process)));
    }
    for (size_t i = 0; i < b->count; i++) {
        of_b[i] -= of_a[i];
    }
    return mean_of_independent(of_b, reduce_to_units(of_b, b, of_process));
}

static benchseg_change change_of(estimate difference, scale by)
{
    double margin = margin_of(difference, CONFIDENCE);
    return (benchseg_change){
        .percent = to_percent(by, difference.value),
        .ci_low = to_percent(by, difference.value - margin),
        .ci_high = to_percent(by, difference.value + margin),
        .is_clear = fabs(difference.value) > margin_of(difference, CONFIDENCE_OF_CLEAR),
    };
}

benchseg_change benchseg_series_compare(const benchseg_series *a, const benchseg_series *b,
                                        bool in_turns, double *scratch)
{
    scale by = {is_positive(a) && is_positive(b),
                fabs(benchseg_series_summarize(a, scratch).median)};

    for (size_t i = 0; i < a->count; i++) {
        scratch[i] = to_scale(by, a->values[i]);
    }
    for (size_t i = 0; i < b->count; i++) {
        scratch[a->count + i] = to_scale(by, b->values[i]);
    }
    return change_of(difference_between(a, b, in_turns, scratch, trimmed_mean), by);
}

/* The delta method: the logarithm of a mean varies as its values do, in shares of that mean. */
benchseg_change benchseg_series_compare_means(const benchseg_series *a, const benchseg_series *b,
                                              bool in_turns, double *scratch)
{
    double mean_a = benchseg_mean(a->values, a->count);
    double mean_b = benchseg_mean(b->values, b->count);
    scale by = {is_positive(a) && is_positive(b), fabs(mean_a)};

    for (size_t i = 0; i < a->count; i++) {
        scratch[i] = a->values[i] / (by.logarithmic ? mean_a : 1);
    }
    for (size_t i = 0; i < b->count; i++) {
        scratch[a->count + i] = b->values[i] / (by.logarithmic ? mean_b : 1);
    }
    estimate difference = difference_between(a, b, in_turns, scratch, plain_mean);
    difference.value = to_scale(by, mean_b) - to_scale(by, mean_a);
    return change_of(difference, by);
}
