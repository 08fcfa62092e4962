/* Which requests a result shows in detail, with their operations and their trace. */
#ifndef BENCHSEG_CLI_MEASURE_DETAILS_H
#define BENCHSEG_CLI_MEASURE_DETAILS_H

#include "cli/model/result.h"

/* Of the detailed requests after a warm-up of so many, takes the typical and the costliest one. */
void benchseg_choose_details(benchseg_runs runs, size_t warmup, benchseg_result *result);

#endif
