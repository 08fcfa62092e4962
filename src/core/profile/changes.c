#include "core/profile/changes.h"

#include <stdlib.h>
#include <string.h>

#include "core/profile/matching.h"

static int largest_first(const void *left, const void *right)
{
    const benchseg_function_change *a = left;
    const benchseg_function_change *b = right;
    if (a->size != b->size) {
        return a->size > b->size ? -1 : 1;
    }
    return strcmp(benchseg_function_name(a->functions, a->function)->bytes,
                  benchseg_function_name(b->functions, b->function)->bytes);
}

static void fill_side(benchseg_function_change *change, int side, const benchseg_flat *flat,
                      uint32_t function)
{
    if (flat->tallies[function].occurs) {
        change->functions = flat->functions;
        change->function = function;
        change->places[side] = function;
        change->calls[side] = flat->tallies[function].calls;
        change->self[side] = *benchseg_costs_row(&flat->self, function);
        change->inclusive[side] = benchseg_flat_inclusive(flat, function, 0);
    }
}

/* "0 to -" would say that calls were counted. */
static void forget_calls_of_missing_side(benchseg_function_change *change)
{
    for (int side = 0; side < 2; side++) {
        change->calls[side] =
            change->places[side] == BENCHSEG_NONE ? BENCHSEG_ABSENT : change->calls[side];
    }
}

benchseg_function_change *benchseg_function_changes(const benchseg_flat *before,
                                                    const benchseg_flat *after, bool by_self,
                                                    size_t *count)
{
    size_t most = before->functions->count + after->functions->count;
    bool costs_repeat =
        benchseg_metric_unit(after->metrics->names[0]) == BENCHSEG_COUNT; /* times do not */
    const benchseg_costs *const costs[] = {&before->self, &after->self};
    uint32_t *partners =
        benchseg_match_functions(before->functions, after->functions, costs_repeat ? costs : NULL);
    benchseg_function_change *changes = partners ? calloc(most + 1, sizeof *changes) : NULL;

    *count = 0;
    if (changes) {
        for (size_t i = 0; i < most; i++) {
            changes[i].places[0] = changes[i].places[1] = BENCHSEG_NONE;
        }
        for (uint32_t i = 0; i < before->functions->count; i++) {
            size_t place = partners[i] == BENCHSEG_NONE ? after->functions->count + i : partners[i];
            fill_side(&changes[place], 0, before, i);
        }
        for (uint32_t i = 0; i < after->functions->count; i++) {
            fill_side(&changes[i], 1, after, i);
        }
        for (size_t i = 0; i < most; i++) {
            const int64_t *pair = by_self ? changes[i].self : changes[i].inclusive;
            changes[i].size = llabs(pair[1] - pair[0]);
            if (changes[i].calls[0] == BENCHSEG_ABSENT || changes[i].calls[1] == BENCHSEG_ABSENT) {
                forget_calls_of_missing_side(&changes[i]);
            }
            if (changes[i].functions) {
                changes[(*count)++] = changes[i];
            }
        }
        qsort(changes, *count, sizeof *changes, largest_first);
    }
    free(partners);
    return changes;
}
