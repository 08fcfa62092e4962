/* Callgrind's format one line at a time, for the reader of a dialect such as Xdebug's. Others use
 * benchseg_callgrind_read(). */
#ifndef BENCHSEG_FORMAT_READERS_CALLGRIND_READER_H
#define BENCHSEG_FORMAT_READERS_CALLGRIND_READER_H

#include "format/callgrind.h"

/* What a line of costs has added to the graph. */
typedef struct {
    uint32_t function; /* BENCHSEG_NONE after any other line */
    uint32_t callee;   /* BENCHSEG_NONE for the function's own cost */
    int64_t calls;
    int64_t costs[2]; /* in the first two events */
} benchseg_callgrind_cost;

typedef struct {
    benchseg_text *trigger;
    bool has_signs; /* a cost may be negative */
    benchseg_callgrind_cost last;

    benchseg_graph *graph;
    benchseg_lines *lines;
    benchseg_pair_map names; /* from a kind and an id to a symbol */
    benchseg_symbol unknown;
    size_t position_count;
    bool has_events;
    bool expects_totals; /* Callgrind ends each part with them; other writers need not */

    benchseg_function current;
    benchseg_symbol current_source; /* the function's file, or that of code inlined in it */
    uint32_t function;
    benchseg_function callee; /* parts that were not given are BENCHSEG_NO_SYMBOL */
    uint32_t edge;            /* after "calls=", the edge that the next line is the cost of */

    int64_t part_totals[BENCHSEG_MAX_METRICS];
    int64_t sum_of_all; /* of the size of every number added to the graph from this file */
} benchseg_callgrind_reader;

/* The first two members may be set afterwards. On failure of either, `lines` says why. */
bool benchseg_callgrind_reader_init(benchseg_callgrind_reader *self, benchseg_graph *graph,
                                    benchseg_lines *lines);
bool benchseg_callgrind_read_line(benchseg_callgrind_reader *self);

void benchseg_callgrind_reader_destroy(benchseg_callgrind_reader *self);

#endif
