/* Instructions by function, as a result keeps them, and their changes, as a comparison does. */
#ifndef BENCHSEG_CLI_MODEL_FUNCTION_COSTS_H
#define BENCHSEG_CLI_MODEL_FUNCTION_COSTS_H

#include "cli/support/json.h"
#include "core/graph/graph.h"

/* The self costs of many requests, by function. A zeroed struct has none. */
typedef struct {
    benchseg_functions functions;
    benchseg_costs table; /* sums, and then the self costs of the first few requests */
    size_t requests;
} benchseg_cost_series;

enum {
    BENCHSEG_REQUESTS_FOR_A_SPREAD = 16
};

void benchseg_cost_series_add(benchseg_cost_series *series, benchseg_graph *request,
                              bool is_native);
void benchseg_cost_series_destroy(benchseg_cost_series *series);

/* These give a result its "c_functions" and "libraries", and its "functions". With a `series`, each
 * function also gets its "spread". */
void benchseg_list_native_costs(json_t *result, benchseg_graph *native,
                                benchseg_cost_series *series);
void benchseg_list_php_costs(json_t *result, benchseg_graph *php, benchseg_cost_series *series);

/* Gives a result its "mean_functions". */
void benchseg_list_mean_costs(json_t *result, const benchseg_cost_series *series);

/* Fails unless the lists that a saved result has are sound. */
void benchseg_check_function_costs(const json_t *result, const char *path);

/* Gives a comparison its "functions", if the results have any: those whose self cost differs,
 * largest change first. They are PHP's if both have frames, else C's. `of_means` asks for the mean
 * requests, not the median ones. If the totals are the `same`, it takes a larger change not to be
 * noise. */
void benchseg_add_function_changes(json_t *comparison, const json_t *a, const json_t *b,
                                   bool of_means, bool same);

#endif
