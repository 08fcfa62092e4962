/* XHProf's sampling functions, on benchseg's sampler. */
#include "php.h"

#include "php_ini.h"

#include "format/xhprof.h"
#include "php/api/values.h"
#include "php/cleanup.h"
#include "php/profiling/profiler.h"
#include "php/sampling/sampler.h"
#include "php/sampling/sampling.h"

enum {
    LEAST_INTERVAL_US = 100
};

typedef struct {
    benchseg_tree_index tree;
    benchseg_text stack;
    uint32_t *path; /* room for a stack's nodes */
} sample_listing;

ZEND_FUNCTION(xhprof_sample_enable)
{
    ZEND_PARSE_PARAMETERS_NONE();
    if (benchseg_collection_is_running(benchseg_profiler_collection())) {
        return;
    }
    int64_t interval_us = zend_ini_long(ZEND_STRL("xhprof.sampling_interval"), false);
    interval_us = MIN(MAX(interval_us, LEAST_INTERVAL_US), BENCHSEG_MAX_PERIOD / 1000);

    benchseg_collector_options options = {.sampling = {.source = BENCHSEG_ON_WALL_TIME,
                                                       .period = interval_us * 1000,
                                                       .keeps_timeline = true},
                                          .is_for_xhprof = true};
    const char *trouble = benchseg_profiler_start(&benchseg_sample_collector, &options);
    if (trouble) {
        zend_throw_error(NULL, "Cannot sample: %s", trouble);
    }
}

/* The innermost `max_depth` frames. */
static void write_stack(sample_listing *listing, uint32_t node, zend_long max_depth)
{
    const benchseg_profile *profile = listing->tree.profile;
    zend_long depth = 0;

    for (; node != BENCHSEG_NONE && depth < max_depth; node = profile->nodes[node].parent) {
        listing->path[depth++] = node;
    }
    benchseg_text_truncate(&listing->stack, 0);
    while (depth-- > 0) {
        node = listing->path[depth];
        benchseg_edge_end frame = {profile->nodes[node].function,
                                   listing->tree.links[node].recursion};
        benchseg_xhprof_name(&listing->stack, &profile->functions, frame);
        benchseg_text_add(&listing->stack, depth > 0 ? BENCHSEG_XHPROF_ARROW : "");
    }
}

static void list_samples(zval *result, const benchseg_sampler *sampler, sample_listing *listing)
{
    zend_long max_depth = MAX(zend_ini_long(ZEND_STRL("xhprof.sampling_depth"), false), 1);
    int64_t interval_us = sampler->orders.period / 1000;
    int64_t time_us = sampler->started_at_us / interval_us * interval_us;

    listing->path = calloc(sampler->tree.profile.count, sizeof *listing->path);
    if (!benchseg_tree_index_init(&listing->tree, &sampler->tree.profile) || !listing->path ||
        sampler->out_of_memory) {
        benchseg_throw_out_of_memory();
        return;
    }
    array_init(result);
    for (size_t i = 0; i < sampler->sample_count; i++) {
        write_stack(listing, sampler->timeline[i].node, max_depth);
        zend_string *stack =
            zend_string_init(benchseg_text_string(&listing->stack), listing->stack.length, false);
        for (int64_t tick = 0; tick < sampler->timeline[i].ticks; tick++) {
            char key[2 * MAX_LENGTH_OF_LONG];
            time_us += interval_us;
            snprintf(key, sizeof key, "%" PRId64 ".%06d", time_us / 1000000,
                     (int)(time_us % 1000000));
            add_assoc_str(result, key, zend_string_copy(stack));
        }
        zend_string_release(stack);
    }
}

static void end_listing(sample_listing *listing)
{
    benchseg_tree_index_destroy(&listing->tree);
    benchseg_text_destroy(&listing->stack);
    free(listing->path);
    benchseg_collection_stop(benchseg_profiler_collection());
}

ZEND_FUNCTION(xhprof_sample_disable)
{
    const benchseg_collection *sampling =
        benchseg_profiler_xhprof_collection(&benchseg_sample_collector);
    sample_listing listing = {0};

    ZEND_PARSE_PARAMETERS_NONE();
    if (sampling) {
        benchseg_sampler_update(sampling->state);
        BENCHSEG_ENSURE(list_samples(return_value, sampling->state, &listing),
                        end_listing(&listing));
    }
}
