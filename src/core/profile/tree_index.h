/* What views need to know about a profile's tree beyond its nodes. */
#ifndef BENCHSEG_CORE_PROFILE_TREE_INDEX_H
#define BENCHSEG_CORE_PROFILE_TREE_INDEX_H

#include "core/profile/profile.h"

typedef struct {
    uint32_t first_child; /* or BENCHSEG_NONE */
    uint32_t next_sibling;
    uint32_t recursion; /* how many of its ancestors are the same function */
} benchseg_links;

typedef struct {
    const benchseg_profile *profile; /* borrowed, and must not change meanwhile */
    benchseg_links *links;           /* by node */
    benchseg_costs inclusive;        /* by node */
} benchseg_tree_index;

/* Children are in the order of their nodes. Returns false if memory ran out; destroy it either way.
 */
bool benchseg_tree_index_init(benchseg_tree_index *tree, const benchseg_profile *profile);
void benchseg_tree_index_destroy(benchseg_tree_index *tree);

/* Puts children in order of a metric's inclusive size, largest first. False if memory ran out. */
bool benchseg_tree_index_sort(benchseg_tree_index *tree, size_t metric);

/* The node after this one, depth first, or BENCHSEG_NONE. Keeps `depth` up to date. */
uint32_t benchseg_tree_index_next(const benchseg_tree_index *tree, uint32_t node, bool descend,
                                  size_t *depth);

static inline int64_t benchseg_tree_index_cost(const benchseg_tree_index *tree, size_t node,
                                               size_t metric)
{
    return benchseg_costs_row(&tree->inclusive, node)[metric];
}

#endif
