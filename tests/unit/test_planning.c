#include "unit.h"

#include "core/stats/period.h"
#include "core/stats/plan.h"
#include "core/stats/warmup.h"
#include "simulation.h"

static double flat(size_t request)
{
    return (void)request, 1;
}
static double one_slow_request(size_t request)
{
    return request < 1 ? 1.5 : 1;
}
static double twelve_slow_requests(size_t request)
{
    return request < 12 ? 2 : 1;
}
static double slower_after_ten(size_t request)
{
    return request < 10 ? 1 : 2;
}
static double ever_slower(size_t request)
{
    return 1 + (double)request / 20;
}
static double a_spike_now_and_then(size_t request)
{
    return request % 10 == 9 ? 3 : 1;
}

/* In how many of 100 tries on a noisy machine the finding is this. */
static int times_found(double (*cost)(size_t), benchseg_shape shape, size_t length)
{
    benchseg_random random = {7};
    double values[2][SIMULATED_VALUES];
    int times = 0;

    for (int try = 0; try < 100; try++) {
        benchseg_warmup found;
        simulate(&simulated_machines[3], &random, 1, values);
        for (size_t i = 0; i < SIMULATED_VALUES; i++) {
            values[0][i] *= 1e6 * cost(i % SIMULATED_RUNS);
        }
        assert_true(benchseg_find_warmup(values[0], SIMULATED_PROCESSES, SIMULATED_RUNS,
                                         SIMULATED_RUNS / 2, &found));
        times += found.shape == shape && found.length == length;
    }
    return times;
}

TEST(noise_and_spikes_are_no_warmup)
{
    assert_in_range(times_found(flat, BENCHSEG_FLAT, 0), 95, 100);
    assert_in_range(times_found(a_spike_now_and_then, BENCHSEG_FLAT, 0), 95, 100);
}

TEST(a_warmup_is_found_to_the_request)
{
    assert_in_range(times_found(one_slow_request, BENCHSEG_WARMS_UP, 1), 90, 100);
    assert_in_range(times_found(twelve_slow_requests, BENCHSEG_WARMS_UP, 12), 90, 100);
    assert_in_range(times_found(slower_after_ten, BENCHSEG_SLOWS_DOWN, 10), 90, 100);
}

TEST(a_trend_is_no_steady_state)
{
    assert_in_range(times_found(ever_slower, BENCHSEG_NEVER_SETTLES, SIMULATED_RUNS / 2), 90, 100);
}

static benchseg_plan plan_for(double request_seconds, benchseg_plan wish)
{
    return benchseg_plan_complete(
        wish, (benchseg_budget){10, 0.02 + request_seconds, request_seconds, 40, 500, 0});
}

TEST(a_plan_fills_the_budget_and_keeps_the_wishes)
{
    const struct {
        double request_seconds;
        benchseg_plan wish, plan;
    } cases[] = {
        {0.00001, {0}, {40, 0, 500}},  {0.004, {0}, {40, 0, 56}}, {0.1, {0}, {8, 0, 11}},
        {0.5, {0}, {5, 0, 2}},         {30, {0}, {2, 0, 2}},      {0.1, {1, 3, 0}, {1, 3, 98}},
        {0.1, {0, 0, 30}, {3, 0, 30}},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        benchseg_plan plan = plan_for(cases[i].request_seconds, cases[i].wish);
        assert_memory_equal(&plan, &cases[i].plan, sizeof plan);
    }
}

TEST(a_plan_has_whole_periods)
{
    const struct {
        size_t period;
        benchseg_plan wish, plan;
    } cases[] = {
        {10, {0}, {40, 0, 50}},
        {100, {0}, {23, 0, 100}},
        {100, {40, 0, 0}, {40, 0, 56}},
        {10, {0, 0, 33}, {40, 0, 33}},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        benchseg_plan plan = benchseg_plan_complete(
            cases[i].wish, (benchseg_budget){10, 0.024, 0.004, 40, 500, cases[i].period});
        assert_memory_equal(&plan, &cases[i].plan, sizeof plan);
    }
    assert_int_equal(benchseg_common_period(0, 7), 7);
    assert_int_equal(benchseg_common_period(10, 25), 50);
    assert_int_equal(benchseg_common_period(95, 12), 96);
    assert_int_equal(benchseg_common_period(97, 101), 194);
    assert_int_equal(benchseg_common_period(300, 499), 499);
}

typedef struct {
    size_t every, first; /* which requests of the first process cost five times as much */
    size_t shift;        /* of that place, from one process to the next */
    size_t processes;
    bool needs_repeat;
} rare_cost;

/* In how many of 100 tries on a noisy machine the period is this. */
static int times_period_is(size_t period, rare_cost cost)
{
    benchseg_random random = {11};
    double values[2][SIMULATED_VALUES];
    size_t length = SIMULATED_VALUES / cost.processes;
    int times = 0;

    for (int try = 0; try < 100; try++) {
        size_t found;
        simulate(&simulated_machines[3], &random, 1, values);
        for (size_t i = 0; i < SIMULATED_VALUES; i++) {
            bool pays =
                cost.every && (i % length + i / length * cost.shift) % cost.every == cost.first;
            values[0][i] *= pays ? 5e6 : 1e6;
        }
        assert_true(
            benchseg_find_period(values[0], cost.processes, length, cost.needs_repeat, &found));
        times += found == period;
    }
    return times;
}

TEST(noise_has_no_period)
{
    assert_in_range(times_period_is(0, (rare_cost){.processes = 1}), 99, 100);
    assert_in_range(times_period_is(0, (rare_cost){.processes = 2}), 99, 100);
    assert_in_range(times_period_is(0, (rare_cost){.processes = 12}), 99, 100);
    assert_in_range(times_period_is(0, (rare_cost){1000, 2, 0, 4, false}), 99, 100); /* warm-up */
}

TEST(a_period_is_found_wherever_its_count_is_kept)
{
    assert_in_range(times_period_is(2, (rare_cost){2, 1, 0, 1, true}), 95, 100);
    assert_in_range(times_period_is(10, (rare_cost){10, 3, 0, 1, true}), 95, 100);
    assert_in_range(times_period_is(100, (rare_cost){100, 99, 0, 1, true}), 85, 100);
    assert_in_range(times_period_is(20, (rare_cost){20, 19, 7, 4, true}), 95, 100);
}

TEST(a_cost_that_each_process_met_once_gets_the_shortest_period_that_fits)
{
    assert_in_range(times_period_is(94, (rare_cost){100, 93, 0, 4, false}), 95, 100);
    assert_in_range(times_period_is(0, (rare_cost){100, 93, 0, 4, true}), 99, 100);
}

int main(void)
{
    const struct CMUnitTest planning[] = {
        cmocka_unit_test(noise_and_spikes_are_no_warmup),
        cmocka_unit_test(a_warmup_is_found_to_the_request),
        cmocka_unit_test(a_trend_is_no_steady_state),
        cmocka_unit_test(a_plan_fills_the_budget_and_keeps_the_wishes),
        cmocka_unit_test(a_plan_has_whole_periods),
        cmocka_unit_test(noise_has_no_period),
        cmocka_unit_test(a_period_is_found_wherever_its_count_is_kept),
        cmocka_unit_test(a_cost_that_each_process_met_once_gets_the_shortest_period_that_fits),
    };
    return cmocka_run_group_tests(planning, NULL, NULL);
}
