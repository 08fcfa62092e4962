#include "cli/views/neighbor_view.h"

#include <stdlib.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/support/fail.h"
#include "core/graph/graph_of_profile.h"
#include "core/graph/graph_views.h"
#include "core/profile/ranking.h"
#include "format/text/cost_table.h"

enum {
    MAX_SUGGESTIONS = 12
};

static const char *whole_name(const benchseg_flat *flat, const char *wanted)
{
    benchseg_rank *ranking = benchseg_rank_rows(&flat->inclusive, 0);
    benchseg_list similar = {0};
    bool is_whole = false;

    benchseg_need_memory(ranking);
    for (size_t i = 0; i < flat->functions->count; i++) {
        const char *name = benchseg_function_name(flat->functions, ranking[i].row)->bytes;
        if (flat->tallies[ranking[i].row].occurs && strcasestr(name, wanted)) {
            is_whole |= strcmp(name, wanted) == 0;
            if (similar.count < MAX_SUGGESTIONS) {
                benchseg_list_add(&similar, name);
            }
        }
    }
    free(ranking);
    if (!is_whole && similar.count != 1) {
        benchseg_fail("--function: no function is named \"%s\"%s%s", wanted,
                      similar.count ? "; these have it in their names:\n" : "",
                      benchseg_list_join(similar, "\n"));
    }
    return is_whole ? wanted : similar.items[0];
}

static void show_side(benchseg_page *page, benchseg_graph *graph, uint32_t function,
                      int64_t inclusive, bool wants_callers)
{
    const benchseg_column columns[] = {
        {wants_callers ? "Callers" : "Callees", .shows = BENCHSEG_NAME_COLUMN},
        {"Calls", .shows = BENCHSEG_CALLS_COLUMN},
        {"Total", .shows = BENCHSEG_INCLUSIVE_COLUMN},
        {"%", .shows = BENCHSEG_INCLUSIVE_SHARE_COLUMN},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_XHPROF_NOTATION,
                                 .unit = benchseg_metric_unit(graph->metrics.names[0]),
                                 .whole = (double)inclusive, .limit = page->row_limit};
    benchseg_costs neighbors;

    benchseg_need_memory(benchseg_graph_neighbors(&neighbors, graph, function, wants_callers));
    benchseg_rank *ranking = benchseg_rank_rows(&neighbors, BENCHSEG_NEIGHBOR_COST);
    benchseg_need_memory(ranking);
    benchseg_table_start(&table);
    for (size_t i = 0; i < neighbors.rows; i++) {
        const int64_t *sums = benchseg_costs_row(&neighbors, ranking[i].row);
        int64_t calls = sums[BENCHSEG_NEIGHBOR_CALLS];
        benchseg_table_row row = benchseg_table_row_of(&graph->functions, ranking[i].row);

        row.call_totals.calls = calls ? calls : BENCHSEG_ABSENT;
        row.inclusive = &sums[BENCHSEG_NEIGHBOR_COST];
        if (sums[BENCHSEG_NEIGHBOR_EDGES] > 0) {
            benchseg_table_add(&table, &row);
        }
    }
    if (table.shown == 0) {
        benchseg_grid_cells(&table.grid, "(none)\t\t\t");
    }
    benchseg_page_long_table(page, &table.grid, table.shown + table.past_limit);
    benchseg_costs_destroy(&neighbors);
    free(ranking);
}

void benchseg_show_neighbors(benchseg_page *page, const benchseg_loaded_profile *loaded)
{
    const benchseg_flat *flat = &loaded->flat;
    const char *name = whole_name(flat, loaded->options.function);
    benchseg_unit unit = benchseg_metric_unit(benchseg_loaded_profile_metric(loaded));
    benchseg_graph of_stacks = {0};
    /* Its flat view has added all the functions that looking at it can add. */
    benchseg_graph *graph = loaded->is_graph ? (benchseg_graph *)&loaded->graph : &of_stacks;

    if (!loaded->has_inclusive) {
        benchseg_loaded_profile_need_stacks(loaded, "--function with --by");
    }
    benchseg_need_memory(loaded->is_graph || benchseg_graph_of_profile(graph, &loaded->profile));
    for (uint32_t i = 0; i < flat->functions->count; i++) {
        if (!flat->tallies[i].occurs ||
            strcmp(benchseg_function_name(flat->functions, i)->bytes, name) != 0) {
            continue;
        }
        const char *file = benchseg_symbol_text(flat->functions, flat->functions->items[i].file);
        int64_t inclusive = *benchseg_costs_row(&flat->inclusive, i);
        uint32_t function =
            loaded->is_graph ? i : benchseg_functions_import(&graph->functions, flat->functions, i);

        benchseg_page_break(page);
        benchseg_page_line(page, BENCHSEG_STRONG, "%s%s%s: total %s, self %s", name,
                           *file ? " in " : "", file, benchseg_quantity((double)inclusive, unit),
                           benchseg_quantity((double)*benchseg_costs_row(&flat->self, i), unit));
        show_side(page, graph, function, inclusive, true);
        show_side(page, graph, function, inclusive, false);
    }
    benchseg_graph_destroy(&of_stacks);
}
