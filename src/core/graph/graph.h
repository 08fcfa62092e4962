/* A call graph: functions with their own cost, and calls between them with inclusive cost. It is
 * what Callgrind and XHProf record: who called whom, but no stacks. A zeroed struct is empty. */
#ifndef BENCHSEG_CORE_GRAPH_GRAPH_H
#define BENCHSEG_CORE_GRAPH_GRAPH_H

#include "core/profile/costs.h"
#include "core/profile/functions.h"
#include "core/profile/metric_set.h"
#include "core/util/text.h"

typedef struct {
    uint32_t caller;
    uint32_t callee;
    int64_t calls;
} benchseg_graph_call;

typedef struct {
    benchseg_metric_set metrics; /* fixed before the first function is added */
    benchseg_functions functions;
    benchseg_costs self; /* by function */

    benchseg_graph_call *edges;
    size_t edge_count;
    size_t edge_capacity;
    benchseg_costs inclusive; /* by edge */
    benchseg_pair_map edge_ids;

    uint32_t root;      /* the function that nothing calls, and */
    int64_t root_calls; /* how often it ran: 0 unless that was recorded */
} benchseg_graph;

void benchseg_graph_destroy(benchseg_graph *graph);

/* Gives a function that was just interned in `functions` its costs. Returns its index again, or
 * BENCHSEG_NONE if it is that or memory ran out. */
uint32_t benchseg_graph_admit(benchseg_graph *graph, uint32_t function);

/* Finds or adds an edge, and returns its index: BENCHSEG_NONE if memory ran out. */
uint32_t benchseg_graph_edge(benchseg_graph *graph, uint32_t caller, uint32_t callee);

/* Adds to those calls. Only the first function that it is given counts as the root. */
void benchseg_graph_count_root(benchseg_graph *graph, uint32_t function, int64_t calls);

/* Adds `term` to `sum`, which has the same metrics. Returns false if memory ran out. */
bool benchseg_graph_add(benchseg_graph *sum, const benchseg_graph *term);

/* The same, where `places` has the function of `sum` that each of `term` is added to. */
bool benchseg_graph_add_as(benchseg_graph *sum, const benchseg_graph *term, const uint32_t *places);

/* Callgrind calls the deeper levels of a recursion f'2, f'3 and so on. Returns the length of a name
 * without such an ending. */
size_t benchseg_length_without_level(const benchseg_name *name);

/* Replaces a text with the name of a level, which is 0 for the outermost. */
void benchseg_name_level(benchseg_text *text, const benchseg_name *name, uint32_t recursion);

#endif
