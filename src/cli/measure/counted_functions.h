/* Which functions the steady requests of a counted result spend their instructions in. */
#ifndef BENCHSEG_CLI_MEASURE_COUNTED_FUNCTIONS_H
#define BENCHSEG_CLI_MEASURE_COUNTED_FUNCTIONS_H

#include "cli/model/result.h"

/* Gives a fresh result its median request and its lists of functions, from the dumps in the
 * workspace. Does nothing for one that is not counted. */
void benchseg_list_functions(benchseg_result *result);

#endif
