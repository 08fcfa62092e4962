/* The expected values are SciPy's: numpy.median, mean, std(ddof=1) and quantile,
 * scipy.stats.median_abs_deviation, and scipy.stats.binom.ppf(0.025, n, 0.5) for the ranks. */
#include "unit.h"

#include <stdlib.h>

#include "core/stats/statistics.h"

TEST(an_even_sample_with_an_outlier)
{
    double values[] = {12.1, 9.8, 10.4, 35.0, 10.1, 9.9, 11.3, 10.0, 10.7, 13.9, 10.2, 9.7};
    benchseg_summary summary = benchseg_summarize(values, BENCHSEG_COUNT_OF(values));

    assert_int_equal(summary.count, 12);
    assert_near(summary.min, 9.7, 0);
    assert_near(summary.max, 35.0, 0);
    assert_near(summary.median, 10.3, 1e-12);
    assert_near(summary.mean, 12.758333333333331, 1e-12);
    assert_near(summary.stddev, 7.108568240105909, 1e-12);
    assert_near(summary.mad, 0.45, 1e-12);
    assert_near(summary.p90, 13.72, 1e-12);
    assert_near(summary.p99, 32.679, 1e-12);
    assert_near(summary.ci_low, 9.9, 0);
    assert_near(summary.ci_high, 12.1, 0);
}

TEST(an_odd_sample)
{
    double values[] = {5, 1, 4, 9, 2, 8, 30};
    benchseg_summary summary = benchseg_summarize(values, BENCHSEG_COUNT_OF(values));

    assert_near(summary.median, 5, 0);
    assert_near(summary.stddev, 9.9474811360656, 1e-12);
    assert_near(summary.mad, 3, 0);
    assert_near(summary.p90, 17.4, 1e-12);
}

TEST(one_value_has_no_spread_and_no_interval)
{
    double value = 7;
    benchseg_summary summary = benchseg_summarize(&value, 1);

    assert_near(summary.p99, 7, 0);
    assert_near(summary.mad, 0, 0);
    assert_true(isnan(summary.stddev) && isnan(summary.ci_low) && isnan(summary.ci_high));
}

TEST(the_interval_of_the_median_has_binomial_ranks)
{
    const size_t cases[][2] = {{5, 0},  {6, 1},    {8, 1},      {9, 2},
                               {17, 5}, {100, 40}, {1000, 469}, {100000, 49690}};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        size_t count = cases[i][0];
        size_t rank = cases[i][1];
        double *values = calloc(count, sizeof *values);
        for (size_t j = 0; j < count; j++) {
            values[j] = (double)(count - j);
        }
        benchseg_summary summary = benchseg_summarize(values, count);
        free(values);
        if (rank == 0) {
            assert_true(isnan(summary.ci_low));
        } else {
            assert_near(summary.ci_low, (double)rank, 0);
            assert_near(summary.ci_high, (double)(count + 1 - rank), 0);
        }
    }
}

TEST(a_large_offset_does_not_swallow_the_deviation)
{
    double values[] = {1e15 + 1, 1e15 + 2, 1e15 + 3};
    assert_near(benchseg_stddev(values, 3), 1, 1e-9);
}

int main(void)
{
    const struct CMUnitTest statistics[] = {
        cmocka_unit_test(an_even_sample_with_an_outlier),
        cmocka_unit_test(an_odd_sample),
        cmocka_unit_test(one_value_has_no_spread_and_no_interval),
        cmocka_unit_test(the_interval_of_the_median_has_binomial_ranks),
        cmocka_unit_test(a_large_offset_does_not_swallow_the_deviation),
    };
    return cmocka_run_group_tests(statistics, NULL, NULL);
}
