/* The lines of a prepared profile that has them. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_LINES_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROFILE_LINES_VIEW_H

#include "cli/profiles/loaded_profile.h"
#include "cli/views/page.h"

/* The costliest lines, with their text. */
void benchseg_show_lines(benchseg_page *page, const benchseg_loaded_profile *loaded);

/* The source of the functions that --function names, or else of the costliest, with the costs in
 * the margin. */
void benchseg_show_sources(benchseg_page *page, const benchseg_loaded_profile *loaded);

/* For CSV: one row for each line, without its text. */
benchseg_grid benchseg_tabulate_lines(const benchseg_loaded_profile *loaded);

#endif
