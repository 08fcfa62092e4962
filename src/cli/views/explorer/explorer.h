/* The part of the HTML page in which a reader explores a profile. Its figures are worked out here,
 * by the same code as the terminal's, and assets/page/explorer.js shows them. */
#ifndef BENCHSEG_CLI_VIEWS_EXPLORER_EXPLORER_H
#define BENCHSEG_CLI_VIEWS_EXPLORER_EXPLORER_H

#include "cli/model/side_names.h"
#include "cli/profiles/difference/profile_difference.h"
#include "cli/views/document/document.h"

/* In every metric and grouping, of one that was prepared for the page. Its options say what the
 * reader sees first, and `chosen` has the names of the functions that are chosen then. */
void benchseg_show_explorer(benchseg_document *document, const benchseg_loaded_profile *loaded,
                            benchseg_list chosen);

void benchseg_show_explorer_of_change(benchseg_document *document,
                                      const benchseg_profile_difference *difference,
                                      benchseg_side_names names);

#endif
