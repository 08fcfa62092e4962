/* Callgrind's counts: from the dumps of a worker's turn into its runs, and on to kept profiles. */
#ifndef BENCHSEG_CLI_COUNTS_H
#define BENCHSEG_CLI_COUNTS_H

#include "cli/result.h"
#include "cli/worker.h"
#include "core/graph.h"

/* Before any work: fails if profiles are asked for that could not be made or kept. */
void benchseg_counts_check(const benchseg_options *options);

/* Gives each run of the turn that has just ended its "instructions", and Callgrind's other events
 * as "counters". The turn's own run gets all that was dumped, by child processes too. It also
 * lists the dumps, until benchseg_counts_forget(). */
void benchseg_counts_collect(const benchseg_worker *worker, json_t *turn, bool counted);

const json_t *benchseg_counts_first_run(const json_t *result, benchseg_phase phase);

/* The steady request of a result whose count is nearest to the median. */
const json_t *benchseg_counts_median_run(const json_t *result);

/* Adds up the dumps that a run lists. The caller destroys the graph. */
benchseg_graph benchseg_counts_graph(const json_t *run);

/* Writes the profiles of a result's startup, first request, median request and shutdown. */
void benchseg_counts_save_profiles(const json_t *result, const char *folder);

/* Takes the lists of dumps out of a result, as the files are temporary. */
void benchseg_counts_forget(json_t *result);

#endif
