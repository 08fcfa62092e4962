/* The one interface to whatever collects a profile. A collector is a table of functions in a module
 * of its own, such as trace.c and sampler.c. A collection is one collector at work for one owner:
 * the script (profiler.h) or a run (auto_profile.h). Collections start and stop in any order, and
 * none sees another. */
#ifndef BENCHSEG_PHP_PROFILING_COLLECTOR_H
#define BENCHSEG_PHP_PROFILING_COLLECTOR_H

#include "core/profile/profile.h"
#include "php/profiling/filter.h"
#include "platform/ticker.h"

/* One for each owner that a thread can have at a time. A collector has room for this many. */
#define BENCHSEG_MAX_COLLECTIONS 2
#define BENCHSEG_TOO_MANY_COLLECTIONS "too many profiles are running at once; stop one first"

/* The public constants, whose values are XHProf's. */
enum {
    BENCHSEG_FLAG_NO_BUILTINS = 1,
    BENCHSEG_FLAG_CPU = 2,
    BENCHSEG_FLAG_MEMORY = 4,
    BENCHSEG_ALL_FLAGS = 7,
};

typedef struct {
    benchseg_ticker_source source;
    benchseg_event event;
    int64_t period;      /* in nanoseconds or events */
    bool keeps_timeline; /* then the ticks are evenly spaced */
} benchseg_sampling;

/* A collector reads those that apply to it. */
typedef struct {
    zend_long flags;            /* the tracer's */
    benchseg_filter filter;     /* the tracer's, which takes it over even if it cannot start */
    benchseg_sampling sampling; /* the sampler's */
    bool has_includes;          /* the top-level code of an included file is a frame */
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

/* These two do nothing unless it is running. */
static inline void benchseg_collection_stop(benchseg_collection *collection)
{
    if (collection->state) {
        collection->collector->stop(collection->state);
        *collection = (benchseg_collection){0};
    }
}

void benchseg_collection_after_fork(benchseg_collection *collection, bool drops_parents_data);

#endif
