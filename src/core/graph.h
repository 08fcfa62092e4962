/* A call graph: functions with their own cost, and calls between them with inclusive cost. It is
 * what a Callgrind file holds. It knows who called whom, but no stacks. A zeroed struct is empty.
 */
#ifndef BENCHSEG_CORE_GRAPH_H
#define BENCHSEG_CORE_GRAPH_H

#include <stdbool.h>

#include "core/pair_map.h"
#include "core/symbols.h"

#define BENCHSEG_MAX_EVENTS 32

/* The name, the file and the binary together tell one function from another. */
typedef struct {
    benchseg_symbol name;
    benchseg_symbol file;
    benchseg_symbol binary;
    uint32_t line; /* where it starts, or 0 */
} benchseg_function;

typedef struct {
    uint32_t caller;
    uint32_t callee;
    int64_t calls;
} benchseg_edge;

typedef struct {
    benchseg_symbols symbols;
    benchseg_symbol events[BENCHSEG_MAX_EVENTS]; /* fixed before the first function is added */
    size_t event_count;

    benchseg_function *functions;
    int64_t *self_costs; /* `event_count` for each function */
    size_t function_count;
    benchseg_edge *edges;
    int64_t *edge_costs; /* `event_count` for each edge */
    size_t edge_count;

    size_t function_capacity, self_cost_capacity, edge_capacity, edge_cost_capacity;
    benchseg_pair_map places, function_ids, edge_ids;
} benchseg_graph;

void benchseg_graph_destroy(benchseg_graph *graph);

/* Each finds or adds one, at no cost, and returns its index: BENCHSEG_NONE if memory ran out. */
uint32_t benchseg_graph_function(benchseg_graph *graph, benchseg_function function);
uint32_t benchseg_graph_edge(benchseg_graph *graph, uint32_t caller, uint32_t callee);

/* The sum of all functions' own costs. */
int64_t benchseg_graph_total(const benchseg_graph *graph, size_t event);

static inline const char *benchseg_graph_text(const benchseg_graph *graph, benchseg_symbol symbol)
{
    return graph->symbols.names[symbol].bytes;
}

static inline int64_t *benchseg_graph_self(const benchseg_graph *graph, size_t function)
{
    return graph->self_costs + function * graph->event_count;
}

static inline int64_t *benchseg_graph_inclusive(const benchseg_graph *graph, size_t edge)
{
    return graph->edge_costs + edge * graph->event_count;
}

#endif
