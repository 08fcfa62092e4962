/* The files of Xdebug's profiler. They are in Callgrind's format, but have a record for each single
 * call, in the order in which the calls returned. So they hold the whole call tree. */
#ifndef BENCHSEG_FORMAT_READERS_XDEBUG_H
#define BENCHSEG_FORMAT_READERS_XDEBUG_H

#include "core/graph/graph.h"
#include "core/profile/profile.h"
#include "format/text/lines.h"

/* The line before each request under xdebug.profiler_append, and the header that names Xdebug. */
#define BENCHSEG_XDEBUG_SEPARATOR "==== NEW PROFILING FILE"
#define BENCHSEG_XDEBUG_CREATOR "creator: xdebug"

/* Set the first two in a zeroed struct. They are empty, and the caller destroys them either way. */
typedef struct {
    benchseg_profile *profile;
    benchseg_graph *graph; /* the same costs, without stacks */
    bool lacks_stacks;     /* the records do not nest, or are too many; only the graph is valid */
    size_t requests;
    double elapsed_ns;   /* by their summaries; with fibers, their calls add up to more */
    size_t cut_requests; /* which are left out */
    size_t first_cut_line;
} benchseg_xdebug_file;

/* The metrics are wall_ns and memory_bytes, and functions have the names that benchseg gives them.
 * Fails unless there is a whole request, and `lines` then says why. */
bool benchseg_xdebug_read(benchseg_xdebug_file *file, benchseg_lines *lines);

#endif
