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
    benchseg_costs inclusive; /* by edge */
} benchseg_edges;

/* Functions of one name from different files are one function. Returns false if memory ran out;
 * destroy them either way. */
bool benchseg_edges_of_profile(benchseg_edges *edges, const benchseg_profile *profile);
void benchseg_edges_destroy(benchseg_edges *edges);

/* Makes edges of a call tree whose nodes are given to it one by one, each after its parent. */
typedef struct {
    benchseg_edges *edges;
    uint32_t *firsts;  /* by function: the first one of its name */
    uint32_t *callees; /* by edge: the number of its callee */
    uint32_t function_count;
    benchseg_pair_map levels; /* numbers the recursive ends, after the plain functions */
    benchseg_pair_map by_ends;
} benchseg_edge_builder;

/* Begins with the edge 0, which is the root's and has no figures yet. Returns false if memory ran
 * out; destroy the builder and the edges either way. */
bool benchseg_edge_builder_init(benchseg_edge_builder *self, benchseg_edges *edges,
                                const benchseg_profile *names, uint32_t root_function,
                                size_t node_count);
void benchseg_edge_builder_destroy(benchseg_edge_builder *self);

/* The rare part of benchseg_edge_below(). */
uint32_t benchseg_edge_intern(benchseg_edge_builder *self, uint32_t above,
                              benchseg_edge_end callee);

/* The edge of a node whose parent has the edge `above`, or BENCHSEG_NONE if memory ran out. */
static inline uint32_t benchseg_edge_below(benchseg_edge_builder *self, uint32_t above,
                                           uint32_t function, uint32_t recursion)
{
    uint32_t callee = self->firsts[function];
    uint32_t edge =
        recursion ? BENCHSEG_NONE
                  : benchseg_pair_map_slot(&self->by_ends, self->callees[above], callee)->value;

    return edge != BENCHSEG_NONE
               ? edge
               : benchseg_edge_intern(self, above, (benchseg_edge_end){callee, recursion});
}

#endif
