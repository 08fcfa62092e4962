/* Exact values are SciPy's, from scipy.stats.t.ppf and t.interval on the logarithms. */
#include "unit.h"

#include "core/stats/verdict.h"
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

/* It is clear if it is twice its margin. */
static benchseg_change change(double percent, double ci_low, double ci_high)
{
    return (benchseg_change){percent, ci_low, ci_high, fabs(percent) > ci_high - ci_low};
}

TEST(verdicts_follow_the_interval_and_the_threshold)
{
    const struct {
        benchseg_change change;
        benchseg_verdict verdict;
    } cases[] = {
        {change(1.0, 0.1, 1.9), BENCHSEG_WORSE},
        {change(-3, -4, -2), BENCHSEG_BETTER},
        {change(0.5, 0.2, 0.8), BENCHSEG_SAME},
        {change(0.9, 0.3, 1.5), BENCHSEG_INCONCLUSIVE},
        {change(5, -0.1, 10), BENCHSEG_INCONCLUSIVE},
        {change(50, NAN, NAN), BENCHSEG_INCONCLUSIVE},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        assert_int_equal(benchseg_judge(cases[i].change, 1), cases[i].verdict);
    }
    /* Twice the width takes four times as long, be it the typical request's or the mean's. */
    assert_near(benchseg_judge_both(change(0, -2, 2), change(0, -4, 4), 1).effort_to_settle /
                    benchseg_judge_both(change(0, -2, 2), change(0, -1, 1), 1).effort_to_settle,
                4, 1e-9);
}

TEST(same_and_better_need_the_mean_too)
{
    const benchseg_change same = change(0, -0.5, 0.5);
    const benchseg_change better = change(-5, -6, -4);
    const benchseg_change worse = change(5, 4, 6);
    const benchseg_change unknown = change(0, -9, 9);
    const benchseg_change barely_worse = change(5, 0.5, 9.5);
    const struct {
        benchseg_change typical, mean;
        benchseg_verdict verdict;
    } cases[] = {
        {same, same, BENCHSEG_SAME},
        {better, better, BENCHSEG_BETTER},
        {same, worse, BENCHSEG_WORSE},
        {better, worse, BENCHSEG_WORSE},
        {unknown, worse, BENCHSEG_WORSE},
        {worse, better, BENCHSEG_WORSE},
        {worse, unknown, BENCHSEG_WORSE},
        {same, better, BENCHSEG_BETTER},
        {better, same, BENCHSEG_SAME},
        {same, unknown, BENCHSEG_INCONCLUSIVE},
        {better, unknown, BENCHSEG_INCONCLUSIVE},
        {unknown, better, BENCHSEG_INCONCLUSIVE},
        {same, barely_worse, BENCHSEG_INCONCLUSIVE},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        assert_int_equal(benchseg_judge_both(cases[i].typical, cases[i].mean, 1).overall,
                         cases[i].verdict);
    }
}

/* In how many of 200 noisy measurements the verdict is this, if each side pays ten requests' worth
 * with the given chance. */
static int times_judged(double chance_a, double chance_b, benchseg_verdict verdict)
{
    benchseg_random random = {3};
    double values[2][SIMULATED_VALUES];
    double scratch[2 * SIMULATED_VALUES];
    size_t ends[SIMULATED_PROCESSES];
    benchseg_series a = {values[0], SIMULATED_VALUES, ends, SIMULATED_PROCESSES};
    benchseg_series b = {values[1], SIMULATED_VALUES, ends, SIMULATED_PROCESSES};
    int times = 0;

    for (size_t process = 0; process < SIMULATED_PROCESSES; process++) {
        ends[process] = (process + 1) * SIMULATED_RUNS;
    }
    for (int try = 0; try < 200; try++) {
        simulate(&simulated_machines[1], &random, 1, values);
        for (size_t i = 0; i < SIMULATED_VALUES; i++) {
            values[0][i] *= benchseg_random_fraction(&random) < chance_a ? 11 : 1;
            values[1][i] *= benchseg_random_fraction(&random) < chance_b ? 11 : 1;
        }
        times += benchseg_judge_both(benchseg_series_compare(&a, &b, true, scratch),
                                     benchseg_series_compare_means(&a, &b, true, scratch), 1)
                     .overall == verdict;
    }
    return times;
}

TEST(a_cost_that_comes_at_random_is_found_on_one_side_only)
{
    assert_in_range(times_judged(0, 0.05, BENCHSEG_WORSE), 180, 200);
    assert_int_equal(times_judged(0, 0.05, BENCHSEG_SAME), 0);
    assert_in_range(times_judged(0.05, 0.05, BENCHSEG_WORSE), 0, 3);
    assert_in_range(times_judged(0.05, 0.05, BENCHSEG_BETTER), 0, 3);
}

TEST(a_median_is_never_exact_by_chance)
{
    double values[] = {600, 700, 610, 690, 620, 680, 630, 670, 640, 660};
    size_t ends[] = {2, 4, 6, 8, 10};
    double scratch[20];
    benchseg_summary of_four =
        benchseg_series_summarize(&(benchseg_series){values, 4, ends, 2}, scratch);
    benchseg_summary of_ten =
        benchseg_series_summarize(&(benchseg_series){values, 10, ends, 5}, scratch);

    assert_true(isnan(of_four.ci_low) && isnan(of_four.ci_high));
    assert_near(of_ten.ci_low, 610, 0);
    assert_near(of_ten.ci_high, 690, 0);
}

TEST(intervals_cover_the_truth_93_to_98_times_in_100)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(simulated_machines); i++) {
        simulated_coverage coverage = simulate_coverage(&simulated_machines[i], 1500);
        assert_near(coverage.of_median, 0.955, 0.025);
        assert_near(coverage.in_turns, 0.955, 0.025);
        assert_near(coverage.apart, 0.955, 0.025);
        assert_near(coverage.of_means, 0.955, 0.025);
    }
}

int main(void)
{
    const struct CMUnitTest inference[] = {
        cmocka_unit_test(students_t_matches_scipy),
        cmocka_unit_test(a_change_matches_scipy_paired_and_not),
        cmocka_unit_test(metrics_at_or_below_zero_have_a_direction),
        cmocka_unit_test(verdicts_follow_the_interval_and_the_threshold),
        cmocka_unit_test(same_and_better_need_the_mean_too),
        cmocka_unit_test(a_cost_that_comes_at_random_is_found_on_one_side_only),
        cmocka_unit_test(a_median_is_never_exact_by_chance),
        cmocka_unit_test(intervals_cover_the_truth_93_to_98_times_in_100),
    };
    return cmocka_run_group_tests(inference, NULL, NULL);
}
