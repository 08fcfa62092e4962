/* The lines of a prepared profile that has them. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_LINES_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROFILE_LINES_VIEW_H

#include "cli/profiles/loaded_profile.h"
#include "cli/views/document/document.h"

/* The first shows the table of lines, and the second only a sentence about the first of them. */
void benchseg_show_costliest_lines(benchseg_document *document,
                                   const benchseg_loaded_profile *loaded);
void benchseg_name_costliest_line(benchseg_document *document,
                                  const benchseg_loaded_profile *loaded);

/* This shows the source of each function that --function has chosen, with the costs beside it. */
void benchseg_show_listings(benchseg_document *document, const benchseg_loaded_profile *loaded);

/* For CSV: one row for each line, without its text. */
benchseg_grid benchseg_tabulate_lines(const benchseg_loaded_profile *loaded);

#endif
