#include "core/profile/flat.h"

#include <stdlib.h>

bool benchseg_flat_init(benchseg_flat *flat, const benchseg_functions *functions,
                        const benchseg_metric_set *metrics)
{
    *flat = (benchseg_flat){
        .functions = functions,
        .metrics = metrics,
        .tallies = calloc(functions->count + 1, sizeof *flat->tallies),
        .self = {.width = metrics->count},
        .inclusive = {.width = metrics->count},
    };
    for (size_t i = 0; flat->tallies && i < functions->count; i++) {
        flat->tallies[i] =
            (benchseg_tally){false, BENCHSEG_ABSENT, BENCHSEG_ABSENT, BENCHSEG_ABSENT, false};
    }
    return flat->tallies && benchseg_costs_extend(&flat->self, functions->count) &&
           benchseg_costs_extend(&flat->inclusive, functions->count);
}

static void add_nodes(benchseg_flat *flat, const benchseg_tree_index *tree)
{
    const benchseg_profile *profile = tree->profile;

    for (size_t i = 0; i < profile->count; i++) {
        const benchseg_node *node = &profile->nodes[i];
        benchseg_tally *tally = &flat->tallies[node->function];

        tally->occurs = true;
        benchseg_add_present(&tally->calls, node->calls);
        benchseg_widen(&tally->min_ns, &tally->max_ns, node->min_ns, node->max_ns);
        benchseg_costs_add(&flat->self, node->function, benchseg_costs_row(&profile->self, i));
        if (tree->links[i].recursion == 0) {
            benchseg_costs_add(&flat->inclusive, node->function,
                               benchseg_costs_row(&tree->inclusive, i));
        }
    }
    for (size_t metric = 0; metric < profile->metrics.count; metric++) {
        flat->totals[metric] = benchseg_tree_index_cost(tree, 0, metric);
    }
}

bool benchseg_flat_of_profile(benchseg_flat *flat, const benchseg_profile *profile)
{
    benchseg_tree_index tree = {0};
    bool has_memory = benchseg_flat_init(flat, &profile->functions, &profile->metrics) &&
                      benchseg_tree_index_init(&tree, profile);
    if (has_memory) {
        add_nodes(flat, &tree);
    }
    benchseg_tree_index_destroy(&tree);
    return has_memory;
}

void benchseg_flat_destroy(benchseg_flat *flat)
{
    free(flat->tallies);
    benchseg_costs_destroy(&flat->self);
    benchseg_costs_destroy(&flat->inclusive);
}

int64_t benchseg_flat_figure(const benchseg_flat *flat, const int64_t *costs,
                             benchseg_metric metric)
{
    int column = benchseg_metric_find(flat->metrics, benchseg_metric_names[metric]);
    return column < 0 ? BENCHSEG_ABSENT : costs[column];
}

benchseg_row_cost benchseg_flat_cost(const benchseg_flat *flat, const int64_t *costs)
{
    return (benchseg_row_cost){benchseg_flat_figure(flat, costs, BENCHSEG_WALL_NS),
                               benchseg_flat_figure(flat, costs, BENCHSEG_CPU_NS),
                               benchseg_flat_figure(flat, costs, BENCHSEG_MEMORY_BYTES)};
}

benchseg_row benchseg_flat_row(const benchseg_flat *flat, uint32_t function)
{
    const benchseg_tally *tally = &flat->tallies[function];
    return (benchseg_row){
        .name = *benchseg_function_name(flat->functions, function),
        .calls = tally->calls,
        .total = benchseg_flat_cost(flat, benchseg_costs_row(&flat->inclusive, function)),
        .min_wall_ns = tally->min_ns,
        .max_wall_ns = tally->max_ns,
    };
}
