/* The tracer on a clock that the tests move, with a tick of one nanosecond. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "core/tracer/tracer_edges.h"
#include "core/util/random.h"
#include "format/text/tree_text.h"
#include "format/xhprof.h"

static benchseg_tracer tracer;
static const int64_t keys[8];

static benchseg_tag tag(const char *name)
{
    return benchseg_tracer_tag(&tracer,
                               benchseg_functions_named(&tracer.functions, name, strlen(name)));
}

static void start(size_t max_nodes)
{
    assert_true(benchseg_tracer_start(
        &tracer, (benchseg_tracer_options){.max_nodes = max_nodes, .brief_ticks = 5}, 0));
}

static void call(const char *name, int key, uint64_t now)
{
    benchseg_trace_node *node = benchseg_tracer_child(&tracer, tag(name));
    if (node) {
        benchseg_tracer_enter(&tracer, node, &keys[key], now);
    }
}

static void leave(int key, uint64_t now)
{
    if (tracer.stack->top->key == (uintptr_t)&keys[key]) {
        benchseg_tracer_leave(&tracer, now);
    } else {
        benchseg_tracer_leave_sections(&tracer, &keys[key], now);
    }
}

/* Each node as "parent>name calls self min max", in the order of their first calls. */
static void assert_nodes(uint64_t now, const char *expected)
{
    benchseg_profile profile = {0};
    benchseg_text text = {0};

    assert_true(benchseg_tracer_profile(&tracer, &profile, now, (int64_t)now, true));
    for (size_t i = 0; i < profile.count; i++) {
        const benchseg_node *node = &profile.nodes[i];
        benchseg_text_format(&text, "%d>%s %.0f %.0f %.0f %.0f; ", (int)node->parent,
                             benchseg_function_name(&profile.functions, node->function)->bytes,
                             benchseg_real(node->calls), benchseg_real(profile.self.cells[i]),
                             benchseg_real(node->min_ns), benchseg_real(node->max_ns));
    }
    assert_string_equal(text.bytes, expected);
    benchseg_text_destroy(&text);
    benchseg_profile_destroy(&profile);
    benchseg_tracer_destroy(&tracer);
}

TEST(calls_have_self_time_and_true_extremes)
{
    start(100);
    call("f", 0, 10), call("g", 1, 15), leave(1, 45), leave(0, 50);
    call("f", 0, 60), leave(0, 67), call("f", 0, 90);
    assert_nodes(100, "-1>main() 1 43 100 100; 0>f 3 27 7 40; 1>g 1 30 30 30; ");
}

TEST(what_events_take_is_left_out_and_no_time_goes_below_zero)
{
    benchseg_profile profile = {0};

    start(100);
    tracer.event_ticks = 4;
    call("f", 0, 10), call("tiny", 1, 15), leave(1, 18), call("tiny", 1, 24), leave(1, 54);
    leave(0, 60);
    assert_true(benchseg_tracer_profile(&tracer, &profile, 100, 100, false));
    assert_int_equal(profile.overhead_ns, 27);
    benchseg_profile_destroy(&profile);
    assert_nodes(100, "-1>main() 1 42 73 73; 0>f 1 5 31 31; 1>tiny 2 26 0 26; ");
}

TEST(a_pause_is_no_cost_of_tracing)
{
    benchseg_profile profile = {0};

    start(100);
    tracer.event_ticks = 4;
    call("f", 0, 10), leave(0, 20);
    benchseg_tracer_resume(&tracer, 90);
    assert_true(benchseg_tracer_profile(&tracer, &profile, 100, 100, false));
    assert_int_equal(profile.overhead_ns, 12);
    benchseg_profile_destroy(&profile);
    assert_nodes(100, "-1>main() 1 12 18 18; 0>f 1 6 6 6; ");
}

TEST(a_caller_of_many_functions_has_one_node_for_each)
{
    enum {
        CALLEES = 3 * BENCHSEG_MAX_LISTED_CHILDREN + 1,
        ROUNDS = 3
    };
    benchseg_profile profile = {0};

    start(100);
    for (int i = 0; i < ROUNDS * CALLEES; i++) {
        benchseg_tag callee = tag((char[]){(char)('A' + i % CALLEES), '\0'});
        benchseg_trace_node *node = benchseg_tracer_quick_child(&tracer, callee);

        node = node ? node : benchseg_tracer_child(&tracer, callee);
        benchseg_tracer_enter(&tracer, node, keys, 0), leave(0, 0);
    }
    assert_true(benchseg_tracer_profile(&tracer, &profile, 0, 0, true));
    assert_int_equal(profile.count, 1 + CALLEES);
    for (size_t node = 1; node < profile.count; node++) {
        assert_int_equal(profile.nodes[node].calls, ROUNDS);
    }
    benchseg_profile_destroy(&profile);
    benchseg_tracer_destroy(&tracer);
}

TEST(a_fibers_clock_stops_while_it_is_suspended)
{
    start(100);
    benchseg_trace_stack *first = tracer.stack;
    call("start", 0, 0);
    benchseg_trace_stack *fiber = benchseg_tracer_add_stack(&tracer, true);
    benchseg_tracer_switch(&tracer, fiber, false, 0), call("job", 1, 0);
    benchseg_tracer_switch(&tracer, first, true, 10), leave(0, 10), call("resume", 0, 70);
    benchseg_tracer_switch(&tracer, fiber, false, 75), leave(1, 95);
    benchseg_tracer_switch(&tracer, first, true, 95), leave(0, 100);
    assert_nodes(
        100, "-1>main() 1 60 100 100; 0>start 1 0 10 10; 1>job 1 30 30 30; 0>resume 1 10 30 30; ");
}

TEST(a_section_from_a_helper_moves_to_its_caller)
{
    benchseg_section *section;
    start(100);
    call("helper", 0, 0), benchseg_tracer_begin_section(&tracer, tag("s"), &section, 2),
        leave(0, 4);
    call("end", 0, 50), benchseg_tracer_end_section(&tracer, section, 55), leave(0, 60);
    assert_null(section);
    assert_nodes(100,
                 "-1>main() 1 40 100 100; 0>helper 1 4 4 4; 0>s 1 46 56 56; 2>end 1 10 10 10; ");
}

TEST(crossed_sections_each_get_their_own_time)
{
    benchseg_section *a;
    benchseg_section *b;
    start(100);
    benchseg_tracer_begin_section(&tracer, tag("a"), &a, 0);
    benchseg_tracer_begin_section(&tracer, tag("b"), &b, 10);
    benchseg_tracer_end_section(&tracer, a, 30);
    benchseg_tracer_end_section(&tracer, b, 90);
    assert_nodes(100, "-1>main() 1 10 100 100; 0>a 1 10 30 30; 1>b 0 20 nan nan; 0>b 1 60 80 80; ");
}

/* Calls that recurse, callers of more functions than a list holds, and sections that cross them.
 * Returns the time at the end. */
static uint64_t trace_at_random(bool has_details)
{
    static benchseg_section *section;
    benchseg_random dice = {1};
    uint64_t now = 0;
    int depth = 0;

    assert_true(benchseg_tracer_start(&tracer,
                                      (benchseg_tracer_options){.max_nodes = 100000,
                                                                .brief_ticks = 5,
                                                                .has_cpu = has_details,
                                                                .has_memory = has_details},
                                      0));
    for (int event = 0; event < 20000; event++) {
        uint64_t draw = benchseg_random_bits(&dice);

        now += draw % 4;
        if (has_details) {
            benchseg_tracer_details(&tracer)->idle_ns += (int64_t)(draw % 3);
            benchseg_tracer_details(&tracer)->memory_bytes += (int64_t)(draw % 7) - 3;
        }
        if (draw % 31 == 0 && section) {
            benchseg_tracer_end_section(&tracer, section, now);
        } else if (draw % 31 == 0) {
            benchseg_tracer_begin_section(&tracer, tag("section"), &section, now);
        } else if (depth == 0 || (depth < 7 && draw % 11 < 5)) {
            call((char[]){(char)('A' + draw % 23), '\0'}, depth++, now);
        } else {
            leave(--depth, now);
        }
    }
    return now;
}

static int by_text(const void *one, const void *other)
{
    return strcmp(((const benchseg_text *)one)->bytes, ((const benchseg_text *)other)->bytes);
}

/* Each edge with its figures, in the order of the keys. Destroys its arguments and the tracer. */
static benchseg_text describe_edges(benchseg_edges *edges, benchseg_profile *names)
{
    benchseg_text *lines = calloc(edges->count, sizeof *lines);
    benchseg_text all = {0};

    for (size_t i = 0; i < edges->count; i++) {
        benchseg_xhprof_key(&lines[i], &names->functions, &edges->items[i]);
        benchseg_text_format(&lines[i], " %.0f", benchseg_real(edges->items[i].calls));
        for (size_t metric = 0; metric < edges->inclusive.width; metric++) {
            benchseg_text_format(&lines[i], " %.0f",
                                 benchseg_real(benchseg_costs_row(&edges->inclusive, i)[metric]));
        }
    }
    qsort(lines, edges->count, sizeof *lines, by_text);
    for (size_t i = 0; i < edges->count; i++) {
        benchseg_text_format(&all, "%s\n", lines[i].bytes);
        benchseg_text_destroy(&lines[i]);
    }
    free(lines);
    benchseg_edges_destroy(edges);
    benchseg_profile_destroy(names);
    benchseg_tracer_destroy(&tracer);
    return all;
}

TEST(edges_straight_from_the_tracer_are_those_of_its_profile)
{
    for (int has_details = 0; has_details < 2; has_details++) {
        benchseg_profile profile = {0};
        benchseg_profile names = {0};
        benchseg_edges edges;
        uint64_t now = trace_at_random(has_details);

        assert_true(benchseg_tracer_profile(&tracer, &profile, now, (int64_t)now, true));
        assert_true(benchseg_edges_of_profile(&edges, &profile));
        benchseg_text expected = describe_edges(&edges, &profile);

        now = trace_at_random(has_details);
        assert_true(benchseg_tracer_edges(&tracer, &edges, &names, now, (int64_t)now));
        benchseg_text straight = describe_edges(&edges, &names);

        assert_non_null(strstr(benchseg_text_string(&expected), "@2"));
        assert_string_equal(straight.bytes, expected.bytes);
        benchseg_text_destroy(&expected);
        benchseg_text_destroy(&straight);
    }
}

TEST(a_full_tree_folds_new_stacks_and_keeps_old_ones)
{
    start(2);
    call("f", 0, 0), call("g", 1, 10), call("h", 2, 20), leave(2, 30), leave(1, 40), leave(0, 50);
    call("f", 0, 50), call("h", 1, 60), leave(1, 70), leave(0, 70);
    assert_nodes(100, "-1>main() 1 30 100 100; 0>f 2 30 20 50; 1>(truncated) 2 40 10 30; ");
}

TEST(a_sum_takes_no_name_that_has_no_node)
{
    benchseg_profile term = {0};
    benchseg_profile sum = {0};

    start(2);
    call("f", 0, 0), leave(0, 10), call("g", 0, 10), leave(0, 20);
    assert_true(benchseg_tracer_profile(&tracer, &term, 20, 20, true));
    assert_true(benchseg_profile_add(&sum, &term));
    assert_int_equal(term.functions.count, 4);
    assert_int_equal(sum.functions.count, 3);
    benchseg_profile_destroy(&sum);
    benchseg_profile_destroy(&term);
    benchseg_tracer_destroy(&tracer);
}

TEST(the_tree_is_drawn_largest_first_and_cut)
{
    benchseg_profile profile = {0};
    benchseg_text text = {0};

    start(100);
    call("tiny", 0, 0), leave(0, 1), call("b", 0, 1), leave(0, 21), call("a", 0, 30);
    call("c", 1, 40), leave(1, 80);
    assert_true(benchseg_tracer_profile(&tracer, &profile, 100, 100, false));
    benchseg_tree_text(&text, &profile, 0, 2);
    assert_string_equal(text.bytes, " Total       %   Self      %  Calls  Function\n"
                                    "100 ns  100.0%   9 ns   9.0%      1  main()\n"
                                    " 70 ns   70.0%  30 ns  30.0%      1  ├─a\n"
                                    " 40 ns   40.0%  40 ns  40.0%      1  │ └─c\n"
                                    " 20 ns   20.0%  20 ns  20.0%      1  └─b\n");
    benchseg_text_destroy(&text);
    benchseg_profile_destroy(&profile);
    benchseg_tracer_destroy(&tracer);
}

int main(void)
{
    const struct CMUnitTest tracing[] = {
        cmocka_unit_test(calls_have_self_time_and_true_extremes),
        cmocka_unit_test(what_events_take_is_left_out_and_no_time_goes_below_zero),
        cmocka_unit_test(a_pause_is_no_cost_of_tracing),
        cmocka_unit_test(a_caller_of_many_functions_has_one_node_for_each),
        cmocka_unit_test(a_fibers_clock_stops_while_it_is_suspended),
        cmocka_unit_test(a_section_from_a_helper_moves_to_its_caller),
        cmocka_unit_test(crossed_sections_each_get_their_own_time),
        cmocka_unit_test(edges_straight_from_the_tracer_are_those_of_its_profile),
        cmocka_unit_test(a_full_tree_folds_new_stacks_and_keeps_old_ones),
        cmocka_unit_test(a_sum_takes_no_name_that_has_no_node),
        cmocka_unit_test(the_tree_is_drawn_largest_first_and_cut),
    };
    return cmocka_run_group_tests(tracing, NULL, NULL);
}
