#include "php/heap/watcher.h"

#include <math.h>

#include "php.h"

#include "platform/system.h"

/* Each byte is as likely to be sampled as any other, so the gaps are exponential, and no loop can
 * keep step with them. This is tcmalloc's method, and Go's. */
static void draw_countdown(benchseg_heap_watcher *watcher)
{
    watcher->countdown_bytes = (int64_t)(-log(benchseg_random_fraction(&watcher->random)) *
                                         (double)watcher->watch.period_bytes);
}

bool benchseg_heap_watcher_init(benchseg_heap_watcher *watcher, benchseg_heap_watch watch)
{
    size_t bytes = zend_memory_usage(false);

    *watcher = (benchseg_heap_watcher){.watch = watch,
                                       .random = {(uint64_t)benchseg_monotonic_ns()},
                                       .start_bytes = bytes,
                                       .peak_bytes = bytes};
    if (!benchseg_heap_watcher_is_exact(watcher)) {
        draw_countdown(watcher);
    }
    return benchseg_holdings_init(&watcher->holdings);
}

void benchseg_heap_watcher_destroy(benchseg_heap_watcher *watcher)
{
    benchseg_holdings_destroy(&watcher->holdings);
    *watcher = (benchseg_heap_watcher){0};
}

/* A sample stands for as many allocations as it takes, on average, to draw one of its size. */
static zend_never_inline benchseg_allocation weigh(benchseg_heap_watcher *watcher,
                                                   size_t asked_bytes, benchseg_allocation one)
{
    double weight = -1 / expm1(-(double)MAX(asked_bytes, 1) / (double)watcher->watch.period_bytes);

    draw_countdown(watcher);
    return (benchseg_allocation){(int64_t)(weight + benchseg_random_fraction(&watcher->random)),
                                 llround(weight * (double)one.allocated_bytes),
                                 llround(weight * (double)one.held_bytes)};
}

void benchseg_heap_watcher_sample(benchseg_heap_watcher *watcher, const void *block,
                                  size_t asked_bytes, benchseg_allocation allocation,
                                  size_t heap_bytes)
{
    if (!benchseg_heap_watcher_is_exact(watcher)) {
        allocation = weigh(watcher, asked_bytes, allocation);
    }
    benchseg_holdings_add(&watcher->holdings, watcher->watch.find_owner(watcher->watch.context),
                          block, allocation);
    if (heap_bytes > watcher->peak_bytes) {
        watcher->peak_bytes = heap_bytes;
        benchseg_holdings_set_peak(&watcher->holdings);
    }
}

void benchseg_heap_watcher_end(benchseg_heap_watcher *watcher)
{
    if (!watcher->end_bytes) {
        watcher->end_bytes = zend_memory_usage(false);
        benchseg_holdings_set_mark(&watcher->holdings);
    }
}

bool benchseg_heap_watcher_add_rest(const benchseg_heap_watcher *watcher, benchseg_profile *profile)
{
    size_t end_bytes = watcher->end_bytes ? watcher->end_bytes : zend_memory_usage(false);
    size_t retained = (size_t)benchseg_metric_find(&profile->metrics, BENCHSEG_RETAINED_BYTES);
    size_t at_peak = (size_t)benchseg_metric_find(&profile->metrics, BENCHSEG_HELD_AT_PEAK_BYTES);
    int64_t start = (int64_t)watcher->start_bytes;
    int64_t rest[BENCHSEG_MAX_METRICS] = {0};

    rest[retained] = (int64_t)end_bytes - start - benchseg_costs_total(&profile->self, retained);
    rest[at_peak] =
        (int64_t)watcher->peak_bytes - start - benchseg_costs_total(&profile->self, at_peak);
    /* A sample's rest would be its own error. Jobs are not meant to add up to the heap's growth. */
    if (!benchseg_heap_watcher_is_exact(watcher) ||
        (watcher->holdings.mark_at && !watcher->end_bytes) ||
        (rest[retained] == 0 && rest[at_peak] == 0)) {
        return true;
    }
    uint32_t node = benchseg_profile_append(
        profile, 0,
        benchseg_functions_named(&profile->functions, ZEND_STRL(BENCHSEG_HEAP_REST_NAME)));

    if (node != BENCHSEG_NONE) {
        profile->nodes[node].calls = benchseg_profile_has_calls(profile) ? 0 : BENCHSEG_ABSENT;
        benchseg_costs_add(&profile->self, node, rest);
    }
    return node != BENCHSEG_NONE;
}
