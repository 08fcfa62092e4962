#include "unit.h"

#include <string.h>

#include "cli/judging/caveats.h"
#include "cli/judging/result_comparison.h"
#include "cli/measure/job_measure.h"
#include "core/util/random.h"
#include "fake_executor.h"

enum {
    JOBS = 2000
};

static benchseg_random dice;

/* As a packed PHP array, which doubles. */
static double array_of(double items)
{
    return 16 * exp2(ceil(log2(fmax(items, 8))));
}

static double steady_leak(size_t job)
{
    return 192 * (double)job + array_of((double)job);
}

static double full_cache(size_t job)
{
    return 1000 * fmin((double)job, 0.7 * JOBS);
}

static double cache_of_random_keys(size_t job)
{
    return 1e6 * (1 - exp(-(double)job / JOBS));
}

static double flushed_buffer(size_t job)
{
    return 500 * (double)(job % 300);
}

static double last_message(size_t job)
{
    (void)job;
    return 1e5 * benchseg_random_fraction(&dice);
}

static double leak_beneath_noise(size_t job)
{
    return steady_leak(job) + last_message(job);
}

static double nothing(size_t job)
{
    (void)job;
    return 0;
}

static benchseg_leak leak_of(double (*held_bytes)(size_t job), size_t jobs)
{
    double held[JOBS];

    for (size_t job = 0; job < jobs; job++) {
        held[job] = held_bytes(job);
    }
    return benchseg_find_leak(held, jobs);
}

TEST(a_leak_is_found_among_few_jobs_and_many)
{
    for (size_t jobs = BENCHSEG_LEAST_JOBS_FOR_A_LEAK; jobs <= JOBS; jobs++) {
        benchseg_leak leak = leak_of(steady_leak, jobs);

        assert_near(leak.estimate, 192 + 16, 20);
        assert_true(leak.ci_low >= 190 && leak.ci_low <= 192 + 16 && leak.ci_high >= leak.estimate);
    }
    assert_true(isnan(leak_of(steady_leak, BENCHSEG_LEAST_JOBS_FOR_A_LEAK - 1).estimate));
    assert_near(leak_of(leak_beneath_noise, JOBS).estimate, 192 + 16, 25);
}

TEST(what_levels_off_or_comes_back_is_no_leak)
{
    int alarms = 0;

    assert_near(leak_of(full_cache, JOBS).estimate, 0, 0);
    assert_false(benchseg_is_a_leak(leak_of(cache_of_random_keys, JOBS)));
    assert_false(benchseg_is_a_leak(leak_of(flushed_buffer, JOBS)));
    for (int i = 0; i < 1000; i++) {
        alarms += benchseg_is_a_leak(leak_of(last_message, 17 + (size_t)i));
    }
    assert_in_range(alarms, 0, 2);
}

static const char *every_tenth_is_rare(size_t job)
{
    return job % 10 == 9 ? "rare" : "common";
}

static double noisy(double ns)
{
    return ns * (1 + 0.01 * benchseg_random_fraction(&dice));
}

/* The rare label warms up for long after the other has. */
static double warming(size_t job)
{
    return noisy(job % 10 != 9 ? 1e5 : job < 200 ? 9e5 : 3e5);
}

static double slower_rare_jobs(size_t job)
{
    return warming(job) * (job % 10 == 9 ? 1.2 : 1);
}

static bool a_third_fails(size_t job)
{
    return job % 3 == 0;
}

static fake_script worker(double (*wall_ns)(size_t), double (*held_bytes)(size_t))
{
    return (fake_script){
        .wall_ns = wall_ns, .label = every_tenth_is_rare, .held_bytes = held_bytes};
}

static benchseg_comparison *measure(fake_script a, fake_script b, benchseg_result **results)
{
    benchseg_measure_jobs(&fake_executor_new(a, b, false)->executor,
                          (benchseg_plan_options){.warmup = BENCHSEG_ABSENT}, results);
    if (!b.wall_ns) {
        return NULL;
    }
    benchseg_comparison *comparison =
        benchseg_compare(results[0], results[1], (benchseg_comparison_terms){.in_turns = true});

    benchseg_add_caveats(comparison, false);
    return comparison;
}

TEST(each_label_has_a_warmup_of_its_own)
{
    benchseg_result *result;

    measure(worker(warming, nothing), (fake_script){0}, &result);
    const benchseg_run_group *rare = benchseg_result_segment(result, "rare");

    assert_int_equal(result->plan.warmup, 20);
    assert_true(benchseg_group_summary(rare, "wall_ns").figures.max < 4e5);
    assert_int_equal(benchseg_result_segment(result, "common")->runs.count,
                     result->plan.processes * (900 - 3));
    assert_true(result->seconds < 5);
}

/* The common label, which comes first, warms up for long after the other has. */
static double common_warms_slowly(size_t job)
{
    return noisy(job % 10 != 9 && job < 200 ? 9e5 : 3e5);
}

TEST(labels_are_in_the_order_of_their_first_jobs)
{
    benchseg_result *result;

    measure(worker(common_warms_slowly, nothing), (fake_script){0}, &result);
    assert_int_equal(result->segments.count, 2);
    assert_string_equal(result->segments.items[0].label, "common");
}

TEST(the_label_that_fares_worst_decides)
{
    benchseg_result *results[2];
    benchseg_comparison *slower =
        measure(worker(warming, nothing), worker(slower_rare_jobs, nothing), results);

    assert_string_equal(slower->label, "rare");
    assert_int_equal(benchseg_comparison_outcome(slower)->verdict, BENCHSEG_WORSE);
    assert_near(benchseg_comparison_outcome(slower)->typical.change.percent, 20, 0.5);

    benchseg_comparison *same =
        measure(worker(warming, steady_leak), worker(warming, steady_leak), results);
    assert_int_equal(benchseg_comparison_outcome(same)->verdict, BENCHSEG_SAME);
}

TEST(a_new_leak_outweighs_a_gain_in_time)
{
    benchseg_result *results[2];
    benchseg_comparison *comparison =
        measure(worker(slower_rare_jobs, nothing), worker(warming, steady_leak), results);

    assert_string_equal(comparison->metric, BENCHSEG_LEAK_METRIC);
    assert_int_equal(benchseg_comparison_outcome(comparison)->verdict, BENCHSEG_WORSE);
}

static const char *every_tenth_is_new(size_t job)
{
    return job % 10 == 9 ? "new" : "common";
}

TEST(a_label_that_only_b_has_may_leave_no_files_open)
{
    benchseg_result *results[2];
    fake_script with_new_jobs = worker(warming, nothing);

    with_new_jobs.label = every_tenth_is_new;
    measure(worker(warming, nothing), with_new_jobs, results);
    BENCHSEG_EACH (benchseg_label_leak, leak, results[1]->leaks) {
        leak->files =
            strcmp(leak->label, "new") == 0 ? (benchseg_leak){100, 100, 100} : leak->files;
    }
    benchseg_comparison *comparison =
        benchseg_compare(results[0], results[1], (benchseg_comparison_terms){.in_turns = true});

    assert_string_equal(comparison->label, "new");
    assert_string_equal(comparison->metric, BENCHSEG_FILE_LEAK_METRIC);
    assert_int_equal(benchseg_comparison_outcome(comparison)->verdict, BENCHSEG_WORSE);
}

static double rare_jobs_keep_3_kb(size_t job)
{
    return 3000 * floor((double)(job + 1) / 10);
}

static double library_cache_of_2_mb(size_t job)
{
    return fmin(rare_jobs_keep_3_kb(job), 2e6);
}

static benchseg_leak leak_outside_heap(double (*outside_bytes)(size_t), size_t jobs,
                                       const char *label)
{
    benchseg_result *result;
    fake_script script = worker(warming, nothing);

    script.outside_bytes = outside_bytes;
    script.jobs = jobs;
    measure(script, (fake_script){0}, &result);
    return benchseg_result_leak(result, label).outside_heap;
}

TEST(growth_outside_the_heap_is_a_leak_once_it_exceeds_a_cache)
{
    benchseg_leak too_early = leak_outside_heap(rare_jobs_keep_3_kb, 4000, "rare");

    assert_near(too_early.estimate, 3000, 1);
    assert_false(benchseg_is_a_leak(too_early));
    assert_near(leak_outside_heap(rare_jobs_keep_3_kb, 0, "rare").ci_low, 3000, 1);
    assert_near(leak_outside_heap(rare_jobs_keep_3_kb, 0, "common").estimate, 0, 0);
    assert_near(leak_outside_heap(library_cache_of_2_mb, 0, "rare").estimate, 0, 0);
    assert_true(isnan(leak_outside_heap(NULL, 0, "rare").estimate));
}

TEST(jobs_that_fail_leave_no_verdict)
{
    benchseg_result *results[2];
    fake_script failing = worker(warming, nothing);

    failing.fails = a_third_fails;
    assert_int_equal(measure(worker(slower_rare_jobs, nothing), failing, results)->decided_by,
                     BENCHSEG_BY_STATUS);
}

TEST(a_worker_that_runs_out_is_waited_for_only_twice)
{
    benchseg_result *result;
    fake_script brief = worker(warming, nothing);

    brief.jobs = 100;
    measure(brief, (fake_script){0}, &result);
    assert_int_equal(result->plan.runs, 100);
    assert_true(result->plan.processes >= 2 && result->seconds < 7);
    assert_non_null(strstr(result->warnings.items[0], "finished no job"));
}

int main(void)
{
    const struct CMUnitTest jobs[] = {
        cmocka_unit_test(a_leak_is_found_among_few_jobs_and_many),
        cmocka_unit_test(what_levels_off_or_comes_back_is_no_leak),
        cmocka_unit_test(each_label_has_a_warmup_of_its_own),
        cmocka_unit_test(labels_are_in_the_order_of_their_first_jobs),
        cmocka_unit_test(the_label_that_fares_worst_decides),
        cmocka_unit_test(a_new_leak_outweighs_a_gain_in_time),
        cmocka_unit_test(a_label_that_only_b_has_may_leave_no_files_open),
        cmocka_unit_test(growth_outside_the_heap_is_a_leak_once_it_exceeds_a_cache),
        cmocka_unit_test(jobs_that_fail_leave_no_verdict),
        cmocka_unit_test(a_worker_that_runs_out_is_waited_for_only_twice),
    };
    return cmocka_run_group_tests(jobs, NULL, NULL);
}
