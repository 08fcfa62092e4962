/* Instructions by function, as a result keeps them, and their changes, as a comparison does. */
#ifndef BENCHSEG_CLI_FUNCTION_COSTS_H
#define BENCHSEG_CLI_FUNCTION_COSTS_H

#include "cli/json.h"
#include "core/graph.h"

/* Gives a result its "c_functions" and "libraries". */
void benchseg_list_native_costs(json_t *result, benchseg_graph *native);

/* Gives a result its "functions". */
void benchseg_list_php_costs(json_t *result, benchseg_graph *php);

/* Fails unless the lists that a saved result has are sound. */
void benchseg_check_function_costs(const json_t *result, const char *path);

/* A new list of the functions whose self cost differs between two results, largest change first:
 * PHP functions if both have them, else C functions. NULL if they have neither. */
json_t *benchseg_list_function_changes(const json_t *a, const json_t *b);

#endif
