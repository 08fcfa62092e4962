#include "core/profile/timeline.h"

#include <stdlib.h>

#include "core/util/array.h"

void benchseg_timeline_destroy(benchseg_timeline *timeline)
{
    benchseg_functions_destroy(&timeline->functions);
    free(timeline->spans);
    *timeline = (benchseg_timeline){0};
}

bool benchseg_timeline_add(benchseg_timeline *timeline, benchseg_span span)
{
    benchseg_span *spans = benchseg_array_reserve(timeline->spans, &timeline->capacity,
                                                  timeline->count + 1, sizeof *spans);

    timeline->spans = spans ? spans : timeline->spans;
    if (!spans || span.function == BENCHSEG_NONE) {
        return false;
    }
    spans[timeline->count++] = span;
    return true;
}
