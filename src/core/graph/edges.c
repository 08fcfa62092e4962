#include "core/graph/edges.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_EDGES_OF_A_FUNCTION = 4
};

static void add_edge(benchseg_edge_builder *self, benchseg_edge_end caller,
                     benchseg_edge_end callee, uint32_t number_of_callee)
{
    benchseg_edges *edges = self->edges;
    int64_t *costs = benchseg_costs_row(&edges->inclusive, edges->inclusive.rows++);

    memset(costs, 0, edges->inclusive.width * sizeof *costs);
    self->callees[edges->count] = number_of_callee;
    edges->items[edges->count++] = (benchseg_call_edge){caller, callee, BENCHSEG_ABSENT};
}

/* There is room for an edge for each node. What is not used is never touched, and costs nothing. */
bool benchseg_edge_builder_init(benchseg_edge_builder *self, benchseg_edges *edges,
                                const benchseg_profile *names, uint32_t root_function,
                                size_t node_count)
{
    const benchseg_functions *functions = &names->functions;
    size_t width = names->metrics.count;

    *edges = (benchseg_edges){
        malloc(node_count * sizeof *edges->items),
        .inclusive = {width, malloc(node_count * width * sizeof(int64_t)), .capacity = node_count}};
    *self = (benchseg_edge_builder){edges, malloc(functions->count * sizeof *self->firsts),
                                    malloc(node_count * sizeof *self->callees),
                                    .function_count = (uint32_t)functions->count};
    if (!edges->items || !edges->inclusive.cells || !self->firsts || !self->callees) {
        return false;
    }
    for (size_t i = 0; i < functions->count; i++) {
        self->firsts[i] = functions->first_by_name[functions->items[i].name];
    }
    uint32_t root = functions->first_by_name[functions->items[root_function].name];

    add_edge(self, (benchseg_edge_end){BENCHSEG_NONE, 0}, (benchseg_edge_end){root, 0}, root);
    return benchseg_pair_map_reserve(&self->by_ends, USUAL_EDGES_OF_A_FUNCTION * functions->count);
}

void benchseg_edge_builder_destroy(benchseg_edge_builder *self)
{
    free(self->firsts);
    free(self->callees);
    benchseg_pair_map_destroy(&self->levels);
    benchseg_pair_map_destroy(&self->by_ends);
}

uint32_t benchseg_edge_intern(benchseg_edge_builder *self, uint32_t above, benchseg_edge_end callee)
{
    uint32_t next = (uint32_t)self->edges->count;
    uint32_t number =
        callee.recursion == 0
            ? callee.function
            : benchseg_pair_map_intern(&self->levels, callee.function, callee.recursion,
                                       self->function_count + (uint32_t)self->levels.count);
    uint32_t edge =
        number == BENCHSEG_NONE
            ? BENCHSEG_NONE
            : benchseg_pair_map_intern(&self->by_ends, self->callees[above], number, next);

    if (edge == next) {
        add_edge(self, self->edges->items[above].callee, callee, number);
    }
    return edge;
}

static bool add_nodes(benchseg_edge_builder *builder, const benchseg_tree_index *tree,
                      uint32_t *edge_by_node)
{
    const benchseg_node *nodes = tree->profile->nodes;

    for (uint32_t node = 0; node < tree->profile->count; node++) {
        uint32_t edge =
            node == 0 ? 0
                      : benchseg_edge_below(builder, edge_by_node[nodes[node].parent],
                                            nodes[node].function, tree->links[node].recursion);
        if (edge == BENCHSEG_NONE) {
            return false;
        }
        edge_by_node[node] = edge;
        benchseg_add_present(&builder->edges->items[edge].calls, nodes[node].calls);
        benchseg_costs_add(&builder->edges->inclusive, edge,
                           benchseg_costs_row(&tree->inclusive, node));
    }
    return true;
}

bool benchseg_edges_of_profile(benchseg_edges *edges, const benchseg_profile *profile)
{
    uint32_t *edge_by_node = malloc(profile->count * sizeof *edge_by_node);
    benchseg_edge_builder builder;
    benchseg_tree_index tree = {0};
    bool has_memory = benchseg_edge_builder_init(&builder, edges, profile,
                                                 profile->nodes[0].function, profile->count) &&
                      edge_by_node && benchseg_tree_index_init(&tree, profile) &&
                      add_nodes(&builder, &tree, edge_by_node);

    free(edge_by_node);
    benchseg_tree_index_destroy(&tree);
    benchseg_edge_builder_destroy(&builder);
    return has_memory;
}

void benchseg_edges_destroy(benchseg_edges *edges)
{
    free(edges->items);
    benchseg_costs_destroy(&edges->inclusive);
}
