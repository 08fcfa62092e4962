/* The one interface to whatever collects a profile. A collector is a table of functions in a module
 * of its own, such as trace.c and sampler.c. A collection is one collector at work for one owner:
 * the script (profiler.h), a request or a segment (auto_profile.h). Collections start and stop in
 * any order, and none sees another. */
#ifndef BENCHSEG_PHP_PROFILING_COLLECTOR_H
#define BENCHSEG_PHP_PROFILING_COLLECTOR_H

#include "core/profile/profile.h"
#include "core/profile/timeline.h"
#include "php/heap/watcher.h"
#include "php/profiling/filter.h"
#include "platform/ticker.h"

/* One for each owner that a thread can have at a time. A collector has room for this many. */
#define BENCHSEG_MAX_COLLECTIONS 3
#define BENCHSEG_TOO_MANY_COLLECTIONS "too many profiles are running at once; stop one first"

/* The public constants. The first three have XHProf's values. */
enum {
    BENCHSEG_FLAG_NO_BUILTINS = 1,
    BENCHSEG_FLAG_CPU = 2,
    BENCHSEG_FLAG_MEMORY = 4,
    BENCHSEG_XHPROF_FLAGS = 7,
    BENCHSEG_FLAG_ALLOCATIONS = 8,
    BENCHSEG_ALL_FLAGS = 15,
};

typedef struct {
    bool is_by_bytes; /* that are allocated; then there is no ticker */
    benchseg_ticker_source source;
    benchseg_event event;
    int64_t period;      /* in nanoseconds, events or bytes */
    bool keeps_timeline; /* then the ticks are evenly spaced */
} benchseg_sampling;

/* A collector reads those that apply to it. */
typedef struct {
    zend_long flags;             /* the tracer's */
    benchseg_filter filter;      /* the tracer's, which takes it over even if it cannot start */
    benchseg_sampling sampling;  /* the samplers' */
    benchseg_timeline *timeline; /* or NULL; the tracer's last snapshot fills it */
    bool has_includes;           /* the top-level code of an included file is a frame */
    bool has_lines;              /* for the samplers */
    bool is_for_xhprof;          /* it has no frames that XHProf lacks */
    bool ends_with_script;       /* see heap/watcher.h */
} benchseg_collector_options;

typedef struct {
    /* Returns the state that the other functions get, or NULL and why in `*trouble`. */
    void *(*start)(const benchseg_collector_options *options, const char **trouble);

    /* Fills an empty profile with all since the start. If this `is_last`, it may give its data away
     * instead of copying it, as only stop() follows. False if memory ran out. */
    bool (*snapshot)(void *state, benchseg_profile *profile, bool is_last);

    void (*stop)(void *state);

    /* In the child of a fork. Returns the state that goes on, or NULL if it had to stop. */
    void *(*after_fork)(void *state, bool drops_parents_data);

    /* All that follows goes beneath a frame of this name, which is a child of the root. */
    void (*branch)(void *state, const benchseg_text *name);

    /* NULL unless it watches the heap. */
    benchseg_heap_watcher *(*watcher)(void *state);
} benchseg_collector;

/* A zeroed struct is not running. */
typedef struct {
    const benchseg_collector *collector;
    void *state;
} benchseg_collection;

static inline bool benchseg_collection_is_running(const benchseg_collection *collection)
{
    return collection->state != NULL;
}

/* It must not be running. Returns why it cannot start, or NULL. */
const char *benchseg_collection_start(benchseg_collection *collection,
                                      const benchseg_collector *collector,
                                      const benchseg_collector_options *options);

/* It must be running. Fills an empty profile, and then `stops` or goes on. If memory ran out, it
 * returns false and leaves the profile empty. */
bool benchseg_collection_snapshot(benchseg_collection *collection, benchseg_profile *profile,
                                  bool stops);

void benchseg_collection_stop_running(benchseg_collection *collection);

/* These two do nothing unless it is running. */
static inline void benchseg_collection_stop(benchseg_collection *collection)
{
    if (collection->state) {
        benchseg_collection_stop_running(collection);
    }
}

void benchseg_collection_after_fork(benchseg_collection *collection, bool drops_parents_data);

/* NULL unless it is running and watches the heap. */
static inline benchseg_heap_watcher *benchseg_collection_watcher(benchseg_collection *collection)
{
    return collection->state ? collection->collector->watcher(collection->state) : NULL;
}

/* At MINIT and MSHUTDOWN. */
void benchseg_collections_startup(void);
void benchseg_collections_shutdown(void);

/* On this thread. */
bool benchseg_any_collection_is_running(void);

#endif
