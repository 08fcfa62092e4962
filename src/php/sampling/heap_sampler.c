#include "php/sampling/heap_sampler.h"

#include "core/runs/run.h"
#include "php/heap/allocations.h"
#include "php/sampling/stack_tree.h"

typedef struct {
    benchseg_collector_options options;
    benchseg_stack_tree tree;
    benchseg_heap_watcher watcher;
} heap_sampler;

static uint32_t running_node(void *tree)
{
    return benchseg_stack_tree_node(tree, &(benchseg_moment){.frame = EG(current_execute_data)});
}

static void stop(void *state)
{
    heap_sampler *sampler = state;

    benchseg_heap_stop_watching(&sampler->watcher);
    benchseg_stack_tree_destroy(&sampler->tree);
    free(sampler);
}

static void *start(const benchseg_collector_options *options, const char **trouble)
{
    heap_sampler *sampler = calloc(1, sizeof *sampler);

    *trouble = "out of memory";
    if (!sampler) {
        return NULL;
    }
    sampler->options = *options;
    if (benchseg_stack_tree_init(&sampler->tree, options,
                                 benchseg_metric_names[BENCHSEG_ALLOCATED_BYTES])) {
        *trouble = benchseg_heap_start_watching(
            &sampler->watcher,
            (benchseg_heap_watch){options->sampling.period, running_node, &sampler->tree,
                                  .ends_with_script = options->ends_with_script});
    }
    if (*trouble) {
        stop(sampler);
        return NULL;
    }
    return sampler;
}

static bool snapshot(void *state, benchseg_profile *profile, bool is_last)
{
    heap_sampler *sampler = state;

    return benchseg_stack_tree_take(&sampler->tree, profile, is_last) &&
           benchseg_holdings_fill(&sampler->watcher.holdings, profile) &&
           benchseg_heap_watcher_add_rest(&sampler->watcher, profile);
}

static void *after_fork(void *state, bool drops_parents_data)
{
    benchseg_collector_options options = ((heap_sampler *)state)->options;
    const char *trouble;

    if (!drops_parents_data) {
        return state;
    }
    stop(state);
    return start(&options, &trouble);
}

static void branch(void *state, const benchseg_text *name)
{
    benchseg_stack_tree_branch(&((heap_sampler *)state)->tree, name);
}

static benchseg_heap_watcher *watcher(void *state)
{
    return &((heap_sampler *)state)->watcher;
}

const benchseg_collector benchseg_heap_sample_collector = {start,      snapshot, stop,
                                                           after_fork, branch,   watcher};
