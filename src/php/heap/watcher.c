#include "php/heap/watcher.h"

#include <math.h>

#include "php.h"

#include "platform/system.h"

enum {
    USUAL_CHUNK_BYTES = 64 << 10, /* of the engine's arena */
    NEARLY_FULL_BYTES = 8 << 10,
};

/* Each byte is as likely to be sampled as any other, so the gaps are exponential, and no loop can
 * keep step with them. This is tcmalloc's method, and Go's. */
static void draw_countdown(benchseg_heap_watcher *watcher)
{
    watcher->countdown_bytes = (int64_t)(-log(benchseg_random_fraction(&watcher->random)) *
                                         (double)watcher->watch.period_bytes);
}

/* With call hooks, PHP 8.2 and 8.3 fill one large chunk of the arena as a request starts, and then
 * make each further chunk as large. A profile should show the memory that PHP needs without them.
 */
static void restore_chunk_size(void)
{
    zend_arena *full = CG(arena);

    if (full && full->end == full->ptr && full->end - (char *)full > USUAL_CHUNK_BYTES) {
        CG(arena) = zend_arena_create(USUAL_CHUNK_BYTES);
        CG(arena)->prev = full;
    }
}

bool benchseg_heap_watcher_init(benchseg_heap_watcher *watcher, benchseg_heap_watch watch)
{
    restore_chunk_size();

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

/* The engine keeps classes and each function's run-time cache in an arena, which grows by chunks of
 * one size. Which call finds the last chunk full is chance. */
static bool is_chunk_of_arena(size_t asked_bytes, benchseg_allocation allocation)
{
    const zend_arena *arena = CG(arena);
    bool is_resize = allocation.allocated_bytes != allocation.held_bytes;

    return arena && asked_bytes == (size_t)(arena->end - (const char *)arena) &&
           arena->end - arena->ptr < NEARLY_FULL_BYTES && !is_resize;
}

void benchseg_heap_watcher_sample(benchseg_heap_watcher *watcher, const void *block,
                                  size_t asked_bytes, benchseg_allocation allocation,
                                  size_t heap_bytes)
{
    if (!benchseg_heap_watcher_is_exact(watcher)) {
        allocation = weigh(watcher, asked_bytes, allocation);
    }
    bool is_nobodys =
        UNEXPECTED(is_chunk_of_arena(asked_bytes, allocation)) && !watcher->watch.owners_get_arena;
    uint32_t owner =
        is_nobodys ? BENCHSEG_NOBODY : watcher->watch.find_owner(watcher->watch.context);

    benchseg_holdings_add(&watcher->holdings, owner, block, allocation);
    if (heap_bytes > watcher->peak_bytes && !watcher->has_run_out) {
        watcher->peak_bytes = heap_bytes;
        benchseg_holdings_set_peak(&watcher->holdings);
    }
}

static void set_end(benchseg_heap_watcher *watcher, size_t heap_bytes)
{
    if (!watcher->has_run_out) {
        watcher->end_bytes = heap_bytes;
        benchseg_holdings_set_mark(&watcher->holdings);
    }
}

void benchseg_heap_watcher_end(benchseg_heap_watcher *watcher, bool may_move)
{
    if (!watcher->end_bytes || (may_move && zend_memory_usage(false) > watcher->end_bytes)) {
        set_end(watcher, zend_memory_usage(false));
    }
}

void benchseg_heap_watcher_run_out(benchseg_heap_watcher *watcher, size_t heap_bytes)
{
    set_end(watcher, heap_bytes);
    watcher->has_run_out = true;
}

static bool add_frame(benchseg_profile *profile, const char *name, int64_t retained_bytes,
                      int64_t at_peak_bytes)
{
    if (retained_bytes == 0 && at_peak_bytes == 0) {
        return true;
    }
    uint32_t node = benchseg_profile_append(
        profile, 0, benchseg_functions_named(&profile->functions, name, strlen(name)));

    if (node != BENCHSEG_NONE) {
        int64_t *costs = benchseg_costs_row(&profile->self, node);

        profile->nodes[node].calls = benchseg_profile_has_calls(profile) ? 0 : BENCHSEG_ABSENT;
        costs[benchseg_metric_find(&profile->metrics, BENCHSEG_RETAINED_BYTES)] = retained_bytes;
        costs[benchseg_metric_find(&profile->metrics, BENCHSEG_HELD_AT_PEAK_BYTES)] = at_peak_bytes;
    }
    return node != BENCHSEG_NONE;
}

static int64_t unexplained(const benchseg_heap_watcher *watcher, const benchseg_profile *profile,
                           const char *metric, size_t heap_bytes)
{
    return (int64_t)heap_bytes - (int64_t)watcher->start_bytes -
           benchseg_costs_total(&profile->self,
                                (size_t)benchseg_metric_find(&profile->metrics, metric));
}

bool benchseg_heap_watcher_add_rest(const benchseg_heap_watcher *watcher, benchseg_profile *profile)
{
    size_t end_bytes = watcher->end_bytes ? watcher->end_bytes : zend_memory_usage(false);

    /* Only a profile of jobs has another mark than the end. It is not meant to add up. */
    if (watcher->holdings.mark_at && !watcher->end_bytes) {
        return true;
    }
    if (!add_frame(profile, BENCHSEG_ARENA_NAME,
                   benchseg_holdings_retained(&watcher->holdings, BENCHSEG_NOBODY),
                   benchseg_holdings_at_peak(&watcher->holdings, BENCHSEG_NOBODY))) {
        return false;
    }
    /* A sample's rest would be its own error. */
    return !benchseg_heap_watcher_is_exact(watcher) ||
           add_frame(
               profile, BENCHSEG_HEAP_REST_NAME,
               unexplained(watcher, profile, BENCHSEG_RETAINED_BYTES, end_bytes),
               unexplained(watcher, profile, BENCHSEG_HELD_AT_PEAK_BYTES, watcher->peak_bytes));
}
