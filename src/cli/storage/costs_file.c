#include "cli/storage/costs_file.h"

#include <stdlib.h>

#include "cli/profiles/difference/call_counts.h"
#include "cli/profiles/function_costs.h"
#include "cli/storage/function_rows.h"
#include "cli/storage/profile/profile_file.h"
#include "cli/storage/profile/sources_file.h"
#include "cli/support/fail.h"

#define MAX_INSTRUCTIONS ((int64_t)1 << 53) /* in one list of functions */

void benchseg_write_call_counts(benchseg_mapping *object, const benchseg_loaded_profile *costs)
{
    const benchseg_loaded_profile *counts = benchseg_call_counts_of(costs);
    benchseg_profile *list = &benchseg_allocations_by_function(counts)->profile;
    benchseg_mapping functions = benchseg_map_array(object, "functions");

    for (uint32_t i = 1; i < list->count; i++) {
        benchseg_mapping row = benchseg_map_row(&functions, NULL);

        benchseg_map_function(&row, &list->functions, i);
        BENCHSEG_MAP(&row, "calls", &list->nodes[i].calls);
        BENCHSEG_MAP(&row, "allocations", &list->self.cells[i]);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&functions);

    benchseg_mapping calls = benchseg_map_array(object, "calls");
    for (size_t i = 0; i < counts->graph.edge_count; i++) {
        benchseg_graph_call call = counts->graph.edges[i];
        benchseg_mapping row = benchseg_map_row(&calls, NULL);

        BENCHSEG_MAP(&row, "caller", &(size_t){call.caller});
        BENCHSEG_MAP(&row, "callee", &(size_t){call.callee});
        BENCHSEG_MAP(&row, "calls", &call.calls);
        BENCHSEG_MAP(&row, "work", &counts->graph.inclusive.cells[i]);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&calls);
}

/* `spreads` is NULL for a list that has none, and need not have calls either. */
static void write_list(benchseg_mapping *object, const char *key, benchseg_loaded_profile *loaded,
                       const benchseg_flat *spreads)
{
    if (!loaded) {
        return;
    }
    benchseg_profile *list = &loaded->profile;
    benchseg_mapping array = benchseg_map_array(object, key);

    for (uint32_t i = 1; i < list->count; i++) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);
        int64_t *costs = benchseg_costs_row(&list->self, i);
        size_t spread = spreads ? (size_t)benchseg_spread_of(spreads, &list->functions, i) : 0;

        benchseg_map_function(&row, &list->functions, i);
        benchseg_map_integer(&row, "calls", &list->nodes[i].calls, !spreads);
        BENCHSEG_MAP(&row, "self", &costs[0]);
        if (list->metrics.count > 1) {
            BENCHSEG_MAP(&row, "inclusive", &costs[1]);
        }
        BENCHSEG_MAP_OPTIONAL(&row, "spread", &spread);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}

static void write_lists(benchseg_mapping *object, const benchseg_result *result)
{
    benchseg_flat spreads;

    benchseg_need_memory(benchseg_flat_of_profile(&spreads, &result->spreads->profile));
    if (result->profile != result->native) {
        write_list(object, "functions", benchseg_instructions_by_function(result->profile, true),
                   &spreads);
    }
    write_list(object, "c_functions", result->native, &spreads);
    write_list(object, "libraries", result->libraries, NULL);
    write_list(object, "functions_without_jit", result->without_jit, NULL);
    if (result->rare_profile) {
        write_list(object, "mean_functions",
                   benchseg_instructions_by_function(result->rare_profile, false), &spreads);
    }
    benchseg_flat_destroy(&spreads);
}

static int64_t read_cost(benchseg_mapping *row, const char *key, int64_t *room)
{
    int64_t cost = 0;

    benchseg_map_require(row, key);
    BENCHSEG_MAP(row, key, &cost);
    if ((*room -= llabs(cost)) < 0) {
        benchseg_map_fail(row, key, "makes the costs too large to add up");
    }
    return cost;
}

/* Returns NULL if the file has no such list, or an empty one. */
static benchseg_loaded_profile *read_list(benchseg_mapping *object, const char *key,
                                          benchseg_loaded_profile *spreads)
{
    benchseg_mapping array = benchseg_map_array(object, key);
    benchseg_loaded_profile *list = NULL;
    int64_t room = MAX_INSTRUCTIONS;

    for (size_t i = 0; i < benchseg_mapping_size(&array); i++) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);
        int64_t calls = BENCHSEG_ABSENT;

        list = list ? list
                    : benchseg_function_list_new(BENCHSEG_CALLGRIND_INSTRUCTIONS,
                                                 benchseg_map_has(&row, "inclusive", false));
        benchseg_functions *functions = &list->profile.functions;
        uint32_t function = benchseg_map_function(&row, functions, 0);

        if (benchseg_map_has(&row, "calls", false)) {
            calls = read_cost(&row, "calls", &room);
        }
        int64_t *costs = benchseg_function_list_add(list, function, calls);

        costs[0] += read_cost(&row, "self", &room);
        if (list->profile.metrics.count > 1) {
            costs[1] += read_cost(&row, "inclusive", &room);
        }
        if (benchseg_map_has(&row, "spread", false)) {
            function = benchseg_functions_import(&spreads->profile.functions, functions, function);
            *benchseg_function_list_add(spreads, function, BENCHSEG_ABSENT) =
                llabs(read_cost(&row, "spread", &room));
        }
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
    return list;
}

/* Beside a tree, only the spreads of a list are news. */
static void read_lists(benchseg_mapping *object, benchseg_result *result)
{
    result->spreads = benchseg_spreads_of(NULL, 0);
    benchseg_loaded_profile *functions = read_list(object, "functions", result->spreads);
    benchseg_loaded_profile *mean = read_list(object, "mean_functions", result->spreads);

    result->native = read_list(object, "c_functions", result->spreads);
    result->libraries = read_list(object, "libraries", result->spreads);
    result->without_jit = read_list(object, "functions_without_jit", result->spreads);
    result->profile = result->profile ? result->profile : functions ? functions : result->native;
    result->rare_profile = result->rare_profile ? result->rare_profile : mean;
}

static void map_tree(benchseg_mapping *object, const char *key, benchseg_loaded_profile **costs)
{
    if (!*costs || benchseg_has_stacks(*costs)) {
        benchseg_map_profile(object, key, costs);
    }
}

void benchseg_map_costs(benchseg_mapping *object, benchseg_result *result)
{
    if (result->spreads && !benchseg_is_reading(object)) {
        write_lists(object, result);
    }
    result->sources = result->sources ? result->sources : benchseg_sources_new();
    if (benchseg_is_reading(object) || !result->is_recorded || result->profile) {
        benchseg_map_sources(object, result->sources); /* a suite's would be there for each test */
    }
    map_tree(object, "profile", &result->profile);
    map_tree(object, "rare_profile", &result->rare_profile);
    if (benchseg_is_reading(object) && (benchseg_result_is_under_callgrind(result) ||
                                        benchseg_result_lists_instructions(result))) {
        read_lists(object, result);
    }
}
