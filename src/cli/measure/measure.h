/* From targets to results: plan, run the processes, find the warm-up, summarise. */
#ifndef BENCHSEG_CLI_MEASURE_MEASURE_H
#define BENCHSEG_CLI_MEASURE_MEASURE_H

#include "cli/target/target.h"

/* Measures one target, or two in turns, and gives a new result for each. Under Callgrind the
 * results still list their dumps: see counts.h. */
void benchseg_measure(const benchseg_options *options, const benchseg_target *targets, size_t count,
                      json_t **results);

#endif
