#include "core/graph/edges.h"

#include <stdlib.h>

#include "core/util/array.h"

typedef struct {
    uint32_t end; /* the number of a function at a level of recursion */
    uint32_t edge;
} place;

typedef struct {
    benchseg_tree_index tree;
    place *places;            /* by node */
    uint32_t *firsts;         /* by function: the first one of its name */
    benchseg_pair_map levels; /* numbers the recursive ends, after the plain functions */
    benchseg_pair_map edge_ids;
} builder;

static benchseg_edge_end end_at(const builder *self, uint32_t node)
{
    return (benchseg_edge_end){self->firsts[self->tree.profile->nodes[node].function],
                               self->tree.links[node].recursion};
}

static uint32_t number_of_level(builder *self, benchseg_edge_end end)
{
    size_t next = self->tree.profile->functions.count + self->levels.count;
    return benchseg_pair_map_intern(&self->levels, end.function, end.recursion, (uint32_t)next);
}

/* For the first node that has such a caller and callee. Returns false if memory ran out. */
static bool add_edge(benchseg_edges *edges, const builder *self, uint32_t node)
{
    uint32_t parent = self->tree.profile->nodes[node].parent;
    benchseg_call_edge *items =
        benchseg_array_reserve(edges->items, &edges->capacity, edges->count + 1, sizeof *items);
    if (!items) {
        return false;
    }
    edges->items = items;
    items[edges->count++] =
        (benchseg_call_edge){node ? end_at(self, parent) : (benchseg_edge_end){BENCHSEG_NONE, 0},
                             end_at(self, node), BENCHSEG_ABSENT};
    return true;
}

static bool find_edges(benchseg_edges *edges, builder *self)
{
    const benchseg_node *nodes = self->tree.profile->nodes;
    const benchseg_links *links = self->tree.links;
    const uint32_t *firsts = self->firsts;
    const size_t count = self->tree.profile->count;
    place *places = self->places;

    places[0] = (place){firsts[nodes[0].function], 0};
    for (uint32_t node = 1; node < count; node++) {
        uint32_t caller = places[nodes[node].parent].end;
        uint32_t callee = links[node].recursion == 0 ? firsts[nodes[node].function]
                                                     : number_of_level(self, end_at(self, node));
        uint32_t edge = benchseg_pair_map_slot(&self->edge_ids, caller, callee)->value;

        if (edge == BENCHSEG_NONE) {
            edge =
                benchseg_pair_map_intern(&self->edge_ids, caller, callee, (uint32_t)edges->count);
            if (callee == BENCHSEG_NONE || edge == BENCHSEG_NONE || !add_edge(edges, self, node)) {
                return false;
            }
        }
        places[node] = (place){callee, edge};
    }
    return benchseg_costs_extend(&edges->inclusive, edges->count);
}

static void add_figures(benchseg_edges *edges, const builder *self)
{
    const benchseg_node *nodes = self->tree.profile->nodes;
    const place *places = self->places;
    const benchseg_costs from = self->tree.inclusive;
    const benchseg_costs to = edges->inclusive;
    benchseg_call_edge *items = edges->items;

    for (size_t node = 0; node < from.rows; node++) {
        benchseg_add_present(&items[places[node].edge].calls, nodes[node].calls);
    }
    for (size_t metric = 0; metric < from.width; metric++) {
        for (size_t node = 0; node < from.rows; node++) {
            benchseg_costs_row(&to, places[node].edge)[metric] +=
                benchseg_costs_row(&from, node)[metric];
        }
    }
}

bool benchseg_edges_of_profile(benchseg_edges *edges, const benchseg_profile *profile)
{
    const benchseg_functions *functions = &profile->functions;
    builder self = {.places = malloc(profile->count * sizeof *self.places),
                    .firsts = malloc(functions->count * sizeof *self.firsts)};

    for (size_t i = 0; self.firsts && i < functions->count; i++) {
        self.firsts[i] = functions->first_by_name[functions->items[i].name];
    }
    *edges = (benchseg_edges){.inclusive = {.width = profile->metrics.count}};
    bool has_memory = self.places && self.firsts && benchseg_tree_index_init(&self.tree, profile) &&
                      benchseg_pair_map_reserve(&self.edge_ids, 4 * functions->count) &&
                      add_edge(edges, &self, 0) && find_edges(edges, &self);
    if (has_memory) {
        add_figures(edges, &self);
    }
    free(self.places);
    free(self.firsts);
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
