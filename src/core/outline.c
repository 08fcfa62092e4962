#include "core/outline.h"

#include <stdlib.h>
#include <string.h>

#include "core/ranking.h"

static void link_to_parent(benchseg_outline *outline, uint32_t node)
{
    benchseg_links *parent = &outline->links[outline->profile->nodes[node].parent];
    outline->links[node].next_sibling = parent->first_child;
    parent->first_child = node;
}

/* No view recurses: a tree may be a million deep. */
static void count_recursion(benchseg_outline *outline, uint32_t *open_calls)
{
    const benchseg_node *nodes = outline->profile->nodes;
    benchseg_links *links = outline->links;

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

static void link_nodes(benchseg_outline *outline)
{
    uint32_t count = (uint32_t)outline->profile->count;

    for (uint32_t node = 0; node < count; node++) {
        outline->links[node].first_child = BENCHSEG_NONE;
    }
    outline->links[0].next_sibling = BENCHSEG_NONE;
    for (uint32_t node = count - 1; node > 0; node--) {
        link_to_parent(outline, node);
    }
}

static void add_up(benchseg_outline *outline, size_t metric)
{
    const benchseg_node *nodes = outline->profile->nodes;
    benchseg_costs costs = outline->inclusive;

    for (size_t node = costs.rows - 1; node > 0; node--) {
        benchseg_costs_row(&costs, nodes[node].parent)[metric] +=
            benchseg_costs_row(&costs, node)[metric];
    }
}

bool benchseg_outline_init(benchseg_outline *outline, const benchseg_profile *profile)
{
    size_t count = profile->count;
    size_t cost_bytes = count * profile->self.width * sizeof *profile->self.cells;
    uint32_t *open_calls = calloc(profile->functions.count, sizeof *open_calls);

    *outline = (benchseg_outline){
        .profile = profile,
        .links = malloc(count * sizeof *outline->links),
        .inclusive = {profile->self.width, malloc(cost_bytes), count, count},
    };
    bool has_memory = open_calls && outline->links && outline->inclusive.cells;
    if (has_memory) {
        memcpy(outline->inclusive.cells, profile->self.cells, cost_bytes);
        link_nodes(outline);
        for (size_t metric = 0; metric < profile->self.width; metric++) {
            add_up(outline, metric);
        }
        count_recursion(outline, open_calls);
    }
    free(open_calls);
    return has_memory;
}

void benchseg_outline_destroy(benchseg_outline *outline)
{
    free(outline->links);
    benchseg_costs_destroy(&outline->inclusive);
}

bool benchseg_outline_sort(benchseg_outline *outline, size_t metric)
{
    size_t count = outline->profile->count;
    benchseg_rank *ranking = benchseg_rank_rows(&outline->inclusive, metric);
    if (!ranking) {
        return false;
    }
    for (size_t node = 0; node < count; node++) {
        outline->links[node].first_child = BENCHSEG_NONE;
    }
    while (count-- > 0) {
        if (ranking[count].row > 0) {
            link_to_parent(outline, ranking[count].row);
        }
    }
    free(ranking);
    return true;
}

uint32_t benchseg_outline_next(const benchseg_outline *outline, uint32_t node, bool descend,
                               size_t *depth)
{
    if (descend && outline->links[node].first_child != BENCHSEG_NONE) {
        ++*depth;
        return outline->links[node].first_child;
    }
    for (; node != 0 && outline->links[node].next_sibling == BENCHSEG_NONE; --*depth) {
        node = outline->profile->nodes[node].parent;
    }
    return outline->links[node].next_sibling;
}
