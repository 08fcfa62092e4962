/* Verdicts, from two scripts whose costs are known. */
#include "unit.h"

#include <string.h>

#include "cli/judging/caveats.h"
#include "cli/judging/result_comparison.h"
#include "cli/measure/measure.h"
#include "fake_executor.h"

static double five_ms(size_t request)
{
    return (void)request, 5e6;
}
static double two_percent_more(size_t request)
{
    return (void)request, 5.1e6;
}
static double a_trifle_more(size_t request)
{
    return (void)request, 5.001e6;
}
static double four_ms(size_t request)
{
    return (void)request, 4e6;
}
static double six_ms(size_t request)
{
    return (void)request, 6e6;
}
static double dear_every_twentieth(size_t request)
{
    return request % 20 == 19 ? 55e6 : 5e6;
}
static double more_and_dear_every_twentieth(size_t request)
{
    return dear_every_twentieth(request) + 0.1e6;
}
static double dear_at_another_place(size_t request)
{
    return dear_every_twentieth(request + 7);
}
static double dear_every_hundredth(size_t request)
{
    return request % 100 == 99 ? 305e6 : 5e6;
}
static double cached_but_dear_to_fill(size_t request)
{
    return request % 20 == 19 ? 80e6 : 2e6;
}

static benchseg_comparison *compare_as_planned(fake_script a, fake_script b, bool is_counted,
                                               benchseg_plan_options plan)
{
    benchseg_result *results[2];

    benchseg_measure(&fake_executor_new(a, b, is_counted)->executor, plan, results);
    benchseg_comparison *comparison =
        benchseg_compare(results[0], results[1], (benchseg_comparison_terms){.in_turns = true});
    benchseg_add_caveats(comparison, false);
    return comparison;
}

static benchseg_comparison *compare(fake_script a, fake_script b, bool is_counted)
{
    return compare_as_planned(a, b, is_counted, (benchseg_plan_options){.warmup = BENCHSEG_ABSENT});
}

#define SCRIPT(costs) ((fake_script){.wall_ns = (costs)})

#define assert_verdict(comparison, expected, ground)                                               \
    do {                                                                                           \
        const benchseg_comparison *found = (comparison);                                           \
        assert_string_equal(benchseg_verdict_names[benchseg_comparison_outcome(found)->verdict],   \
                            expected);                                                             \
        assert_int_equal(found->decided_by, ground);                                               \
    } while (0)

TEST(a_change_is_held_against_the_threshold)
{
    for (int is_counted = 0; is_counted < 2; is_counted++) {
        benchseg_comparison *worse = compare(SCRIPT(five_ms), SCRIPT(two_percent_more), is_counted);

        assert_verdict(worse, "worse", BENCHSEG_BY_TYPICAL);
        assert_near(benchseg_comparison_outcome(worse)->typical.change.percent, 2, 1e-9);
        assert_verdict(compare(SCRIPT(five_ms), SCRIPT(four_ms), is_counted), "better",
                       BENCHSEG_BY_TYPICAL);
        assert_verdict(compare(SCRIPT(five_ms), SCRIPT(a_trifle_more), is_counted), "same",
                       BENCHSEG_BY_TYPICAL);
    }
}

TEST(a_threshold_of_200_percent_is_a_factor_of_three_either_way)
{
    assert_int_equal(benchseg_judge((benchseg_change){-99, -99.5, -98, true}, 200),
                     BENCHSEG_BETTER);
    assert_int_equal(benchseg_judge((benchseg_change){-60, -70, -50, true}, 200),
                     BENCHSEG_INCONCLUSIVE);
    assert_int_equal(benchseg_judge((benchseg_change){-60, -65, -55, true}, 200), BENCHSEG_SAME);
    assert_int_equal(benchseg_judge((benchseg_change){190, 185, 195, true}, 200), BENCHSEG_SAME);
}

TEST(a_small_change_in_every_request_does_not_hide_a_large_one_in_a_few)
{
    for (int is_counted = 0; is_counted < 2; is_counted++) {
        fake_script both = SCRIPT(more_and_dear_every_twentieth);
        benchseg_comparison *worse = compare(SCRIPT(five_ms), both, is_counted);
        const benchseg_metric_change *outcome = benchseg_comparison_outcome(worse);

        assert_verdict(worse, "worse", BENCHSEG_BY_MEAN);
        assert_int_equal(worse->functions_of, BENCHSEG_OF_MEAN);
        assert_near(benchseg_deciding_estimate(outcome)->change.percent, 52, 1e-6);
        assert_verdict(compare(SCRIPT(dear_every_twentieth), both, is_counted), "worse",
                       BENCHSEG_BY_TYPICAL);
    }
}

TEST(a_rare_cost_counts_unless_both_sides_pay_it)
{
    for (int is_counted = 0; is_counted < 2; is_counted++) {
        benchseg_comparison *worse =
            compare(SCRIPT(five_ms), SCRIPT(dear_every_twentieth), is_counted);

        assert_verdict(worse, "worse", BENCHSEG_BY_MEAN);
        assert_near(benchseg_comparison_outcome(worse)->mean->change.percent, 50, 1e-6);
        assert_verdict(compare(SCRIPT(five_ms), SCRIPT(cached_but_dear_to_fill), is_counted),
                       "worse", BENCHSEG_BY_MEAN);
        assert_verdict(
            compare(SCRIPT(dear_every_twentieth), SCRIPT(dear_at_another_place), is_counted),
            "same", BENCHSEG_BY_TYPICAL);
    }
}

TEST(a_cost_beyond_the_end_of_the_usual_process_is_found)
{
    benchseg_plan_options plan = {.seconds = 20, .warmup = BENCHSEG_ABSENT};
    benchseg_comparison *worse =
        compare_as_planned(SCRIPT(five_ms), SCRIPT(dear_every_hundredth), false, plan);

    assert_verdict(worse, "worse", BENCHSEG_BY_MEAN);
    assert_near(benchseg_comparison_outcome(worse)->mean->change.percent, 60, 3);
}

TEST(five_counted_requests_do_not_vouch_for_the_twentieth)
{
    benchseg_plan_options short_plan = {.runs = 5, .warmup = 2};

    assert_verdict(compare_as_planned(SCRIPT(dear_every_twentieth), SCRIPT(dear_every_twentieth),
                                      true, short_plan),
                   "inconclusive", BENCHSEG_BY_PERIOD);
}

TEST(a_cost_that_each_process_met_once_may_be_on_both_sides)
{
    benchseg_plan_options plan = {.processes = 6, .runs = 15, .warmup = 2};
    fake_script seen = SCRIPT(dear_at_another_place);
    fake_script unseen = SCRIPT(dear_every_twentieth);
    benchseg_comparison *worse = compare_as_planned(unseen, seen, false, plan);

    assert_verdict(worse, "worse", BENCHSEG_BY_MEAN);
    assert_non_null(strstr(benchseg_list_join(worse->caveats, ""), "A may have one too"));
    assert_verdict(compare_as_planned(seen, unseen, false, plan), "inconclusive",
                   BENCHSEG_BY_PERIOD);
    assert_int_equal(compare(SCRIPT(five_ms), seen, false)->caveats.count, 0);
}

TEST(fewer_instructions_that_take_longer_are_worse)
{
    assert_verdict(compare(SCRIPT(five_ms), (fake_script){six_ms, .instructions = four_ms}, true),
                   "worse", BENCHSEG_BY_TIME);
    assert_verdict(
        compare(SCRIPT(five_ms), (fake_script){two_percent_more, .instructions = four_ms}, true),
        "better", BENCHSEG_BY_TYPICAL);
}

TEST(a_side_that_does_other_work_is_not_better)
{
    fake_script page = {five_ms, .output_bytes = 20000};

    assert_verdict(
        compare(page, (fake_script){four_ms, .output_bytes = 20000, .http_status = 302}, false),
        "inconclusive", BENCHSEG_BY_STATUS);
    assert_verdict(compare(page, (fake_script){four_ms, .output_bytes = 300}, false),
                   "inconclusive", BENCHSEG_BY_OUTPUT);
    assert_verdict(compare(page, (fake_script){six_ms, .output_bytes = 300}, false), "worse",
                   BENCHSEG_BY_TYPICAL);
}

TEST(sides_that_refill_a_shared_cache_are_measured_apart)
{
    fake_script sharing = {five_ms, .refill_ns = 20e6};

    for (int is_counted = 0; is_counted < 2; is_counted++) {
        benchseg_comparison *same = compare(sharing, sharing, is_counted);

        assert_verdict(same, "same", BENCHSEG_BY_TYPICAL);
        assert_near(benchseg_comparison_outcome(same)->mean->sides.b, 5e6, 0);
        assert_non_null(strstr(benchseg_list_join(same->warnings, "\n"), "disturb each other"));
        assert_verdict(compare(sharing, SCRIPT(two_percent_more), is_counted), "worse",
                       BENCHSEG_BY_TYPICAL);
        assert_int_equal(compare(SCRIPT(five_ms), SCRIPT(five_ms), is_counted)->warnings.count, 0);
    }
}

int main(void)
{
    const struct CMUnitTest verdicts[] = {
        cmocka_unit_test(a_change_is_held_against_the_threshold),
        cmocka_unit_test(sides_that_refill_a_shared_cache_are_measured_apart),
        cmocka_unit_test(a_threshold_of_200_percent_is_a_factor_of_three_either_way),
        cmocka_unit_test(a_small_change_in_every_request_does_not_hide_a_large_one_in_a_few),
        cmocka_unit_test(a_rare_cost_counts_unless_both_sides_pay_it),
        cmocka_unit_test(a_cost_beyond_the_end_of_the_usual_process_is_found),
        cmocka_unit_test(five_counted_requests_do_not_vouch_for_the_twentieth),
        cmocka_unit_test(a_cost_that_each_process_met_once_may_be_on_both_sides),
        cmocka_unit_test(fewer_instructions_that_take_longer_are_worse),
        cmocka_unit_test(a_side_that_does_other_work_is_not_better),
    };
    return cmocka_run_group_tests(verdicts, NULL, NULL);
}
