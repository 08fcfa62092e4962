/* The calls of one run in the order that they happened. A profile adds calls up, so this stands
 * beside it, and has functions of its own. A zeroed struct has no calls. */
#ifndef BENCHSEG_CORE_PROFILE_TIMELINE_H
#define BENCHSEG_CORE_PROFILE_TIMELINE_H

#include "core/profile/functions.h"

#define BENCHSEG_MAX_SPAN_DEPTH 1000

/* One call, or one stretch of a call in a fiber. It lies within the nearest earlier span that is
 * less deep. */
typedef struct {
    uint32_t depth; /* 0 for the whole run, which is the first span */
    uint32_t function;
    int64_t start_ns;
    int64_t length_ns;
} benchseg_span;

typedef struct {
    benchseg_functions functions;
    benchseg_span *spans; /* owned; by their start, a caller before its callees */
    size_t count, capacity;
    int64_t least_ns; /* shorter calls may be missing, and are then a part of their callers */
} benchseg_timeline;

static inline int64_t benchseg_span_end_ns(benchseg_span span)
{
    return span.start_ns + span.length_ns;
}

void benchseg_timeline_destroy(benchseg_timeline *timeline);

/* Returns false if memory ran out, or if the span's function is BENCHSEG_NONE. */
bool benchseg_timeline_add(benchseg_timeline *timeline, benchseg_span span);

#endif
