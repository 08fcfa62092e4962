/* What the costs of a profile or a call graph measure. The first metric is the one that views show
 * unless told otherwise. */
#ifndef BENCHSEG_CORE_PROFILE_METRIC_SET_H
#define BENCHSEG_CORE_PROFILE_METRIC_SET_H

#include <stdbool.h>
#include <stddef.h>

#include "core/util/unit.h"

#define BENCHSEG_MAX_METRICS 32
#define BENCHSEG_METRIC_NAME_BYTES 96

/* Of what a stack has allocated, the part that was still in use at the end, and at the peak. */
#define BENCHSEG_RETAINED_BYTES "retained_bytes"
#define BENCHSEG_HELD_AT_PEAK_BYTES "held_at_peak_bytes"

typedef struct {
    char names[BENCHSEG_MAX_METRICS][BENCHSEG_METRIC_NAME_BYTES];
    size_t count;
} benchseg_metric_set;

/* The metric's place, or -1. */
int benchseg_metric_find(const benchseg_metric_set *metrics, const char *name);

/* Finds or adds a metric. -1 if the set is full or the name too long. */
int benchseg_metric_add(benchseg_metric_set *metrics, const char *name, size_t length);

bool benchseg_metric_sets_equal(const benchseg_metric_set *metrics,
                                const benchseg_metric_set *other);

/* Whether it is one of those two. Their costs are below 0 only by a small rest. */
bool benchseg_metric_is_held_memory(const char *name);

/* A name carries its unit: it ends in "_ns" or "_bytes", or it is a count. */
benchseg_unit benchseg_metric_unit(const char *name);

#endif
