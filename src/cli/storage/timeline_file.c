#include "cli/storage/timeline_file.h"

#include "cli/profiles/profile_notes.h"
#include "cli/storage/saved_function.h"
#include "cli/support/fail.h"

/* `callers` has the latest span at each depth. */
static bool fits(const benchseg_timeline *timeline, const benchseg_span *callers,
                 benchseg_span span)
{
    if (timeline->count == 0) {
        return span.depth == 0;
    }
    uint32_t last_depth = timeline->spans[timeline->count - 1].depth;

    if (span.depth == 0 || span.depth > last_depth + 1) {
        return false;
    }
    benchseg_span caller = callers[span.depth - 1];
    int64_t earliest_ns =
        span.depth > last_depth ? caller.start_ns : benchseg_span_end_ns(callers[span.depth]);

    return span.start_ns >= earliest_ns &&
           benchseg_span_end_ns(span) <= benchseg_span_end_ns(caller);
}

static bool is_below(json_int_t value, json_int_t limit)
{
    return value >= 0 && value < limit;
}

static void read_spans(benchseg_timeline *timeline, const json_t *spans, const uint32_t *functions,
                       size_t function_count, const char *name)
{
    benchseg_span callers[BENCHSEG_MAX_SPAN_DEPTH];
    size_t i;
    json_t *entry;

    json_array_foreach (spans, i, entry) {
        json_int_t depth, function, start_ns, length_ns;

        if (json_unpack(entry, "[IIII]", &depth, &function, &start_ns, &length_ns) != 0 ||
            !is_below(depth, BENCHSEG_MAX_SPAN_DEPTH) ||
            !is_below(function, (json_int_t)function_count) ||
            !is_below(start_ns, BENCHSEG_MAX_TOTAL) || !is_below(length_ns, BENCHSEG_MAX_TOTAL)) {
            benchseg_fail("%s: span %zu of the timeline is not four whole numbers in range", name,
                          i);
        }
        benchseg_span span = {(uint32_t)depth, functions[function], start_ns, length_ns};

        if (!fits(timeline, callers, span)) {
            benchseg_fail("%s: span %zu of the timeline is out of order, or outside its caller",
                          name, i);
        }
        callers[depth] = span;
        benchseg_need_memory(benchseg_timeline_add(timeline, span));
    }
}

benchseg_timeline *benchseg_timeline_read(const json_t *member, const char *name)
{
    const json_t *functions = json_object_get(member, "functions");
    const json_t *spans = json_object_get(member, "spans");
    size_t i;
    const json_t *entry;

    if (!member || json_is_null(member)) {
        return NULL;
    }
    if (json_array_size(spans) == 0) {
        benchseg_fail("%s: the timeline has no \"spans\"", name);
    }
    benchseg_timeline *timeline = benchseg_timeline_new();
    uint32_t *numbers = benchseg_allocate(json_array_size(functions), sizeof *numbers);

    json_array_foreach (functions, i, entry) {
        if (!json_is_string(json_object_get(entry, "name"))) {
            benchseg_fail("%s: function %zu of the timeline has no \"name\"", name, i);
        }
        numbers[i] = benchseg_read_function(&timeline->functions, entry);
    }
    timeline->least_ns = json_integer_value(json_object_get(member, "least_ns"));
    read_spans(timeline, spans, numbers, json_array_size(functions), name);
    benchseg_free(numbers);
    return timeline;
}
