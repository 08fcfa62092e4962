#include "core/graph/graph.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/util/absent.h"
#include "core/util/array.h"

void benchseg_graph_destroy(benchseg_graph *graph)
{
    benchseg_functions_destroy(&graph->functions);
    benchseg_costs_destroy(&graph->self);
    benchseg_costs_destroy(&graph->inclusive);
    benchseg_pair_map_destroy(&graph->edge_ids);
    free(graph->edges);
    *graph = (benchseg_graph){0};
}

uint32_t benchseg_graph_admit(benchseg_graph *graph, uint32_t function)
{
    graph->self.width = graph->metrics.count;
    return benchseg_costs_extend(&graph->self, graph->functions.count) ? function : BENCHSEG_NONE;
}

uint32_t benchseg_graph_edge(benchseg_graph *graph, uint32_t caller, uint32_t callee)
{
    uint32_t next = (uint32_t)graph->edge_count;
    uint32_t index = benchseg_pair_map_intern(&graph->edge_ids, caller, callee, next);
    if (index != next) {
        return index;
    }

    benchseg_graph_call *edges =
        benchseg_array_reserve(graph->edges, &graph->edge_capacity, next + 1, sizeof *edges);
    if (!edges) {
        return BENCHSEG_NONE;
    }
    graph->edges = edges;
    graph->inclusive.width = graph->metrics.count;
    if (!benchseg_costs_extend(&graph->inclusive, next + 1)) {
        return BENCHSEG_NONE;
    }
    edges[graph->edge_count++] = (benchseg_graph_call){caller, callee, 0};
    return index;
}

void benchseg_graph_count_root(benchseg_graph *graph, uint32_t function, int64_t calls)
{
    if (calls > 0 && (graph->root_calls == 0 || graph->root == function)) {
        graph->root = function;
        graph->root_calls += calls;
    }
}

bool benchseg_graph_add_as(benchseg_graph *sum, const benchseg_graph *term, const uint32_t *places)
{
    if (term->root_calls > 0) {
        benchseg_graph_count_root(sum, places[term->root], term->root_calls);
    }
    for (uint32_t i = 0; i < term->functions.count; i++) {
        if (benchseg_graph_admit(sum, places[i]) == BENCHSEG_NONE) {
            return false;
        }
        benchseg_costs_add(&sum->self, places[i], benchseg_costs_row(&term->self, i));
    }
    for (size_t i = 0; i < term->edge_count; i++) {
        const benchseg_graph_call *call = &term->edges[i];
        size_t known = sum->edge_count;
        uint32_t edge = benchseg_graph_edge(sum, places[call->caller], places[call->callee]);
        if (edge == BENCHSEG_NONE) {
            return false;
        }
        sum->edges[edge].calls = edge == known ? BENCHSEG_ABSENT : sum->edges[edge].calls;
        benchseg_add_present(&sum->edges[edge].calls, call->calls);
        benchseg_costs_add(&sum->inclusive, edge, benchseg_costs_row(&term->inclusive, i));
    }
    return true;
}

bool benchseg_graph_add(benchseg_graph *sum, const benchseg_graph *term)
{
    uint32_t *places = calloc(term->functions.count + 1, sizeof *places);

    for (uint32_t i = 0; places && i < term->functions.count; i++) {
        places[i] = benchseg_functions_import(&sum->functions, &term->functions, i);
    }
    bool added = places && benchseg_graph_add_as(sum, term, places);
    free(places);
    return added;
}

size_t benchseg_length_without_level(const benchseg_name *name)
{
    size_t length = name->length;

    while (length > 0 && name->bytes[length - 1] >= '0' && name->bytes[length - 1] <= '9') {
        length--;
    }
    bool has_level = length >= 2 && length < name->length && name->bytes[length - 1] == '\'';
    return has_level ? length - 1 : name->length;
}

/* A section may be called x'2, which would pass for the second level of x. Its quote is escaped. */
void benchseg_name_level(benchseg_text *text, const benchseg_name *name, uint32_t recursion)
{
    size_t stem = benchseg_length_without_level(name);

    benchseg_text_truncate(text, 0);
    benchseg_text_append(text, name->bytes, stem);
    if (stem < name->length) {
        benchseg_text_add(text, "\\x27");
        benchseg_text_append(text, name->bytes + stem + 1, name->length - stem - 1);
    }
    if (recursion > 0) {
        benchseg_text_format(text, "'%" PRIu32, recursion + 1);
    }
}
