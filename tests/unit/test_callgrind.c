#include "unit.h"

#include <string.h>

#include "format/callgrind.h"

/* Returns the error, or "". */
static const char *read_text(benchseg_graph *graph, const char *text)
{
    static char error[200];
    benchseg_lines lines = {.file = fmemopen((char *)text, strlen(text), "r")};

    benchseg_callgrind_read(graph, &lines, NULL);
    snprintf(error, sizeof error, "%s", benchseg_text_string(&lines.error));
    fclose(lines.file);
    benchseg_lines_destroy(&lines);
    return error;
}

static const char two_parts[] =
    "\xef\xbb\xbfversion: 1\r\npositions: instr line\r\nevents: Ir Dr\r\nsummary: 0\r\n\r\n"
    "ob=(1) php\nfl=(1) a.c\nfn=(1) main\n0x10 3 5 1\njcnd=14/15 +2 *\n* *\njfi=(2) b.h\njump=1 +1 "
    "+1\n* *\n"
    "fi=(2)\n+4 -1 7\ncfn=(2) inlined_from\ncalls=2 0x20 9\n* * 30 4\n"
    "fl=(2)\nfn=(2)\n0x20 9 30 4\ntotals: 42 5\n"
    "part: 2\nevents: Ir Dr\nfl=(1)\nfn=(1)\ncob=(2) libc\ncfi=(1)\ncfn=(3) (below main)\ncalls=0 "
    "1 1\n1 1 8\n1 1 1\ntotals: 1\n";

static void assert_two_parts(const benchseg_graph *graph)
{
    assert_int_equal(graph->functions.count, 3);
    assert_int_equal(benchseg_costs_total(&graph->self, 0), 43);
    assert_int_equal(benchseg_costs_total(&graph->self, 1), 5);
    assert_int_equal(benchseg_costs_row(&graph->self, 0)[0], 13);
    assert_string_equal(benchseg_symbol_text(&graph->functions, graph->functions.items[1].file),
                        "b.h");
    assert_string_equal(benchseg_symbol_text(&graph->functions, graph->functions.items[2].name),
                        "(below main)");
    assert_string_equal(benchseg_symbol_text(&graph->functions, graph->functions.items[2].binary),
                        "libc");
    assert_int_equal(graph->edges[0].calls, 2);
    assert_int_equal(benchseg_costs_row(&graph->inclusive, 0)[1], 4);
    assert_int_equal(benchseg_costs_row(&graph->inclusive, 1)[0], 8);
}

TEST(ids_positions_jumps_and_parts_survive_a_round_trip)
{
    benchseg_graph graph = {0};
    benchseg_graph again = {0};
    benchseg_text text = {0};

    assert_string_equal(read_text(&graph, two_parts), "");
    assert_two_parts(&graph);
    benchseg_callgrind_write(&text, &graph);
    assert_string_equal(read_text(&again, text.bytes), "");
    assert_two_parts(&again);
    benchseg_text_destroy(&text);
    benchseg_graph_destroy(&graph);
    benchseg_graph_destroy(&again);
}

TEST(a_fault_is_named_with_its_line)
{
    const char *cases[][2] = {
        {"creator: callgrind-3.19.0\nevents: Ir\nfn=a\n1 5\n", "line 4: the file ends too soon"},
        {"events: Ir\nfn=a\ncfn=b\ncalls=1 1\n", "line 4: the file ends too soon"},
        {"events: Ir\nfn=a\n1 5\ntotals: 6\n", "line 4: the costs do not add up to these totals"},
        {"events: Ir\nfn=(4)\n", "line 2: the id (4) has no name"},
        {"events: Ir\nfn=a\n1 2 3\n", "line 3: more costs than events"},
        {"events: Ir\nfn=a\n1 99999999999999999999\n",
         "line 3: a cost is not a whole number in range"},
        {"events: Ir\n1 2\n", "line 2: a cost before any \"fn=\""},
        {"events: Ir\nevents: Dr\n", "line 2: these events differ from those read before"},
        {"<html>\n", "line 1: this is not in Callgrind's format"},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        benchseg_graph graph = {0};
        assert_string_equal(read_text(&graph, cases[i][0]), cases[i][1]);
        benchseg_graph_destroy(&graph);
    }
}

int main(void)
{
    const struct CMUnitTest callgrind[] = {
        cmocka_unit_test(ids_positions_jumps_and_parts_survive_a_round_trip),
        cmocka_unit_test(a_fault_is_named_with_its_line),
    };
    return cmocka_run_group_tests(callgrind, NULL, NULL);
}
