/* --function: the callers and the callees of one function. */
#ifndef BENCHSEG_CLI_NEIGHBOR_VIEW_H
#define BENCHSEG_CLI_NEIGHBOR_VIEW_H

#include "cli/exhibit.h"
#include "cli/page.h"

/* The name is a whole one, or a part of just one. Fails otherwise. */
void benchseg_show_neighbors(benchseg_page *page, const benchseg_exhibit *exhibit);

#endif
