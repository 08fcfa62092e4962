/* From the tracer's nodes straight to XHProf's edges. A large request has five nodes for each edge,
 * and a profile of them would take longer to make than the edges do. */
#ifndef BENCHSEG_CORE_TRACER_TRACER_EDGES_H
#define BENCHSEG_CORE_TRACER_TRACER_EDGES_H

#include "core/graph/edges.h"
#include "core/tracer/tracer.h"

/* Gives the edges of the tracer's last profile, for a tracer whose ticks are times. `names` must be
 * empty, and gets only metrics and functions. The nodes are used up, so the tracer is fit only to
 * be stopped. Returns false if memory ran out; destroy both either way. */
bool benchseg_tracer_edges(benchseg_tracer *tracer, benchseg_edges *edges, benchseg_profile *names,
                           uint64_t now, int64_t wall_ns);

#endif
