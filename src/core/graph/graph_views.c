#include "core/graph/graph_views.h"

#include <stdlib.h>

static uint32_t outermost_level(benchseg_graph *graph, uint32_t index)
{
    benchseg_name name = *benchseg_function_name(&graph->functions, index);
    benchseg_function function = graph->functions.items[index];
    size_t length = benchseg_length_without_level(&name);

    if (length == name.length) {
        return index;
    }
    function.name = benchseg_symbols_intern(&graph->functions.symbols, name.bytes, length);
    return benchseg_graph_admit(graph, benchseg_functions_intern(&graph->functions, function));
}

/* For each of the `count` functions that the graph has now. The caller frees them. */
static uint32_t *outermost_levels(benchseg_graph *graph, size_t count)
{
    uint32_t *levels = calloc(count + 1, sizeof *levels);
    for (uint32_t i = 0; levels && i < count; i++) {
        levels[i] = outermost_level(graph, i);
        if (levels[i] == BENCHSEG_NONE) {
            free(levels);
            return NULL;
        }
    }
    return levels;
}

static void add_functions(benchseg_flat *flat, const benchseg_graph *graph, const uint32_t *levels,
                          size_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        flat->tallies[levels[i]].occurs = true;
        benchseg_costs_add(&flat->self, levels[i], benchseg_costs_row(&graph->self, i));
        benchseg_costs_add(&flat->inclusive, i, benchseg_costs_row(&graph->self, i));
    }
    if (graph->root_calls > 0) {
        flat->tallies[levels[graph->root]].calls = graph->root_calls;
    }
    for (size_t i = 0; i < graph->edge_count; i++) {
        const benchseg_graph_call *edge = &graph->edges[i];
        benchseg_add_present(&flat->tallies[levels[edge->callee]].calls, edge->calls);
        if (edge->caller != edge->callee) {
            benchseg_costs_add(&flat->inclusive, edge->caller,
                               benchseg_costs_row(&graph->inclusive, i));
        }
    }
}

/* A file that does not tell the levels of a mutual recursion apart counts its calls again and
 * again, and one that begins inside a recursion lacks its outermost level. */
static void bound_inclusive(benchseg_flat *flat, size_t metric)
{
    int64_t total = flat->totals[metric] = benchseg_costs_total(&flat->self, metric);

    for (size_t i = 0; i < flat->functions->count; i++) {
        int64_t *inclusive = &benchseg_costs_row(&flat->inclusive, i)[metric];
        int64_t self = benchseg_costs_row(&flat->self, i)[metric];
        *inclusive = *inclusive > total ? total : *inclusive < self ? self : *inclusive;
    }
}

bool benchseg_flat_of_graph(benchseg_flat *flat, benchseg_graph *graph)
{
    size_t count = graph->functions.count;
    uint32_t *levels = outermost_levels(graph, count);
    bool has_memory = benchseg_flat_init(flat, &graph->functions, &graph->metrics) && levels;

    if (has_memory) {
        add_functions(flat, graph, levels, count);
        for (size_t metric = 0; metric < graph->metrics.count; metric++) {
            if (!benchseg_costs_go_below_zero(&flat->self, metric)) {
                bound_inclusive(flat, metric);
            } else {
                flat->totals[metric] = benchseg_costs_total(&flat->self, metric);
            }
        }
    }
    free(levels);
    return has_memory;
}

bool benchseg_graph_merge_levels(benchseg_graph *calls, benchseg_graph *graph)
{
    uint32_t *levels = outermost_levels(graph, graph->functions.count);
    bool has_memory = levels != NULL;

    calls->metrics = graph->metrics;
    for (size_t i = 0; has_memory && i < graph->edge_count; i++) {
        const benchseg_graph_call *edge = &graph->edges[i];
        uint32_t caller = levels[edge->caller];
        uint32_t callee = levels[edge->callee];
        uint32_t merged = benchseg_graph_edge(calls, caller, callee);

        has_memory = merged != BENCHSEG_NONE;
        if (has_memory && edge->calls > 0) {
            calls->edges[merged].calls += edge->calls;
        }
        /* A call between two deeper levels lies inside another call between the same two. */
        if (has_memory && edge->caller != edge->callee &&
            (caller == edge->caller || callee == edge->callee)) {
            benchseg_costs_add(&calls->inclusive, merged, benchseg_costs_row(&graph->inclusive, i));
        }
    }
    free(levels);
    return has_memory;
}

bool benchseg_graph_neighbors(benchseg_costs *neighbors, benchseg_graph *graph, uint32_t function,
                              bool wants_callers)
{
    benchseg_graph calls = {0};

    *neighbors = (benchseg_costs){.width = BENCHSEG_NEIGHBOR_COLUMNS};
    bool has_memory = benchseg_graph_merge_levels(&calls, graph) &&
                      benchseg_costs_extend(neighbors, graph->functions.count);
    for (size_t i = 0; has_memory && i < calls.edge_count; i++) {
        const benchseg_graph_call *edge = &calls.edges[i];

        if ((wants_callers ? edge->callee : edge->caller) == function) {
            int64_t *row =
                benchseg_costs_row(neighbors, wants_callers ? edge->caller : edge->callee);
            row[BENCHSEG_NEIGHBOR_COST] = *benchseg_costs_row(&calls.inclusive, i);
            row[BENCHSEG_NEIGHBOR_CALLS] = edge->calls;
            row[BENCHSEG_NEIGHBOR_EDGES] = 1;
        }
    }
    benchseg_graph_destroy(&calls);
    return has_memory;
}
