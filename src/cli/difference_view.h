/* --diff: what changed from one prepared exhibit to another. */
#ifndef BENCHSEG_CLI_DIFFERENCE_VIEW_H
#define BENCHSEG_CLI_DIFFERENCE_VIEW_H

#include "cli/exhibit.h"
#include "cli/output.h"

/* Fails if they do not measure the same. It may give both a nominal root. */
void benchseg_deliver_difference(benchseg_exhibit *before, benchseg_exhibit *after);

#endif
