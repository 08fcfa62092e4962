/* Which functions get a frame. A zeroed struct lets all through. */
#ifndef BENCHSEG_PHP_PROFILING_FILTER_H
#define BENCHSEG_PHP_PROFILING_FILTER_H

#include "php.h"

#include "core/util/text.h"

/* Each list is its names, one after another, each followed by a NUL. */
typedef struct {
    benchseg_text include; /* if empty, everything */
    benchseg_text exclude;
    bool has_globs;
} benchseg_filter;

void benchseg_filter_destroy(benchseg_filter *filter);

/* Adds a string, or those in an array. Returns false if there was anything else. */
bool benchseg_filter_add(benchseg_text *list, zval *names);

bool benchseg_filter_admits(const benchseg_filter *filter, const char *name);

#endif
