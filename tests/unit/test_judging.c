/* What passes and what fails, from results whose costs are known. */
#include "unit.h"

#include "cli/judging/bisection.h"
#include "cli/judging/conditions.h"
#include "cli/judging/gate/gate.h"
#include "cli/measure/measure.h"
#include "fake_executor.h"

static double five_ms(size_t request)
{
    return (void)request, 5e6;
}
static double six_ms(size_t request)
{
    return (void)request, 6e6;
}
static double dear_every_tenth(size_t request)
{
    return request % 10 == 9 ? 50e6 : 5e6;
}

static benchseg_scenario scenario_by(benchseg_method method)
{
    return (benchseg_scenario){.method = method};
}

/* `before` may be NULL. */
static benchseg_outcome outcome_of(const benchseg_scenario *scenario, double (*before)(size_t),
                                   double (*after)(size_t))
{
    fake_executor *fake =
        fake_executor_new((fake_script){.wall_ns = after}, (fake_script){.wall_ns = before},
                          scenario->method == BENCHSEG_BY_CALLGRIND);
    benchseg_result *results[2] = {0};

    benchseg_measure(&fake->executor, (benchseg_plan_options){.warmup = BENCHSEG_ABSENT}, results);
    benchseg_outcome outcome = benchseg_outcome_of(
        scenario, results[1], results[0], (benchseg_comparison_terms){.in_turns = before != NULL});

    benchseg_apply_gate(&outcome, BENCHSEG_FOR_ANY_WORSE);
    return outcome;
}

TEST(only_a_worse_scenario_is_measured_again)
{
    benchseg_scenario timed = scenario_by(BENCHSEG_BY_CLOCK);
    benchseg_outcome worse = outcome_of(&timed, five_ms, six_ms);
    benchseg_outcome better = outcome_of(&timed, six_ms, five_ms);

    assert_false(benchseg_has_passed(&worse));
    assert_true(benchseg_needs_second_look(&worse, false));
    assert_true(benchseg_has_passed(&better));
    assert_false(benchseg_needs_second_look(&better, false));
}

TEST(a_time_has_to_be_worse_twice)
{
    benchseg_scenario timed = scenario_by(BENCHSEG_BY_CLOCK);
    benchseg_outcome worse = outcome_of(&timed, five_ms, six_ms);
    benchseg_outcome once = benchseg_after_second_look(worse, outcome_of(&timed, five_ms, five_ms));
    benchseg_outcome twice = benchseg_after_second_look(worse, worse);

    assert_true(benchseg_has_passed(&once));
    assert_int_equal(once.notes.count, 1);
    assert_false(benchseg_has_passed(&twice));
}

TEST(instructions_are_worse_at_the_first_look)
{
    benchseg_scenario counted = scenario_by(BENCHSEG_BY_CALLGRIND);
    benchseg_outcome second = outcome_of(&counted, five_ms, five_ms);
    benchseg_outcome final =
        benchseg_after_second_look(outcome_of(&counted, five_ms, six_ms), second);

    assert_false(benchseg_has_passed(&final));
    assert_ptr_equal(benchseg_explaining(&final), second.comparison);
}

TEST(a_failure_beside_other_scenarios_is_tried_alone)
{
    benchseg_scenario counts = scenario_by(BENCHSEG_BY_COUNTS);
    benchseg_outcome failed = {.scenario = &counts, .error = "the database is locked"};
    benchseg_outcome alone =
        benchseg_after_second_look(failed, (benchseg_outcome){.scenario = &counts});

    assert_true(benchseg_needs_second_look(&failed, true));
    assert_false(benchseg_needs_second_look(&failed, false));
    assert_true(benchseg_has_passed(&alone));
    assert_non_null(strstr(alone.notes.items[0], "the database is locked"));
}

static benchseg_outcome within(const char *metric, double limit, double (*costs)(size_t))
{
    benchseg_scenario *timed = benchseg_allocate(1, sizeof *timed);

    *timed = scenario_by(BENCHSEG_BY_CLOCK);
    BENCHSEG_APPEND(timed->budgets, (benchseg_cost_budget){metric, limit});
    benchseg_outcome outcome = outcome_of(timed, NULL, costs);

    benchseg_apply_budgets(&outcome, BENCHSEG_BY_CLOCK, outcome.result);
    benchseg_apply_gate(&outcome, BENCHSEG_FOR_A_REVIEWER);
    return outcome;
}

TEST(a_budget_for_time_holds_in_the_typical_request)
{
    benchseg_outcome at_limit = within("wall_ns", 5e6, dear_every_tenth);
    benchseg_outcome over = within("wall_ns", 5e6, six_ms);

    assert_true(benchseg_has_passed(&at_limit));
    assert_false(benchseg_has_passed(&over));
    assert_near(over.budgets.items[0].actual, 6e6, 0);
}

TEST(a_budget_that_was_not_measured_does_not_pass)
{
    assert_string_equal(within("counters.cycles", 1e9, five_ms).error,
                        "counters.cycles was not measured, so its budget cannot be checked");
}

TEST(a_budget_is_measured_in_a_way_that_has_its_metric)
{
    static const struct {
        const char *metric;
        benchseg_method method;
    } cases[] = {{"sql_queries", BENCHSEG_BY_COUNTS},
                 {"peak_memory_bytes", BENCHSEG_BY_COUNTS},
                 {"wall_ns", BENCHSEG_BY_CLOCK},
                 {"instructions", BENCHSEG_BY_INSTRUCTIONS}};
    benchseg_scenario counts = scenario_by(BENCHSEG_BY_COUNTS);

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        assert_int_equal(
            benchseg_method_for_budget(&counts, (benchseg_cost_budget){cases[i].metric, 1}),
            cases[i].method);
    }
}

TEST(a_script_is_measured_as_the_saved_side_was)
{
    benchseg_scenario counted = scenario_by(BENCHSEG_BY_CALLGRIND);
    benchseg_scenario unsaid = scenario_by(BENCHSEG_BY_CLOCK);
    benchseg_result *saved[] = {outcome_of(&counted, NULL, five_ms).result, NULL};

    benchseg_follow_saved_sides(&unsaid, saved, (const char *[]){"a.json", "b.php"});
    assert_int_equal(unsaid.method, BENCHSEG_BY_CALLGRIND);
}

static void compare_timed_with_counted(void *scenario)
{
    benchseg_scenario timed = scenario_by(BENCHSEG_BY_CLOCK);
    benchseg_result *saved[] = {outcome_of(&timed, NULL, five_ms).result, NULL};

    benchseg_follow_saved_sides(scenario, saved, (const char *[]){"a.json", "b.php"});
}

TEST(a_saved_side_of_another_method_is_refused)
{
    benchseg_scenario counted = scenario_by(BENCHSEG_BY_CALLGRIND);

    assert_string_equal(benchseg_attempt(compare_timed_with_counted, &counted),
                        "a.json was measured by the clock, and the other side "
                        "with --callgrind; measure it again in the same way");
}

TEST(a_commit_goes_by_its_verdict_unless_that_is_unsure)
{
    assert_int_equal(benchseg_judge_commit(BENCHSEG_WORSE, 0.1, false), BENCHSEG_BAD_COMMIT);
    assert_int_equal(benchseg_judge_commit(BENCHSEG_SAME, 0.9, false), BENCHSEG_GOOD_COMMIT);
    assert_int_equal(benchseg_judge_commit(BENCHSEG_INCONCLUSIVE, 0.6, false), BENCHSEG_BAD_COMMIT);
    assert_int_equal(benchseg_judge_commit(BENCHSEG_WORSE, 0.4, true), BENCHSEG_GOOD_COMMIT);
}

/* Each commit is a letter: good, bad or skipped. */
static benchseg_commit_test test_commit(void *commits, size_t commit)
{
    char letter = ((const char *)commits)[commit];

    return letter == 'g'   ? BENCHSEG_GOOD_COMMIT
           : letter == 'b' ? BENCHSEG_BAD_COMMIT
                           : BENCHSEG_SKIPPED_COMMIT;
}

TEST(bisecting_goes_around_commits_that_cannot_be_measured)
{
    benchseg_bracket exact = benchseg_bisect((benchseg_bracket){0, 9}, test_commit, "ggsssggbbb");
    benchseg_bracket blurred = benchseg_bisect((benchseg_bracket){0, 9}, test_commit, "gggssssbbb");

    assert_true(exact.good == 6 && exact.bad == 7);
    assert_true(blurred.good == 2 && blurred.bad == 7);
}

int main(void)
{
    const struct CMUnitTest judging[] = {
        cmocka_unit_test(only_a_worse_scenario_is_measured_again),
        cmocka_unit_test(a_time_has_to_be_worse_twice),
        cmocka_unit_test(instructions_are_worse_at_the_first_look),
        cmocka_unit_test(a_failure_beside_other_scenarios_is_tried_alone),
        cmocka_unit_test(a_budget_for_time_holds_in_the_typical_request),
        cmocka_unit_test(a_budget_that_was_not_measured_does_not_pass),
        cmocka_unit_test(a_budget_is_measured_in_a_way_that_has_its_metric),
        cmocka_unit_test(a_script_is_measured_as_the_saved_side_was),
        cmocka_unit_test(a_saved_side_of_another_method_is_refused),
        cmocka_unit_test(a_commit_goes_by_its_verdict_unless_that_is_unsure),
        cmocka_unit_test(bisecting_goes_around_commits_that_cannot_be_measured),
    };
    return cmocka_run_group_tests(judging, NULL, NULL);
}
