/* Finds the lines of a template in the code that was compiled from it, for an engine that keeps no
 * record of them. */
#ifndef BENCHSEG_CLI_SOURCES_LINE_MATCHING_H
#define BENCHSEG_CLI_SOURCES_LINE_MATCHING_H

#include "cli/profiles/sources.h"

/* This fills in the template's lines. `source` must have only what the compiler keeps in its order.
 * A compiled line that comes from several lines, or from none for certain, gets the line that the
 * template has for it already, or else 0. */
void benchseg_match_lines(benchseg_template *template, const char *source, const char *compiled);

#endif
