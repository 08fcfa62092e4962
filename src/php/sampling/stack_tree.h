/* The call tree of a sampler, which grows by whole stacks. Nothing here uses PHP's heap. */
#ifndef BENCHSEG_PHP_SAMPLING_STACK_TREE_H
#define BENCHSEG_PHP_SAMPLING_STACK_TREE_H

#include "php/profiling/collector.h"
#include "php/sampling/tick_snapshot.h"

#define BENCHSEG_REMEMBERED_DEPTH 64

typedef struct {
    const zend_function *function; /* one that lives as long as the request */
    uint32_t parent, node;
} benchseg_remembered_call;

typedef struct {
    benchseg_profile profile; /* its costs are for the sampler to add */
    uint32_t base;            /* the node that stacks hang under */
    bool has_includes, has_lines, has_engine_work;
    benchseg_text name;
    benchseg_pair_map by_address; /* the functions that live as long as the request */
    benchseg_pair_map lines;      /* by function and line */
    /* Stacks mostly start as the last one did, and the maps are cold between two samples. */
    benchseg_remembered_call last_calls[BENCHSEG_REMEMBERED_DEPTH];
} benchseg_stack_tree;

/* Those that return a bool return false if memory ran out. Destroy the tree either way. */
bool benchseg_stack_tree_init(benchseg_stack_tree *tree, const benchseg_collector_options *options,
                              const char *metric);
void benchseg_stack_tree_destroy(benchseg_stack_tree *tree);

/* Leaves only the root. */
bool benchseg_stack_tree_clear(benchseg_stack_tree *tree);

/* Finds or adds the node of a stack. BENCHSEG_NONE if memory ran out. */
uint32_t benchseg_stack_tree_node(benchseg_stack_tree *tree, const benchseg_moment *moment);

/* As a collector's branch() and snapshot(). */
void benchseg_stack_tree_branch(benchseg_stack_tree *tree, const benchseg_text *name);
bool benchseg_stack_tree_take(benchseg_stack_tree *tree, benchseg_profile *profile, bool is_last);

#endif
