/* Instructions by function, as a result keeps them. */
#ifndef BENCHSEG_CLI_PROFILES_FUNCTION_COSTS_H
#define BENCHSEG_CLI_PROFILES_FUNCTION_COSTS_H

#include "cli/profiles/loaded_profile.h"

/* Functions with a self cost, and no calls between them. */
typedef struct {
    benchseg_functions functions;
    benchseg_flat flat;
    benchseg_costs spreads; /* the interquartile range of each self cost, over steady requests */
    size_t capacity;
} benchseg_cost_list;

typedef struct {
    int64_t calls; /* or absent */
    int64_t self;
    int64_t inclusive; /* or absent */
    size_t spread;
} benchseg_function_cost;

/* An empty list in the arena. A function has to be interned in its `functions` before it is added.
 */
benchseg_cost_list *benchseg_cost_list_new(void);
void benchseg_cost_list_add(benchseg_cost_list *list, uint32_t function,
                            benchseg_function_cost cost);
benchseg_function_cost benchseg_cost_list_get(const benchseg_cost_list *list, uint32_t function);

/* The same list under the names that are shown, and as a profile that is not prepared. */
benchseg_cost_list *benchseg_cost_list_shown(const benchseg_cost_list *list,
                                             const benchseg_sources *sources);
benchseg_loaded_profile *benchseg_cost_list_loaded(const benchseg_cost_list *list,
                                                   const char *metric, const char *title);

/* The self costs of many requests, by function. */
typedef struct benchseg_cost_series benchseg_cost_series;

enum {
    BENCHSEG_REQUESTS_FOR_A_SPREAD = 16
};

/* An empty series in the arena, of C functions or of PHP's. */
benchseg_cost_series *benchseg_cost_series_new(bool is_native);
void benchseg_cost_series_add(benchseg_cost_series *series, benchseg_graph *request);

/* Each of these lists has the largest self cost first. `series` gives the spreads, unless it is
 * NULL. */
benchseg_cost_list *benchseg_costs_of_request(benchseg_graph *request, bool is_native,
                                              benchseg_cost_series *series);
benchseg_cost_list *benchseg_costs_of_mean_request(const benchseg_cost_series *series);
benchseg_cost_list *benchseg_costs_by_library(const benchseg_cost_list *native);

#endif
