/* The one profile that a request may have running, of whichever kind, and who started it. */
#ifndef BENCHSEG_PHP_PROFILER_H
#define BENCHSEG_PHP_PROFILER_H

#include "core/profile.h"
#include "php/filter.h"

/* The public constants, whose values are XHProf's. */
enum {
    BENCHSEG_FLAG_NO_BUILTINS = 1,
    BENCHSEG_FLAG_CPU = 2,
    BENCHSEG_FLAG_MEMORY = 4,
};

typedef enum {
    BENCHSEG_BY_NOBODY,
    BENCHSEG_BY_SCRIPT,
    BENCHSEG_BY_XHPROF,
} benchseg_starter;

typedef struct {
    benchseg_starter starter;
} benchseg_profiler;

/* At MINIT: installs the call hooks and stands in for XHProf, if the settings say so. */
void benchseg_profiler_startup(bool loaded_by_dl);

/* No profile may be running, and there must be call hooks. Takes over the filter. Returns false if
 * memory ran out. */
bool benchseg_profiler_trace(benchseg_starter starter, zend_long flags, benchseg_filter filter);

/* Fills an empty profile from the running one, and stops that if asked. Returns false if memory ran
 * out; destroy the profile either way. */
bool benchseg_profiler_take(benchseg_profile *profile, bool stops);

/* Stops the running profile, if there is one, and keeps nothing of it. */
void benchseg_profiler_discard(void);

#endif
