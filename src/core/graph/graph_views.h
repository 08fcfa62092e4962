/* Views of a call graph. Callgrind calls the deeper levels of a recursion f'2 and so on; in these
 * views they are all f, and a recursive call is part of the outermost one. */
#ifndef BENCHSEG_CORE_GRAPH_GRAPH_VIEWS_H
#define BENCHSEG_CORE_GRAPH_GRAPH_VIEWS_H

#include "core/graph/graph.h"
#include "core/profile/flat.h"

/* Each may add functions to the graph, and returns false if memory ran out. Destroy what it fills
 * either way. */
bool benchseg_flat_of_graph(benchseg_flat *flat, benchseg_graph *graph);

/* Fills an empty graph with one edge for each caller and callee, whatever their levels. It has no
 * functions of its own: its edges have the numbers of those of `graph`. */
bool benchseg_graph_merge_levels(benchseg_graph *calls, benchseg_graph *graph);

/* The columns of a table of neighbours, which has a row for each of the graph's functions. */
enum {
    BENCHSEG_NEIGHBOR_COST, /* of the calls between the two, in the first metric */
    BENCHSEG_NEIGHBOR_CALLS,
    BENCHSEG_NEIGHBOR_EDGES, /* 0 if it is no neighbour */
    BENCHSEG_NEIGHBOR_COLUMNS,
};

bool benchseg_graph_neighbors(benchseg_costs *neighbors, benchseg_graph *graph, uint32_t function,
                              bool wants_callers);

#endif
