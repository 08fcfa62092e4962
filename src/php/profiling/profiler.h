/* The profiles that a request may have running, of whichever kind: one for benchseg.profile and one
 * for the script. Neither starts, stops or changes the other. */
#ifndef BENCHSEG_PHP_PROFILING_PROFILER_H
#define BENCHSEG_PHP_PROFILING_PROFILER_H

#include "core/profile/profile.h"
#include "php/profiling/filter.h"
#include "php/profiling/profile_folder.h"
#include "php/profiling/sampler.h"
#include "php/profiling/trace.h"

/* The public constants, whose values are XHProf's. */
enum {
    BENCHSEG_FLAG_NO_BUILTINS = 1,
    BENCHSEG_FLAG_CPU = 2,
    BENCHSEG_FLAG_MEMORY = 4,
    BENCHSEG_ALL_FLAGS = 7,
};

typedef enum {
    BENCHSEG_BY_NOBODY,
    BENCHSEG_BY_SETTING, /* benchseg.profile */
    BENCHSEG_BY_SCRIPT,
    BENCHSEG_BY_XHPROF,
} benchseg_starter;

/* While it runs, it has either a trace or a sampler. A zeroed struct is not running. */
typedef struct {
    benchseg_starter starter;
    benchseg_trace *trace;
    benchseg_sampler *sampler;
    int64_t started_at_us; /* Unix time; of a sampler only */
} benchseg_collector;

typedef struct {
    benchseg_collector for_setting;
    benchseg_collector for_script;
    benchseg_profile of_request;    /* what benchseg.profile has finished and not yet saved */
    benchseg_profile_folder folder; /* for that; the settings may have been taken back by then */
} benchseg_profiler;

/* At MINIT: installs the call hooks and stands in for XHProf, if the settings say so. */
void benchseg_profiler_startup(bool loaded_by_dl);
void benchseg_profiler_shutdown(void);

/* Whether either profile is running. */
bool benchseg_profiler_is_running(void);

/* Whether the script has a profile running. If so, it may not start another. */
bool benchseg_profiler_is_taken(void);

/* There must be call hooks. Takes over the filter. Returns false if memory ran out. */
bool benchseg_profiler_trace(benchseg_starter starter, zend_long flags, benchseg_filter filter);

/* Returns why it cannot start, or NULL. */
const char *benchseg_profiler_sample(benchseg_starter starter, const benchseg_sampling *sampling);

/* Fills an empty profile from the script's, and stops that if asked. Returns false if memory ran
 * out; destroy the profile either way. */
bool benchseg_profiler_take(benchseg_profile *profile, bool stops);

/* Stops the script's profile, if there is one, and keeps nothing of it. */
void benchseg_profiler_discard(void);

/* In the child of a fork. The script's own profile goes on. That of benchseg.profile starts again,
 * as the parent saves what came before. */
void benchseg_profiler_after_fork(void);

/* At RSHUTDOWN, while the frames that a sampler looks at still exist. */
void benchseg_profiler_end_request(void);

#endif
