/* What tracer_profile.c shares with tracer_edges.c. */
#ifndef BENCHSEG_CORE_TRACER_TRACER_PROFILE_H
#define BENCHSEG_CORE_TRACER_TRACER_PROFILE_H

#include "core/tracer/tracer.h"

/* Brings the tracer up to `now`, and gives an empty profile its metrics and functions. If this
 * `is_last`, all open calls end. Returns false if memory ran out. */
bool benchseg_tracer_describe(benchseg_tracer *tracer, benchseg_profile *profile, uint64_t now,
                              bool is_last);

/* Fills a row of those metrics from a node's details. Its first, the wall time, must be there. */
void benchseg_tracer_copy_details(const benchseg_tracer *tracer, size_t node, int64_t *costs);

#endif
