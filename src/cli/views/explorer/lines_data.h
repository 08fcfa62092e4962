/* The source of a grouping's functions in the page's data, with the costs of its lines.
 * assets/page/lines.js reads it. */
#ifndef BENCHSEG_CLI_VIEWS_EXPLORER_LINES_DATA_H
#define BENCHSEG_CLI_VIEWS_EXPLORER_LINES_DATA_H

#include "cli/sources/source_text.h"

/* This writes the member "lines", for a prepared profile that has lines. The page's `room` goes to
 * the functions with the costliest lines, then to own code, and then to the rest. `files` gains
 * those that it reads. */
void benchseg_write_lines(benchseg_text *data, const benchseg_loaded_profile *loaded,
                          benchseg_listings *files, size_t room);

#endif
