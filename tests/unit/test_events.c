#include "unit.h"

#include <linux/perf_event.h>
#include <string.h>

#include "core/runs/events.h"
#include "core/util/absent.h"
#include "platform/counter.h"

#define HARDWARE(name)                                                                             \
    {                                                                                              \
        PERF_TYPE_HARDWARE, PERF_COUNT_HW_##name                                                   \
    }
#define SOFTWARE(name)                                                                             \
    {                                                                                              \
        PERF_TYPE_SOFTWARE, PERF_COUNT_SW_##name                                                   \
    }
#define MISSES(cache, operation)                                                                   \
    {                                                                                              \
        PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_##cache |                                          \
                                PERF_COUNT_HW_CACHE_OP_##operation << 8 |                          \
                                PERF_COUNT_HW_CACHE_RESULT_MISS << 16                              \
    }

TEST(codes_are_those_of_the_kernels_header)
{
    const benchseg_event expected[] = {
        {"cycles", 0, 1, {HARDWARE(CPU_CYCLES)}},
        {"instructions", 0, 1, {HARDWARE(INSTRUCTIONS)}},
        {"branches", 0, 1, {HARDWARE(BRANCH_INSTRUCTIONS)}},
        {"branch-misses", 0, 1, {HARDWARE(BRANCH_MISSES)}},
        {"cache-misses", 0, 1, {HARDWARE(CACHE_MISSES)}},
        {"LLC-store-misses", 0, 1, {MISSES(LL, WRITE)}},
        {"L1-icache-load-misses", 0, 1, {MISSES(L1I, READ)}},
        {"L1-icache-prefetch-misses", 0, 1, {MISSES(L1I, PREFETCH)}},
        {"L1-dcache-load-misses", 0, 1, {MISSES(L1D, READ)}},
        {"L1-dcache-store-misses", 0, 1, {MISSES(L1D, WRITE)}},
        {"L1-dcache-prefetch-misses", 0, 1, {MISSES(L1D, PREFETCH)}},
        {"iTLB-load-misses", 0, 1, {MISSES(ITLB, READ)}},
        {"dTLB-load-misses", 0, 1, {MISSES(DTLB, READ)}},
        {"dTLB-store-misses", 0, 1, {MISSES(DTLB, WRITE)}},
        {"dTLB-prefetch-misses", 0, 1, {MISSES(DTLB, PREFETCH)}},
        {"cpu-clock", 0, 1, {SOFTWARE(CPU_CLOCK)}},
        {"task-clock", 0, 1, {SOFTWARE(TASK_CLOCK)}},
        {"page-faults", 0, 1, {SOFTWARE(PAGE_FAULTS)}},
        {"cpu-migrations", 0, 1, {SOFTWARE(CPU_MIGRATIONS)}},
        {"L1-icache-misses", 0, 2, {MISSES(L1I, READ), MISSES(L1I, PREFETCH)}},
        {"L1-dcache-misses", 0, 3, {MISSES(L1D, READ), MISSES(L1D, WRITE), MISSES(L1D, PREFETCH)}},
        {"iTLB-misses", 0, 1, {MISSES(ITLB, READ)}},
        {"dTLB-misses", 0, 3, {MISSES(DTLB, READ), MISSES(DTLB, WRITE), MISSES(DTLB, PREFETCH)}},
        {"r00c5", 0, 1, {{PERF_TYPE_RAW, 0xc5}}},
        {"0x5300c5", 0, 1, {{PERF_TYPE_RAW, 0x5300c5}}},
    };
    for (const benchseg_event *want = expected; want < expected + BENCHSEG_COUNT_OF(expected);
         want++) {
        benchseg_event event;
        assert_true(benchseg_event_parse(&event, want->name, strlen(want->name)));
        assert_int_equal(event.member_count, want->member_count);
        for (size_t i = 0; i < event.member_count; i++) {
            assert_int_equal(event.members[i].type, want->members[i].type);
            assert_int_equal(event.members[i].config, want->members[i].config);
        }
    }
}

TEST(malformed_raw_codes_are_refused)
{
    const char *names[] = {"", "r", "0x", "c5", "rc5g", "r-1", "r0x5", "r11112222333344445"};
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(names); i++) {
        benchseg_event event;
        assert_false(benchseg_event_parse(&event, names[i], strlen(names[i])));
    }
}

TEST(a_multiplexed_count_is_scaled_by_its_own_stretch)
{
    benchseg_event_reading start = {1000, 500, 500};

    assert_int_equal(benchseg_event_count((benchseg_event_reading){1300, 900, 900}, start), 300);
    assert_int_equal(benchseg_event_count((benchseg_event_reading){1300, 900, 600}, start), 1200);
    assert_int_equal(benchseg_event_count((benchseg_event_reading){1000, 900, 500}, start),
                     BENCHSEG_ABSENT);
}

TEST(a_hybrid_cpu_gets_a_code_for_each_kind_of_core)
{
    benchseg_core_kinds kinds = benchseg_core_kinds_in("event_sources");
    benchseg_event_code cycles = {PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES};
    benchseg_event_code codes[BENCHSEG_MAX_CORE_KINDS];

    assert_int_equal(benchseg_event_codes_by_core(cycles, kinds, codes), 2);
    assert_int_equal(codes[0].config, cycles.config | 4ULL << PERF_PMU_TYPE_SHIFT);
    assert_int_equal(codes[1].config, cycles.config | 10ULL << PERF_PMU_TYPE_SHIFT);
    assert_int_equal(
        benchseg_event_codes_by_core((benchseg_event_code){PERF_TYPE_RAW, 0xc5}, kinds, codes), 1);
    assert_int_equal(benchseg_event_codes_by_core(cycles, benchseg_core_kinds_in("."), codes), 1);
    assert_int_equal(codes[0].config, cycles.config);
}

TEST(the_kinds_of_core_add_up_to_a_count_that_is_no_estimate)
{
    benchseg_counter counter = {.count = 2, .member_count = 1};
    benchseg_counter_reading start = {0};
    benchseg_counter_reading end = {0};
    bool was_scaled = false;

    benchseg_event_reading_add(end.members, (benchseg_event_reading){700, 1000000, 600000});
    assert_true(benchseg_counter_between(&counter, &end, &start, &was_scaled) > 1000 && was_scaled);

    was_scaled = false;
    benchseg_event_reading_add(end.members, (benchseg_event_reading){200, 1000400, 399000});
    assert_int_equal(benchseg_counter_between(&counter, &end, &start, &was_scaled), 900);
    assert_false(was_scaled);
}

int main(void)
{
    const struct CMUnitTest events[] = {
        cmocka_unit_test(codes_are_those_of_the_kernels_header),
        cmocka_unit_test(malformed_raw_codes_are_refused),
        cmocka_unit_test(a_multiplexed_count_is_scaled_by_its_own_stretch),
        cmocka_unit_test(a_hybrid_cpu_gets_a_code_for_each_kind_of_core),
        cmocka_unit_test(the_kinds_of_core_add_up_to_a_count_that_is_no_estimate),
    };
    return cmocka_run_group_tests(events, NULL, NULL);
}
