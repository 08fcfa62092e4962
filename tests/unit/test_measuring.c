/* Plans and diagnoses, from requests whose costs are known. */
#include "unit.h"

#include <string.h>

#include "cli/measure/measure.h"
#include "fake_executor.h"

static const benchseg_plan_options automatic = {.warmup = BENCHSEG_ABSENT};

static double five_ms(size_t request)
{
    return (void)request, 5e6;
}
static double two_seconds(size_t request)
{
    return (void)request, 2e9;
}
static double eighty_us(size_t request)
{
    return (void)request, 80e3;
}
static double slow_for_twenty_requests(size_t request)
{
    return request <= 20 ? 3e6 : 1e6;
}
static double ever_slower(size_t request)
{
    return 1e6 + 2e4 * (double)request;
}
static double on_a_machine_that_slows_down(size_t request)
{
    static size_t served;
    return (void)request, served++ < 80 ? 3e6 : 5e6;
}
static double dear_every_fortieth(size_t request)
{
    return request % 40 == 39 ? 60e6 : 3e6;
}

static benchseg_result *measure(fake_script script, benchseg_plan_options options, bool is_counted)
{
    benchseg_result *result;

    benchseg_measure(&fake_executor_new(script, (fake_script){0}, is_counted)->executor, options,
                     &result);
    return result;
}

static void assert_warns(const benchseg_result *result, const char *part)
{
    const char *all = benchseg_list_join(result->warnings, "\n");

    if (!strstr(all, part)) {
        fail_msg("no warning has \"%s\":\n%s", part, all);
    }
}

TEST(a_plan_that_is_given_is_run_as_it_is)
{
    benchseg_result *result = measure((fake_script){five_ms, .segments = 2},
                                      (benchseg_plan_options){3, 7, .warmup = 4}, false);
    const size_t runs[] = {3, 3, 12, 21, 3};

    for (int phase = 0; phase < BENCHSEG_PHASE_COUNT; phase++) {
        assert_int_equal(result->phases[phase].runs.count, runs[phase]);
    }
    assert_int_equal(benchseg_result_segment(result, "label")->runs.count, 42);
    assert_near(benchseg_steady(result, BENCHSEG_WALL_NS).median, 5e6, 0);
    assert_near(result->seconds, 3 * (0.020 + 12 * 0.005), 1e-9);
    assert_string_equal(benchseg_list_join(result->warnings, "\n"), "");
}

TEST(a_plan_that_is_made_fills_the_budget)
{
    benchseg_result *result = measure((fake_script){.wall_ns = five_ms}, automatic, false);

    assert_int_equal(result->plan.processes, 12);
    assert_int_equal(result->plan.warmup, 2);
    assert_near(result->seconds, 4.75, 0.25);
    assert_int_equal(result->shape, BENCHSEG_FLAT);
    assert_string_equal(benchseg_list_join(result->warnings, "\n"), "");
}

TEST(the_warmup_ends_where_the_cost_settles)
{
    benchseg_result *result =
        measure((fake_script){.wall_ns = slow_for_twenty_requests}, automatic, false);

    assert_int_equal(result->shape, BENCHSEG_WARMS_UP);
    assert_int_equal(result->plan.warmup, 20);
    assert_near(benchseg_steady(result, BENCHSEG_WALL_NS).max, 1e6, 0);

    result = measure((fake_script){.wall_ns = slow_for_twenty_requests},
                     (benchseg_plan_options){3, 100, .warmup = 5}, false);
    assert_warns(result, "Try --warmup 20.");
}

TEST(a_change_in_the_machines_speed_is_no_warmup)
{
    benchseg_result *result =
        measure((fake_script){.wall_ns = on_a_machine_that_slows_down}, automatic, false);

    assert_int_equal(result->shape, BENCHSEG_FLAT);
    assert_int_equal(result->plan.warmup, 2);
    assert_int_equal(result->plan.processes, 12);
}

TEST(a_cost_that_keeps_growing_is_no_steady_state)
{
    benchseg_result *result = measure((fake_script){.wall_ns = ever_slower}, automatic, false);

    assert_int_equal(result->shape, BENCHSEG_NEVER_SETTLES);
    assert_warns(result, "There is no steady state");
}

TEST(a_cost_that_comes_round_gets_its_true_weight)
{
    double mean = (60e6 + 39 * 3e6) / 40;

    for (int is_counted = 0; is_counted < 2; is_counted++) {
        benchseg_result *result =
            measure((fake_script){.wall_ns = dear_every_fortieth}, automatic, is_counted);

        assert_int_equal(result->period, 40);
        assert_near(benchseg_steady(result, benchseg_result_main_metric(result).figure).mean, mean,
                    1e-3);
    }
    assert_warns(measure((fake_script){.wall_ns = dear_every_fortieth},
                         (benchseg_plan_options){.runs = 5, .warmup = 2}, true),
                 "Try --runs 40.");
}

TEST(a_slow_script_gets_no_interval_and_is_told_what_it_takes)
{
    benchseg_result *result = measure((fake_script){.wall_ns = two_seconds}, automatic, false);

    assert_int_equal(benchseg_steady(result, BENCHSEG_WALL_NS).count, 4);
    assert_true(isnan(benchseg_steady(result, BENCHSEG_WALL_NS).ci_low));
    assert_warns(result, "Try --processes 5 --runs 2");
    assert_warns(result, "5 s of --time");
}

TEST(a_tiny_script_is_held_against_an_empty_one)
{
    benchseg_result *result = measure((fake_script){.wall_ns = eighty_us}, automatic, false);

    assert_near(result->empty_script_ns, FAKE_EMPTY_SCRIPT_NS, 0);
    assert_warns(result, "so small");
    assert_true(
        isnan(measure((fake_script){.wall_ns = five_ms}, automatic, false)->empty_script_ns));
}

TEST(a_count_with_the_jit_needs_several_processes)
{
    for (size_t processes = 0; processes < 2; processes++) {
        fake_executor *executor = fake_executor_new(
            (fake_script){five_ms, .instructions = dear_every_fortieth}, (fake_script){0}, true);
        benchseg_plan_options options = {
            .warmup = 30, .runs = 12, .processes = processes, .no_timing = true};
        benchseg_result *result;

        executor->executor.blanks->environment.jit = true;
        benchseg_measure(&executor->executor, options, &result);
        assert_int_equal(result->plan.processes, processes ? 1 : 3);
        assert_int_equal(
            strstr(benchseg_list_join(result->warnings, "\n"), "Only one PHP process") != NULL,
            processes);
    }
}

TEST(a_doubtful_status_and_a_notice_are_named)
{
    benchseg_result *result =
        measure((fake_script){five_ms, .http_status = 404, .notice = "Deprecated: x\nmore"},
                automatic, false);

    assert_warns(result, "--accept-status 404");
    assert_warns(result, "standard error: Deprecated: x");
}

TEST(two_sides_share_a_core_only_while_they_are_timed)
{
    fake_script script = {.wall_ns = five_ms};
    fake_executor *timed = fake_executor_new(script, script, false);
    fake_executor *counted = fake_executor_new(script, script, true);
    benchseg_result *results[2];

    benchseg_measure(&timed->executor, automatic, results);
    assert_int_equal(timed->pinned_requests, timed->requests);
    assert_false(timed->is_pinned);

    benchseg_measure(&counted->executor, automatic, results);
    assert_int_equal(counted->requests - counted->pinned_requests, 2 * 3 * (1 + 5 + 5));
    assert_near(benchseg_result_median_time(results[0]), 5e6, 0);
}

static void measure_automatically(void *executor)
{
    benchseg_result *results[2];
    benchseg_measure(executor, automatic, results);
}

TEST(a_failure_returns_and_leaves_no_process)
{
    fake_script script = {.wall_ns = five_ms};
    fake_executor *broken =
        fake_executor_new(script, (fake_script){five_ms, .failing_request = 9}, false);

    assert_string_equal(benchseg_attempt(measure_automatically, broken), "request 9 failed");
    assert_false(broken->processes[0].is_alive || broken->processes[1].is_alive);
    assert_null(benchseg_attempt(measure_automatically, fake_executor_new(script, script, false)));
}

TEST(the_command_knows_each_metric_by_the_name_and_unit_of_the_extension)
{
    for (int metric = 0; metric < BENCHSEG_METRIC_COUNT; metric++) {
        assert_string_equal(benchseg_metric_of(metric).name, benchseg_metric_names[metric]);
        assert_int_equal(benchseg_metric_of(metric).unit,
                         benchseg_metric_unit(benchseg_metric_names[metric]));
    }
}

int main(void)
{
    const struct CMUnitTest measuring[] = {
        cmocka_unit_test(a_plan_that_is_given_is_run_as_it_is),
        cmocka_unit_test(a_plan_that_is_made_fills_the_budget),
        cmocka_unit_test(the_warmup_ends_where_the_cost_settles),
        cmocka_unit_test(a_change_in_the_machines_speed_is_no_warmup),
        cmocka_unit_test(a_cost_that_keeps_growing_is_no_steady_state),
        cmocka_unit_test(a_cost_that_comes_round_gets_its_true_weight),
        cmocka_unit_test(a_slow_script_gets_no_interval_and_is_told_what_it_takes),
        cmocka_unit_test(a_tiny_script_is_held_against_an_empty_one),
        cmocka_unit_test(a_count_with_the_jit_needs_several_processes),
        cmocka_unit_test(a_doubtful_status_and_a_notice_are_named),
        cmocka_unit_test(two_sides_share_a_core_only_while_they_are_timed),
        cmocka_unit_test(a_failure_returns_and_leaves_no_process),
        cmocka_unit_test(the_command_knows_each_metric_by_the_name_and_unit_of_the_extension),
    };
    return cmocka_run_group_tests(measuring, NULL, NULL);
}
