/* A profile by pairs of caller and callee, as XHProf has it: each level of a recursion is a
 * function of its own, so that no cost is counted twice. */
#ifndef BENCHSEG_CORE_GRAPH_EDGES_H
#define BENCHSEG_CORE_GRAPH_EDGES_H

#include "core/profile/tree_index.h"

typedef struct {
    uint32_t function;
    uint32_t recursion;
} benchseg_edge_end;

typedef struct {
    benchseg_edge_end caller; /* of the root's edge, the function is BENCHSEG_NONE */
    benchseg_edge_end callee;
    int64_t calls;
} benchseg_call_edge;

typedef struct {
    benchseg_call_edge *items; /* the root's is first */
    size_t count;
    size_t capacity;
    benchseg_costs inclusive; /* by edge */
} benchseg_edges;

/* Functions of one name from different files are one function. Returns false if memory ran out;
 * destroy them either way. */
bool benchseg_edges_of_profile(benchseg_edges *edges, const benchseg_profile *profile);
void benchseg_edges_destroy(benchseg_edges *edges);

#endif
