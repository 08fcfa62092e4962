/* One profile's view of PHP's heap: every allocation, or a sample of them, with its owner.
 * allocations.h tells it what happens. Sizes are those of whole blocks, as memory_get_usage()
 * counts them. */
#ifndef BENCHSEG_PHP_HEAP_WATCHER_H
#define BENCHSEG_PHP_HEAP_WATCHER_H

#include "core/heap/holdings.h"
#include "core/util/random.h"

#define BENCHSEG_EVERY_ALLOCATION 1 /* as a period */

typedef struct {
    int64_t period_bytes; /* between two samples, on average */
    uint32_t (*find_owner)(
        void *context); /* of what is allocated now; it must not use PHP's heap */
    void *context;
    /* What is held at the end is taken when the script ends, before PHP frees its variables. */
    bool ends_with_script;
    bool owners_get_arena; /* else it has a frame of its own, as no one function is to blame */
} benchseg_heap_watch;

typedef struct benchseg_heap_watcher {
    benchseg_heap_watch watch;
    benchseg_holdings holdings;
    int64_t countdown_bytes; /* to the next sample */
    benchseg_random random;
    size_t start_bytes, peak_bytes, end_bytes; /* of the whole heap; the last is 0 until then */
    bool has_run_out; /* of memory, so the peak and the end stay as they are */
    struct benchseg_heap_watcher *next;
} benchseg_heap_watcher;

/* Returns false if memory ran out; destroy it either way. */
bool benchseg_heap_watcher_init(benchseg_heap_watcher *watcher, benchseg_heap_watch watch);
void benchseg_heap_watcher_destroy(benchseg_heap_watcher *watcher);

static inline bool benchseg_heap_watcher_is_exact(const benchseg_heap_watcher *watcher)
{
    return watcher->watch.period_bytes == BENCHSEG_EVERY_ALLOCATION;
}

/* An allocation of `asked_bytes` has used up the countdown, and the heap now has `heap_bytes`. */
void benchseg_heap_watcher_sample(benchseg_heap_watcher *watcher, const void *block,
                                  size_t asked_bytes, benchseg_allocation allocation,
                                  size_t heap_bytes);

/* Fixes what is held at the end, unless that has been done. If it `may_move`, an earlier end gives
 * way when the heap has grown since. */
void benchseg_heap_watcher_end(benchseg_heap_watcher *watcher, bool may_move);

/* The script has died on an allocation, when the heap had `heap_bytes`. That is the end for good,
 * because PHP 8.5 goes on to make a backtrace, which can be larger than all that the script held.
 */
void benchseg_heap_watcher_run_out(benchseg_heap_watcher *watcher, size_t heap_bytes);

/* For a profile that its holdings have filled: adds frames for the engine's arena, and for what the
 * heap gained or lost beside those, which is mostly older memory that was freed. False if memory
 * ran out. */
bool benchseg_heap_watcher_add_rest(const benchseg_heap_watcher *watcher,
                                    benchseg_profile *profile);

#endif
