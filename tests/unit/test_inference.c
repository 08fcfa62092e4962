/* Exact values are SciPy's, from scipy.stats.t.ppf and t.interval on the logarithms. */
#include "unit.h"

#include "simulation.h"

static size_t five_single_runs[] = {1, 2, 3, 4, 5};

static benchseg_change compare(double *a, double *b, bool in_turns)
{
    double scratch[10];
    return benchseg_series_compare(&(benchseg_series){a, 5, five_single_runs, 5},
                                   &(benchseg_series){b, 5, five_single_runs, 5}, in_turns,
                                   scratch);
}

TEST(students_t_matches_scipy)
{
    assert_near(benchseg_student_t(0.95, 1), 12.706204736, 1e-6);
    assert_near(benchseg_student_t(0.95, 1.5), 6.016663108, 1e-6);
    assert_near(benchseg_student_t(0.95, 9), 2.262157163, 1e-6);
    assert_near(benchseg_student_t(0.95, 100000), 1.959987708, 1e-6);
    assert_near(benchseg_student_t(0.995, 2), 14.089047276, 1e-6);
}

TEST(a_change_matches_scipy_paired_and_not)
{
    double a[] = {100, 102, 98, 101, 104};
    double b[] = {103, 106, 99, 108, 107};
    benchseg_change paired = compare(a, b, true);
    benchseg_change apart = compare(a, b, false);

    assert_near(paired.percent, 3.53351803, 1e-6);
    assert_near(paired.ci_low, 0.89696943, 1e-6);
    assert_near(paired.ci_high, 6.23896255, 1e-6);
    assert_near(apart.ci_low, -0.9640073, 1e-6);
    assert_near(apart.ci_high, 8.23528966, 1e-6);
}

TEST(metrics_at_or_below_zero_have_a_direction)
{
    double none[] = {0, 0, 0, 0, 0};
    double some[] = {1, 1, 1, 1, 1};
    double freed[] = {-4, -4, -4, -4, -4};

    assert_int_equal(benchseg_judge(compare(none, none, true), 1), BENCHSEG_SAME);
    assert_int_equal(benchseg_judge(compare(none, some, false), 1), BENCHSEG_WORSE);
    assert_near(compare(some, none, true).percent, -100, 0);
    assert_near(compare(freed, none, true).percent, 100, 0);
}

TEST(verdicts_follow_the_interval_and_the_threshold)
{
    const struct {
        benchseg_change change;
        benchseg_verdict verdict;
    } cases[] = {
        {{1.0, 0.1, 1.9}, BENCHSEG_WORSE},      {{-3, -4, -2}, BENCHSEG_BETTER},
        {{0.5, 0.2, 0.8}, BENCHSEG_SAME},       {{0.9, 0.3, 1.5}, BENCHSEG_INCONCLUSIVE},
        {{5, -0.1, 10}, BENCHSEG_INCONCLUSIVE}, {{50, NAN, NAN}, BENCHSEG_INCONCLUSIVE},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        assert_int_equal(benchseg_judge(cases[i].change, 1), cases[i].verdict);
    }
    /* Twice the width takes four times as long. */
    assert_near(benchseg_effort_to_settle((benchseg_change){0, -4, 4}, 1) /
                    benchseg_effort_to_settle((benchseg_change){0, -2, 2}, 1),
                4, 1e-9);
}

TEST(intervals_cover_the_truth_93_to_98_times_in_100)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(simulated_machines); i++) {
        simulated_coverage coverage = simulate_coverage(&simulated_machines[i], 1500);
        assert_near(coverage.of_median, 0.955, 0.025);
        assert_near(coverage.in_turns, 0.955, 0.025);
        assert_near(coverage.apart, 0.955, 0.025);
    }
}

int main(void)
{
    const struct CMUnitTest inference[] = {
        cmocka_unit_test(students_t_matches_scipy),
        cmocka_unit_test(a_change_matches_scipy_paired_and_not),
        cmocka_unit_test(metrics_at_or_below_zero_have_a_direction),
        cmocka_unit_test(verdicts_follow_the_interval_and_the_threshold),
        cmocka_unit_test(intervals_cover_the_truth_93_to_98_times_in_100),
    };
    return cmocka_run_group_tests(inference, NULL, NULL);
}
