#include "core/graph/edges.h"

#include <stdlib.h>

#include "core/util/array.h"

typedef struct {
    uint32_t end;
    uint32_t edge;
} place;

typedef struct {
    benchseg_tree_index tree;
    place *places;            /* by node */
    benchseg_pair_map levels; /* numbers the recursive ends, after the plain functions */
    benchseg_pair_map edge_ids;
    bool by_name; /* some functions share a name */
} builder;

static inline benchseg_edge_end end_at(const builder *self, uint32_t node)
{
    const benchseg_profile *profile = self->tree.profile;
    uint32_t function = profile->nodes[node].function;

    if (self->by_name) {
        function = profile->functions.first_by_name[profile->functions.items[function].name];
    }
    return (benchseg_edge_end){function, self->tree.links[node].recursion};
}

static uint32_t number_of(builder *self, benchseg_edge_end end)
{
    if (end.recursion == 0) {
        return end.function;
    }
    size_t next = self->tree.profile->functions.count + self->levels.count;
    return benchseg_pair_map_intern(&self->levels, end.function, end.recursion, (uint32_t)next);
}

static uint32_t add_edge(benchseg_edges *edges, builder *self, uint32_t node, uint32_t caller,
                         uint32_t callee)
{
    const benchseg_node *nodes = self->tree.profile->nodes;
    benchseg_call_edge *items =
        benchseg_array_reserve(edges->items, &edges->capacity, edges->count + 1, sizeof *items);
    if (!items) {
        return BENCHSEG_NONE;
    }
    edges->items = items;
    items[edges->count] = (benchseg_call_edge){node ? end_at(self, nodes[node].parent)
                                                    : (benchseg_edge_end){BENCHSEG_NONE, 0},
                                               end_at(self, node), BENCHSEG_ABSENT};
    return benchseg_pair_map_intern(&self->edge_ids, caller, callee, (uint32_t)edges->count++);
}

static bool find_edges(benchseg_edges *edges, builder *self)
{
    const benchseg_node *nodes = self->tree.profile->nodes;
    size_t count = self->tree.profile->count;

    for (uint32_t node = 0; node < count; node++) {
        uint32_t caller = node ? self->places[nodes[node].parent].end : BENCHSEG_NONE;
        uint32_t callee = number_of(self, end_at(self, node));
        uint32_t edge = benchseg_pair_map_find(&self->edge_ids, caller, callee);

        if (edge == BENCHSEG_NONE &&
            (callee == BENCHSEG_NONE ||
             (edge = add_edge(edges, self, node, caller, callee)) == BENCHSEG_NONE)) {
            return false;
        }
        self->places[node] = (place){callee, edge};
        benchseg_add_present(&edges->items[edge].calls, nodes[node].calls);
    }
    return benchseg_costs_extend(&edges->inclusive, edges->count);
}

static void add_costs(benchseg_edges *edges, const builder *self)
{
    benchseg_costs from = self->tree.inclusive;
    benchseg_costs to = edges->inclusive;

    for (size_t metric = 0; metric < from.width; metric++) {
        for (size_t node = 0; node < from.rows; node++) {
            benchseg_costs_row(&to, self->places[node].edge)[metric] +=
                benchseg_costs_row(&from, node)[metric];
        }
    }
}

bool benchseg_edges_of_profile(benchseg_edges *edges, const benchseg_profile *profile)
{
    builder self = {.places = malloc(profile->count * sizeof *self.places),
                    .by_name = profile->functions.namesakes.count > 0};

    *edges = (benchseg_edges){.inclusive = {.width = profile->metrics.count}};
    bool has_memory =
        self.places && benchseg_tree_index_init(&self.tree, profile) && find_edges(edges, &self);
    if (has_memory) {
        add_costs(edges, &self);
    }
    free(self.places);
    benchseg_tree_index_destroy(&self.tree);
    benchseg_pair_map_destroy(&self.levels);
    benchseg_pair_map_destroy(&self.edge_ids);
    return has_memory;
}

void benchseg_edges_destroy(benchseg_edges *edges)
{
    free(edges->items);
    benchseg_costs_destroy(&edges->inclusive);
}
