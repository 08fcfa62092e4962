/* A call tree as a call graph, for Callgrind's format and for a function's callers and callees. */
#ifndef BENCHSEG_CORE_GRAPH_GRAPH_OF_PROFILE_H
#define BENCHSEG_CORE_GRAPH_GRAPH_OF_PROFILE_H

#include "core/graph/graph.h"
#include "core/profile/profile.h"

/* Fills an empty graph. As in Callgrind, the levels of a recursion are f, f'2, f'3 and so on, and
 * a metric that goes below zero is left out, unless it is the first. False if memory ran out. */
bool benchseg_graph_of_profile(benchseg_graph *graph, const benchseg_profile *profile);

/* The same with every metric. */
bool benchseg_graph_of_all_metrics(benchseg_graph *graph, const benchseg_profile *profile);

#endif
