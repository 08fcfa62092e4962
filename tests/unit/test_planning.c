#include "unit.h"

#include "core/plan.h"
#include "core/warmup.h"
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
        wish, (benchseg_budget){10, 0.02 + request_seconds, request_seconds, 40, 500});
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

int main(void)
{
    const struct CMUnitTest planning[] = {
        cmocka_unit_test(noise_and_spikes_are_no_warmup),
        cmocka_unit_test(a_warmup_is_found_to_the_request),
        cmocka_unit_test(a_trend_is_no_steady_state),
        cmocka_unit_test(a_plan_fills_the_budget_and_keeps_the_wishes),
    };
    return cmocka_run_group_tests(planning, NULL, NULL);
}
