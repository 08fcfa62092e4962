/* The difference of two profiles, for people and for spreadsheets. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_DIFFERENCE_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROFILE_DIFFERENCE_VIEW_H

#include "cli/model/side_names.h"
#include "cli/profiles/difference/profile_difference.h"
#include "cli/views/output.h"

extern const benchseg_view benchseg_difference_view;

/* Its functions alone, as --function, a tree or a table of at most `rows` rows. */
void benchseg_show_difference(benchseg_document *document,
                              const benchseg_profile_difference *difference,
                              benchseg_side_names names, size_t rows);

#endif
