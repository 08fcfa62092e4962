/* Several requests that stand for one, as those of the benchmarks in one turn do. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_REQUEST_SUM_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_REQUEST_SUM_H

#include "cli/model/measured_run.h"

/* This adds the runs of a further request to a turn, and frees them. The turn gets their segments,
 * and its own run gets the request's costs, operations and dumps. */
void benchseg_add_request(benchseg_runs *turn, benchseg_runs next);

/* This makes one trace of the dumps of such a run. */
void benchseg_join_traces(benchseg_measured_run *run);

#endif
