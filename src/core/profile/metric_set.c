#include "core/profile/metric_set.h"

#include <string.h>

int benchseg_metric_find(const benchseg_metric_set *metrics, const char *name)
{
    for (size_t i = 0; i < metrics->count; i++) {
        if (strcmp(metrics->names[i], name) == 0) {
            return (int)i;
        }
    }
    return -1;
}

int benchseg_metric_add(benchseg_metric_set *metrics, const char *name, size_t length)
{
    char whole[BENCHSEG_METRIC_NAME_BYTES] = "";
    if (length >= sizeof whole) {
        return -1;
    }
    memcpy(whole, name, length);
    int place = benchseg_metric_find(metrics, whole);
    if (place >= 0 || metrics->count == BENCHSEG_MAX_METRICS) {
        return place;
    }
    memcpy(metrics->names[metrics->count], whole, sizeof whole);
    return (int)metrics->count++;
}

bool benchseg_metric_sets_equal(const benchseg_metric_set *metrics,
                                const benchseg_metric_set *other)
{
    bool equal = metrics->count == other->count;
    for (size_t i = 0; equal && i < metrics->count; i++) {
        equal = strcmp(metrics->names[i], other->names[i]) == 0;
    }
    return equal;
}

bool benchseg_metric_is_held_memory(const char *name)
{
    return strcmp(name, BENCHSEG_RETAINED_BYTES) == 0 ||
           strcmp(name, BENCHSEG_HELD_AT_PEAK_BYTES) == 0;
}

benchseg_unit benchseg_metric_unit(const char *name)
{
    const char *ending = strrchr(name, '_');
    if (ending && strcmp(ending, "_ns") == 0) {
        return BENCHSEG_NANOSECONDS;
    }
    return ending && strcmp(ending, "_bytes") == 0 ? BENCHSEG_BYTES : BENCHSEG_COUNT;
}
