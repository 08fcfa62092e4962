/* compare --profile: after the sides have been timed, further processes of theirs are traced in
 * turns. */
#ifndef BENCHSEG_CLI_MEASURE_TRACED_TURNS_H
#define BENCHSEG_CLI_MEASURE_TRACED_TURNS_H

#include "cli/measure/measure.h"

/* Gives both results a profile with its costs by process. With `keeps_rare_costs` it has every
 * request, and else leaves out the slowest turns, which the machine has disturbed most. */
void benchseg_trace_in_turns(benchseg_executor *executor, benchseg_plan_options options,
                             benchseg_result *const *results, bool keeps_rare_costs);

#endif
