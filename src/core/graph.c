#include "core/graph.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

void benchseg_graph_destroy(benchseg_graph *graph)
{
    benchseg_symbols_destroy(&graph->symbols);
    benchseg_pair_map_destroy(&graph->places);
    benchseg_pair_map_destroy(&graph->function_ids);
    benchseg_pair_map_destroy(&graph->edge_ids);
    free(graph->functions);
    free(graph->self_costs);
    free(graph->edges);
    free(graph->edge_costs);
    *graph = (benchseg_graph){0};
}

static bool add_zero_costs(const benchseg_graph *graph, int64_t **costs, size_t *capacity,
                           size_t index)
{
    size_t size = graph->event_count * sizeof **costs;
    int64_t *grown = benchseg_array_reserve(*costs, capacity, index + 1, size);
    if (grown) {
        memset(grown + index * graph->event_count, 0, size);
        *costs = grown;
    }
    return grown != NULL;
}

uint32_t benchseg_graph_function(benchseg_graph *graph, benchseg_function function)
{
    uint32_t place = benchseg_pair_map_intern(&graph->places, function.file, function.binary,
                                              (uint32_t)graph->places.count);
    uint32_t next = (uint32_t)graph->function_count;
    uint32_t index = place == BENCHSEG_NONE ? BENCHSEG_NONE
                                            : benchseg_pair_map_intern(&graph->function_ids,
                                                                       function.name, place, next);
    if (index != next) {
        return index;
    }

    benchseg_function *functions = benchseg_array_reserve(
        graph->functions, &graph->function_capacity, next + 1, sizeof *functions);
    if (!functions) {
        return BENCHSEG_NONE;
    }
    graph->functions = functions;
    if (!add_zero_costs(graph, &graph->self_costs, &graph->self_cost_capacity, next)) {
        return BENCHSEG_NONE;
    }
    functions[graph->function_count++] = function;
    return index;
}

uint32_t benchseg_graph_edge(benchseg_graph *graph, uint32_t caller, uint32_t callee)
{
    uint32_t next = (uint32_t)graph->edge_count;
    uint32_t index = benchseg_pair_map_intern(&graph->edge_ids, caller, callee, next);
    if (index != next) {
        return index;
    }

    benchseg_edge *edges =
        benchseg_array_reserve(graph->edges, &graph->edge_capacity, next + 1, sizeof *edges);
    if (!edges) {
        return BENCHSEG_NONE;
    }
    graph->edges = edges;
    if (!add_zero_costs(graph, &graph->edge_costs, &graph->edge_cost_capacity, next)) {
        return BENCHSEG_NONE;
    }
    edges[graph->edge_count++] = (benchseg_edge){caller, callee, 0};
    return index;
}

int64_t benchseg_graph_total(const benchseg_graph *graph, size_t event)
{
    int64_t total = 0;
    for (size_t function = 0; function < graph->function_count; function++) {
        total += benchseg_graph_self(graph, function)[event];
    }
    return total;
}
