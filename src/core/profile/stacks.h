/* A profile's stacks one by one, for formats that spell each out in full. */
#ifndef BENCHSEG_CORE_PROFILE_STACKS_H
#define BENCHSEG_CORE_PROFILE_STACKS_H

#include "core/profile/tree_index.h"

/* Spelling out a deep recursion takes its depth squared, so a stack is cut here. */
#define BENCHSEG_MAX_SPELLED_DEPTH 2048

/* Stands for the frames that were cut, in place of a function. */
#define BENCHSEG_CUT_FRAME BENCHSEG_NONE

/* Start with benchseg_stacks_init(), and read the first four members after each step. */
typedef struct {
    uint32_t functions[BENCHSEG_MAX_SPELLED_DEPTH + 1]; /* from the root */
    size_t length;
    uint32_t node;
    const int64_t *costs; /* of this stack alone */

    benchseg_tree_index tree;
} benchseg_stacks;

/* Returns false if memory ran out; destroy them either way. */
bool benchseg_stacks_init(benchseg_stacks *stacks, const benchseg_profile *profile);
void benchseg_stacks_destroy(benchseg_stacks *stacks);

/* Depth first, so a stack differs from the one before only in its last frame. False at the end. */
bool benchseg_stacks_next(benchseg_stacks *stacks);

#endif
