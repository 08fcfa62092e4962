/* ${NAME} in a text stands for a variable, and $${ for itself without the first dollar sign. */
#ifndef BENCHSEG_CLI_SUPPORT_VARIABLES_H
#define BENCHSEG_CLI_SUPPORT_VARIABLES_H

#include "cli/support/strings.h"

/* `known` has "NAME=value" for those that are not the environment's; the last counts. Fails for one
 * that is not set. */
const char *benchseg_expand(const char *text, benchseg_list known);

/* Makes secrets of the values that the environment has for the variables in a text. */
void benchseg_hide_variables(const char *text);

#endif
