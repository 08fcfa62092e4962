/* Callgrind's counts: from the dumps of a worker's turn into its runs, and into graphs. */
#ifndef BENCHSEG_CLI_MEASURE_CALLGRIND_DUMPS_H
#define BENCHSEG_CLI_MEASURE_CALLGRIND_DUMPS_H

#include "cli/measure/worker.h"
#include "cli/model/result.h"
#include "core/graph/graph.h"

/* Gives each run of the turn that has just ended its "instructions", and Callgrind's other events
 * as "counters". The turn's own run gets all that was dumped, by child processes too. It also
 * lists the dumps, until benchseg_counts_conclude(). */
void benchseg_counts_collect(const benchseg_worker *worker, json_t *turn, bool counted);

const json_t *benchseg_counts_first_run(const json_t *result, benchseg_phase phase);

/* The steady request of a result whose count is nearest to the median. */
const json_t *benchseg_counts_median_run(const json_t *result);

/* These add up the dumps that a run lists, by C function or by PHP function. The caller destroys
 * the graph. */
benchseg_graph benchseg_counts_graph(const json_t *run);
benchseg_graph benchseg_counts_php_graph(const json_t *run);

/* The path of a run's dump, or NULL if it has several. */
const char *benchseg_counts_only_dump(const json_t *run);

/* Gives a counted result its median request's cost by function, and takes the lists of dumps out of
 * it, as the files are temporary. */
void benchseg_counts_conclude(json_t *result);

#endif
