#include "core/edges.h"

#include <stdlib.h>

#include "core/array.h"

typedef struct {
    benchseg_outline outline;
    benchseg_pair_map levels; /* numbers the recursive ends, after the plain functions */
    benchseg_pair_map edge_ids;
    bool by_name;
} builder;

static benchseg_edge_end end_at(const builder *self, uint32_t node)
{
    const benchseg_profile *profile = self->outline.profile;
    uint32_t function = profile->nodes[node].function;

    if (self->by_name) {
        function = profile->functions.first_by_name[profile->functions.items[function].name];
    }
    return (benchseg_edge_end){function, self->outline.links[node].recursion};
}

static uint32_t number_of(builder *self, benchseg_edge_end end)
{
    if (end.recursion == 0) {
        return end.function;
    }
    size_t next = self->outline.profile->functions.count + self->levels.count;
    return benchseg_pair_map_intern(&self->levels, end.function, end.recursion, (uint32_t)next);
}

static bool append(benchseg_edges *edges, benchseg_edge_end caller, benchseg_edge_end callee)
{
    benchseg_call_edge *items =
        benchseg_array_reserve(edges->items, &edges->capacity, edges->count + 1, sizeof *items);
    if (!items) {
        return false;
    }
    edges->items = items;
    items[edges->count++] = (benchseg_call_edge){caller, callee, BENCHSEG_ABSENT};
    return benchseg_costs_extend(&edges->inclusive, edges->capacity);
}

static bool add_node(benchseg_edges *edges, builder *self, uint32_t index)
{
    const benchseg_node *node = &self->outline.profile->nodes[index];
    benchseg_edge_end caller =
        index ? end_at(self, node->parent) : (benchseg_edge_end){BENCHSEG_NONE, 0};
    benchseg_edge_end callee = end_at(self, index);
    uint32_t edge = benchseg_pair_map_intern(&self->edge_ids, number_of(self, caller),
                                             number_of(self, callee), (uint32_t)edges->count);

    if (edge == BENCHSEG_NONE || (edge == edges->count && !append(edges, caller, callee))) {
        return false;
    }
    benchseg_add_present(&edges->items[edge].calls, node->calls);
    benchseg_costs_add(&edges->inclusive, edge,
                       benchseg_costs_row(&self->outline.inclusive, index));
    return true;
}

bool benchseg_edges_of_profile(benchseg_edges *edges, const benchseg_profile *profile, bool by_name)
{
    builder self = {.by_name = by_name && profile->functions.namesakes.count > 0};
    bool has_memory = benchseg_outline_init(&self.outline, profile);

    *edges = (benchseg_edges){.inclusive = {.width = profile->metrics.count}};
    for (uint32_t node = 0; has_memory && node < profile->count; node++) {
        has_memory = add_node(edges, &self, node);
    }
    benchseg_outline_destroy(&self.outline);
    benchseg_pair_map_destroy(&self.levels);
    benchseg_pair_map_destroy(&self.edge_ids);
    return has_memory;
}

void benchseg_edges_destroy(benchseg_edges *edges)
{
    free(edges->items);
    benchseg_costs_destroy(&edges->inclusive);
}
