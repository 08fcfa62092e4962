/* --function: the callers and the callees of one function. */
#ifndef BENCHSEG_CLI_VIEWS_NEIGHBOR_VIEW_H
#define BENCHSEG_CLI_VIEWS_NEIGHBOR_VIEW_H

#include "cli/model/loaded_profile.h"
#include "cli/views/page.h"

/* The name is a whole one, or a part of just one. Fails otherwise. */
void benchseg_show_neighbors(benchseg_page *page, const benchseg_loaded_profile *loaded);

#endif
