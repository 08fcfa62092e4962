/* XHProf's array: "parent==>child" mapped to "ct", "wt" and so on. */
#ifndef BENCHSEG_FORMAT_XHPROF_H
#define BENCHSEG_FORMAT_XHPROF_H

#include "core/graph/edges.h"
#include "core/graph/graph.h"
#include "core/util/text.h"

#define BENCHSEG_XHPROF_ARROW "==>"

/* Appends "f", or "f@2" for its second level of recursion. */
void benchseg_xhprof_name(benchseg_text *out, const benchseg_functions *functions,
                          benchseg_edge_end end);
void benchseg_xhprof_key(benchseg_text *out, const benchseg_functions *functions,
                         const benchseg_call_edge *edge);

/* The length of a name in a key without its "@2", which goes to `recursion`. */
size_t benchseg_xhprof_stem(const char *name, size_t length, uint32_t *recursion);

/* Whether every name stands in a key as it is. */
bool benchseg_xhprof_has_plain_names(const benchseg_functions *functions);

/* XHProf's name for a metric, or the metric's own if it has none, and the reverse. */
const char *benchseg_xhprof_metric(const char *name);
const char *benchseg_metric_of_xhprof(const char *key);

/* What a metric's figures are divided by: times are in whole microseconds. */
int64_t benchseg_xhprof_divisor(const char *name);

/* Serializes a graph that was read from such an array, and so has a root and distinct names. */
void benchseg_write_xhprof_graph(benchseg_text *out, const benchseg_graph *graph);

/* Readers divide by "ct", so the rest of a section that was counted elsewhere has one call too. */
static inline int64_t benchseg_xhprof_calls(const benchseg_call_edge *edge)
{
    return edge->calls == 0 ? 1 : edge->calls;
}

#endif
