#include "core/graph/graph_of_profile.h"

#include <stdlib.h>
#include <string.h>

#include "core/profile/tree_index.h"
#include "core/util/text.h"

typedef struct {
    benchseg_graph *graph;
    benchseg_tree_index tree;
    size_t columns[BENCHSEG_MAX_METRICS]; /* the profile's, for each of the graph's */
    benchseg_pair_map levels;             /* from a function and its recursion to the graph's */
    uint32_t *functions;                  /* the graph's, by node */
    benchseg_text name;
} builder;

static bool is_line(const builder *self, uint32_t node)
{
    const benchseg_profile *profile = self->tree.profile;

    return node > 0 && benchseg_is_line(&profile->functions, profile->nodes[node].function);
}

static uint32_t function_of(builder *self, uint32_t node)
{
    benchseg_functions *functions = &self->graph->functions;
    const benchseg_functions *from = &self->tree.profile->functions;
    uint32_t function = self->tree.profile->nodes[node].function;
    /* A line is a vertex of its own for each level of each function that it is in. */
    uint32_t recursion = is_line(self, node)
                             ? self->functions[benchseg_profile_caller_of(self->tree.profile, node)]
                             : self->tree.links[node].recursion;
    uint32_t level = benchseg_pair_map_find(&self->levels, function, recursion);

    if (level != BENCHSEG_NONE) {
        return level;
    }
    benchseg_name_level(&self->name, benchseg_function_name(from, function), recursion);
    benchseg_symbol name = benchseg_symbols_intern(
        &functions->symbols, benchseg_text_string(&self->name), self->name.length);
    level = benchseg_graph_admit(self->graph,
                                 benchseg_functions_import_as(functions, from, function, name));
    return level == BENCHSEG_NONE
               ? level
               : benchseg_pair_map_intern(&self->levels, function, recursion, level);
}

static void add_costs(const builder *self, int64_t *sums, const int64_t *terms)
{
    for (size_t metric = 0; metric < self->graph->metrics.count; metric++) {
        sums[metric] += terms[self->columns[metric]];
    }
}

static bool add_node(builder *self, uint32_t index)
{
    benchseg_graph *graph = self->graph;
    const benchseg_profile *profile = self->tree.profile;
    uint32_t callee = self->functions[index] = function_of(self, index);

    if (callee == BENCHSEG_NONE) {
        return false;
    }
    add_costs(self, benchseg_costs_row(&graph->self, callee),
              benchseg_costs_row(&profile->self, index));
    if (index == 0) {
        return true;
    }
    size_t known = graph->edge_count;
    uint32_t caller = is_line(self, index) ? benchseg_profile_caller_of(profile, index)
                                           : profile->nodes[index].parent;
    uint32_t edge = benchseg_graph_edge(graph, self->functions[caller], callee);
    if (edge == BENCHSEG_NONE) {
        return false;
    }
    if (edge == known) {
        graph->edges[edge].calls = BENCHSEG_ABSENT; /* samples count none */
    }
    benchseg_add_present(&graph->edges[edge].calls, profile->nodes[index].calls);
    add_costs(self, benchseg_costs_row(&graph->inclusive, edge),
              benchseg_costs_row(&self->tree.inclusive, index));
    return true;
}

static bool build(benchseg_graph *graph, const benchseg_profile *profile, bool keeps_signed)
{
    builder self = {.graph = graph, .functions = calloc(profile->count, sizeof *self.functions)};
    bool has_memory = benchseg_tree_index_init(&self.tree, profile) && self.functions;

    for (size_t metric = 0; metric < profile->metrics.count; metric++) {
        const char *name = profile->metrics.names[metric];
        if (metric == 0 || keeps_signed || !benchseg_profile_is_signed(profile, metric)) {
            self.columns[benchseg_metric_add(&graph->metrics, name, strlen(name))] = metric;
        }
    }
    for (uint32_t node = 0; has_memory && node < profile->count; node++) {
        has_memory = add_node(&self, node);
    }
    has_memory &= !self.name.out_of_memory;
    free(self.functions);
    benchseg_text_destroy(&self.name);
    benchseg_pair_map_destroy(&self.levels);
    benchseg_tree_index_destroy(&self.tree);
    return has_memory;
}

bool benchseg_graph_of_profile(benchseg_graph *graph, const benchseg_profile *profile)
{
    return build(graph, profile, false);
}

bool benchseg_graph_of_all_metrics(benchseg_graph *graph, const benchseg_profile *profile)
{
    return build(graph, profile, true);
}
