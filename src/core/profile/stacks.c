#include "core/profile/stacks.h"

bool benchseg_stacks_init(benchseg_stacks *stacks, const benchseg_profile *profile)
{
    stacks->length = 0;
    return benchseg_tree_index_init(&stacks->tree, profile);
}

void benchseg_stacks_destroy(benchseg_stacks *stacks)
{
    benchseg_tree_index_destroy(&stacks->tree);
}

bool benchseg_stacks_next(benchseg_stacks *stacks)
{
    const benchseg_tree_index *tree = &stacks->tree;
    size_t depth = stacks->length ? stacks->length - 1 : 0;

    stacks->node = stacks->length
                       ? benchseg_tree_index_next(tree, stacks->node,
                                                  depth < BENCHSEG_MAX_SPELLED_DEPTH, &depth)
                       : 0;
    if (stacks->node == BENCHSEG_NONE) {
        return false;
    }
    bool is_cut = depth == BENCHSEG_MAX_SPELLED_DEPTH;
    stacks->functions[depth] =
        is_cut ? BENCHSEG_CUT_FRAME : tree->profile->nodes[stacks->node].function;
    stacks->costs =
        benchseg_costs_row(is_cut ? &tree->inclusive : &tree->profile->self, stacks->node);
    stacks->length = depth + 1;
    return true;
}
