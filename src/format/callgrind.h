/* Callgrind's file format, as chapter 3 of Valgrind's technical manual has it. Costs are kept by
 * function and by call; their source lines and addresses are not. */
#ifndef BENCHSEG_FORMAT_CALLGRIND_H
#define BENCHSEG_FORMAT_CALLGRIND_H

#include "core/graph/graph.h"
#include "core/util/text.h"
#include "format/text/lines.h"

/* What Callgrind calls a file or a binary that it does not know. */
#define BENCHSEG_UNKNOWN_PLACE "???"

/* Adds every part of a file to the graph, whose events it must share unless the graph is empty.
 * `trigger`, if not NULL, gets the reason for the last part's dump. On failure `lines` says why. */
bool benchseg_callgrind_read(benchseg_graph *graph, benchseg_lines *lines, benchseg_text *trigger);

/* Costs in this format have no sign, so one below 0 is written as 0. */
void benchseg_callgrind_write(benchseg_text *out, const benchseg_graph *graph);

#endif
