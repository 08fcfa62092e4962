#include "core/profile/tree_index.h"

#include <stdlib.h>
#include <string.h>

#include "core/profile/ranking.h"

static void link_to_parent(benchseg_tree_index *tree, uint32_t node)
{
    benchseg_links *parent = &tree->links[tree->profile->nodes[node].parent];
    tree->links[node].next_sibling = parent->first_child;
    parent->first_child = node;
}

/* No view recurses: a tree may be a million deep. */
static void count_recursion(benchseg_tree_index *tree, uint32_t *open_calls)
{
    const benchseg_node *nodes = tree->profile->nodes;
    benchseg_links *links = tree->links;

    for (uint32_t node = 0;;) {
        links[node].recursion = open_calls[nodes[node].function]++;
        if (links[node].first_child != BENCHSEG_NONE) {
            node = links[node].first_child;
            continue;
        }
        for (open_calls[nodes[node].function]--; links[node].next_sibling == BENCHSEG_NONE;) {
            if (node == 0) {
                return;
            }
            node = nodes[node].parent;
            open_calls[nodes[node].function]--;
        }
        node = links[node].next_sibling;
    }
}

static void link_nodes(benchseg_tree_index *tree)
{
    uint32_t count = (uint32_t)tree->profile->count;

    for (uint32_t node = 0; node < count; node++) {
        tree->links[node].first_child = BENCHSEG_NONE;
    }
    tree->links[0].next_sibling = BENCHSEG_NONE;
    for (uint32_t node = count - 1; node > 0; node--) {
        link_to_parent(tree, node);
    }
}

static void add_up(benchseg_tree_index *tree, size_t metric)
{
    const benchseg_node *nodes = tree->profile->nodes;
    benchseg_costs costs = tree->inclusive;

    for (size_t node = costs.rows - 1; node > 0; node--) {
        benchseg_costs_row(&costs, nodes[node].parent)[metric] +=
            benchseg_costs_row(&costs, node)[metric];
    }
}

bool benchseg_tree_index_init(benchseg_tree_index *tree, const benchseg_profile *profile)
{
    size_t count = profile->count;
    size_t cost_bytes = count * profile->self.width * sizeof *profile->self.cells;
    uint32_t *open_calls = calloc(profile->functions.count, sizeof *open_calls);

    *tree = (benchseg_tree_index){
        .profile = profile,
        .links = malloc(count * sizeof *tree->links),
        .inclusive = {profile->self.width, malloc(cost_bytes), count, count},
    };
    bool has_memory = open_calls && tree->links && tree->inclusive.cells;
    if (has_memory) {
        memcpy(tree->inclusive.cells, profile->self.cells, cost_bytes);
        link_nodes(tree);
        for (size_t metric = 0; metric < profile->self.width; metric++) {
            add_up(tree, metric);
        }
        count_recursion(tree, open_calls);
    }
    free(open_calls);
    return has_memory;
}

void benchseg_tree_index_destroy(benchseg_tree_index *tree)
{
    free(tree->links);
    benchseg_costs_destroy(&tree->inclusive);
}

bool benchseg_tree_index_sort(benchseg_tree_index *tree, size_t metric)
{
    size_t count = tree->profile->count;
    benchseg_rank *ranking = benchseg_rank_rows(&tree->inclusive, metric);
    if (!ranking) {
        return false;
    }
    for (size_t node = 0; node < count; node++) {
        tree->links[node].first_child = BENCHSEG_NONE;
    }
    while (count-- > 0) {
        if (ranking[count].row > 0) {
            link_to_parent(tree, ranking[count].row);
        }
    }
    free(ranking);
    return true;
}

uint32_t benchseg_tree_index_next(const benchseg_tree_index *tree, uint32_t node, bool descend,
                                  size_t *depth)
{
    if (descend && tree->links[node].first_child != BENCHSEG_NONE) {
        ++*depth;
        return tree->links[node].first_child;
    }
    for (; node != 0 && tree->links[node].next_sibling == BENCHSEG_NONE; --*depth) {
        node = tree->profile->nodes[node].parent;
    }
    return tree->links[node].next_sibling;
}
