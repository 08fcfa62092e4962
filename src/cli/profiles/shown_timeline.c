#include "cli/profiles/shown_timeline.h"

#include "cli/support/fail.h"
#include "core/operations/operations.h"

static bool stays(const benchseg_loaded_profile *loaded, const benchseg_functions *functions,
                  uint32_t function)
{
    const char *name = benchseg_function_name(functions, function)->bytes;

    return benchseg_groups(&loaded->options.regrouping) ||
           benchseg_operation_kind_of(name) != BENCHSEG_OPERATION_KINDS ||
           benchseg_functions_find_like(loaded->flat.functions, functions, function) !=
               BENCHSEG_NONE;
}

benchseg_timeline *benchseg_shown_timeline(const benchseg_loaded_profile *loaded)
{
    const benchseg_timeline *recorded = loaded->notes.timeline;
    benchseg_timeline *shown = benchseg_timeline_new();
    uint32_t *numbers = benchseg_allocate(recorded->functions.count, sizeof *numbers);
    uint32_t depths[BENCHSEG_MAX_SPAN_DEPTH + 1] = {0}; /* as shown, by the recorded one */

    for (uint32_t i = 0; i < recorded->functions.count; i++) {
        numbers[i] =
            benchseg_import_shown(&shown->functions, &recorded->functions, i, loaded->sources);
        benchseg_need_memory(numbers[i] != BENCHSEG_NONE);
    }
    shown->least_ns = recorded->least_ns;
    for (size_t i = 0; i < recorded->count; i++) {
        benchseg_span span = recorded->spans[i];
        bool is_shown = i == 0 || stays(loaded, &shown->functions, numbers[span.function]);

        depths[span.depth + 1] = depths[span.depth] + is_shown;
        span.depth = depths[span.depth];
        span.function = numbers[span.function];
        benchseg_need_memory(!is_shown || benchseg_timeline_add(shown, span));
    }
    benchseg_free(numbers);
    return shown;
}
