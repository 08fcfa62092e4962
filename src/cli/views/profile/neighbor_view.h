/* --function: the callers and the callees of a function. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_NEIGHBOR_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROFILE_NEIGHBOR_VIEW_H

#include "cli/model/side_names.h"
#include "cli/profiles/difference/profile_difference.h"
#include "cli/views/document/document.h"

/* The name is a whole one, shown or true; or a glob; or a part of just one. Each fails otherwise.
 */
void benchseg_show_neighbors(benchseg_document *document, const benchseg_loaded_profile *loaded);
void benchseg_show_changed_neighbors(benchseg_document *document,
                                     const benchseg_profile_difference *difference,
                                     benchseg_side_names sides);

/* The shown names that --function means. Fails if there is none. */
benchseg_list benchseg_chosen_functions(const benchseg_loaded_profile *loaded);

#endif
