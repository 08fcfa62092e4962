/* --diff: what changed from one prepared loaded to another. */
#ifndef BENCHSEG_CLI_VIEWS_DIFFERENCE_VIEW_H
#define BENCHSEG_CLI_VIEWS_DIFFERENCE_VIEW_H

#include "cli/reading/loaded_profile.h"
#include "cli/views/output.h"

/* Fails if they do not measure the same. It may give both a nominal root. */
void benchseg_deliver_difference(benchseg_loaded_profile *before, benchseg_loaded_profile *after);

#endif
