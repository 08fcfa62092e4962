/* The sampling profiler: at each tick of platform/ticker.h, the stack gets a period's cost. */
#ifndef BENCHSEG_PHP_PROFILING_SAMPLER_H
#define BENCHSEG_PHP_PROFILING_SAMPLER_H

#include "php.h"

#include "core/profile/profile.h"
#include "php/profiling/tick_snapshot.h"
#include "platform/ticker.h"

/* A thread has this many in its globals, and each can run whatever the other does. */
#define BENCHSEG_MAX_SAMPLERS 2

/* Ticks in a row that found one stack. */
typedef struct {
    uint32_t node;
    int64_t ticks;
} benchseg_sample;

typedef struct {
    benchseg_ticker_source source;
    benchseg_event event;
    int64_t period;
    bool keeps_timeline; /* then the ticks are evenly spaced */
} benchseg_sampling;

typedef struct {
    benchseg_ticker *ticker; /* NULL unless it runs */
    benchseg_ticker_orders orders;
    bool was_forked;
    bool out_of_memory;
    zend_atomic_bool *interrupt;
    _Atomic int64_t unanswered_ticks;
    _Atomic bool is_answering;
    benchseg_tick_snapshot snapshot;
    benchseg_profile profile;
    benchseg_text name;

    bool keeps_timeline;
    benchseg_sample *timeline;
    size_t sample_count;
    size_t sample_capacity;
} benchseg_sampler;

/* Sets the source by its name, "wall", "cpu" or an event's, and its usual period. */
bool benchseg_sampling_parse(benchseg_sampling *sampling, const char *name, size_t length);

/* The names that it takes, for a message. The caller destroys the text. */
benchseg_text benchseg_sampling_choices(void);

/* A clock's period has a floor, below which sampling would be most of the work. */
int64_t benchseg_sampling_least_period(const benchseg_sampling *sampling);

#define BENCHSEG_MAX_PERIOD 3600000000000

/* At MINIT and MSHUTDOWN. The hook is called only on an interrupt, so it costs nothing. */
void benchseg_sampler_install_hook(void);
void benchseg_sampler_remove_hook(void);

/* Returns why it cannot start, or NULL. */
const char *benchseg_sampler_start(benchseg_sampler *sampler, const benchseg_sampling *sampling);

/* Brings the profile and the timeline up to now. */
void benchseg_sampler_update(benchseg_sampler *sampler);

/* Fills an empty profile; after the last, the sampler has to stop. False if memory ran out. */
bool benchseg_sampler_profile(benchseg_sampler *sampler, benchseg_profile *profile, bool is_last);
void benchseg_sampler_stop(benchseg_sampler *sampler);

/* Empties the profile of a sampler that keeps no timeline, and goes on. */
void benchseg_sampler_forget(benchseg_sampler *sampler);

/* In the child of a fork, which starts a helper of its own when it next runs PHP code. */
void benchseg_sampler_after_fork(benchseg_sampler *sampler);

#endif
