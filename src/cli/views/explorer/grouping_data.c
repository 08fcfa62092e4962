#include "cli/views/explorer/grouping_data.h"

#include "cli/profiles/shown_timeline.h"
#include "cli/support/fail.h"
#include "cli/views/explorer/columns.h"
#include "core/operations/operations.h"

#define REST_NAME "(other functions)"

enum {
    ROOM_OF_A_SPAN = 2
};

/* The script colours a frame by this. */
static const char *kind_of(const benchseg_loaded_profile *loaded, benchseg_place place)
{
    if (benchseg_operation_kind_of(place.name) != BENCHSEG_OPERATION_KINDS) {
        return "operation";
    }
    return benchseg_is_own(loaded->sources, place) ? "own" : *place.file ? "library" : "";
}

/* As [name, file or binary, line, kind]. */
static void write_function(benchseg_text *data, const benchseg_loaded_profile *loaded,
                           const benchseg_functions *functions, uint32_t function)
{
    bool is_rest = function == BENCHSEG_NONE;
    benchseg_place place =
        is_rest ? (benchseg_place){REST_NAME, "", 0} : benchseg_place_of(functions, function);

    benchseg_data_json(data, NULL, "[");
    benchseg_data_name(data, NULL, place.name);
    benchseg_data_name(data, NULL,
                       *place.file || is_rest
                           ? place.file
                           : benchseg_symbol_text(functions, functions->items[function].binary));
    benchseg_data_figure(data, NULL, place.line);
    benchseg_data_name(data, NULL, is_rest ? "other" : kind_of(loaded, place));
    benchseg_data_close(data, "]");
}

static void write_stacks(benchseg_text *data, const benchseg_profile *stacks)
{
    benchseg_data_json(data, "stacks", "{");
    benchseg_data_json(data, "nodes", "[");
    for (size_t i = 0; i < stacks->count; i++) {
        benchseg_data_figure(data, NULL, i ? (int64_t)stacks->nodes[i].parent : -1);
        benchseg_data_figure(data, NULL, stacks->nodes[i].function);
        benchseg_data_figure(data, NULL, stacks->nodes[i].calls);
    }
    benchseg_data_close(data, "]");
    benchseg_data_costs(data, "self", &stacks->self);
    benchseg_data_close(data, "}");
}

static void write_calls(benchseg_text *data, const benchseg_graph *calls)
{
    benchseg_data_json(data, "edges", "{");
    benchseg_data_json(data, "ends", "[");
    for (size_t i = 0; i < calls->edge_count; i++) {
        benchseg_data_figure(data, NULL, calls->edges[i].caller);
        benchseg_data_figure(data, NULL, calls->edges[i].callee);
        benchseg_data_figure(data, NULL, calls->edges[i].calls);
    }
    benchseg_data_close(data, "]");
    benchseg_data_costs(data, "total", &calls->inclusive);
    benchseg_data_close(data, "}");
}

void benchseg_write_grouping(benchseg_text *data, const benchseg_loaded_profile *loaded,
                             const benchseg_abridgement *kept)
{
    const benchseg_flat *flat = &loaded->flat;

    benchseg_data_json(data, "functions", "[");
    BENCHSEG_EACH (const uint32_t, function, kept->functions) {
        write_function(data, loaded, flat->functions, *function);
    }
    benchseg_data_close(data, "]");
    benchseg_data_json(data, "calls", "[");
    BENCHSEG_EACH (const uint32_t, function, kept->functions) {
        benchseg_data_figure(data, NULL,
                             *function == BENCHSEG_NONE ? BENCHSEG_ABSENT
                                                        : flat->tallies[*function].calls);
    }
    benchseg_data_close(data, "]");
    benchseg_data_costs(data, "self", &kept->self);
    if (loaded->has_inclusive) {
        benchseg_data_costs(data, "total", &kept->inclusive);
    }
    if (kept->stacks.count > 0) {
        write_stacks(data, &kept->stacks);
    }
    if (kept->calls.edge_count > 0) {
        write_calls(data, &kept->calls);
    }
}

/* Raises `least_ns` to the longest call that is left out. A span is no longer than its caller, so
 * one that is chosen has a caller that is. */
static bool *choose_spans(benchseg_timeline *timeline, size_t count)
{
    benchseg_costs lengths = {.width = 1};

    benchseg_need_memory(benchseg_costs_extend(&lengths, timeline->count));
    for (size_t i = 0; i < timeline->count; i++) {
        lengths.cells[i] = timeline->spans[i].length_ns;
    }
    bool *is_kept = benchseg_choose_largest(&lengths, count);

    for (size_t i = 0; i < timeline->count; i++) {
        if (!is_kept[i] && timeline->spans[i].length_ns >= timeline->least_ns) {
            timeline->least_ns = timeline->spans[i].length_ns + 1;
        }
    }
    return is_kept;
}

void benchseg_write_timeline(benchseg_text *data, const benchseg_loaded_profile *loaded,
                             const benchseg_abridgement *kept, size_t room)
{
    benchseg_timeline *timeline = benchseg_shown_timeline(loaded);
    const benchseg_functions *functions = &timeline->functions;
    bool *is_kept = choose_spans(timeline, room / ROOM_OF_A_SPAN + 1);
    benchseg_pair_map rows = {0}; /* for the functions that the grouping has no row for */
    BENCHSEG_VECTOR(uint32_t) extras = {0};

    benchseg_data_json(data, "timeline", "{");
    benchseg_data_figure(data, "leastNs", timeline->least_ns);
    benchseg_data_json(data, "spans", "[");
    for (size_t i = 0; i < timeline->count; i++) {
        benchseg_span span = timeline->spans[i];
        uint32_t function =
            benchseg_functions_find_like(loaded->flat.functions, functions, span.function);
        uint32_t row = function == BENCHSEG_NONE ? kept->other : kept->rows[function];
        uint32_t next = kept->other + 1 + (uint32_t)extras.count;

        if (!is_kept[i]) {
            continue;
        }
        if (row == kept->other &&
            (row = benchseg_pair_map_intern(&rows, span.function, 0, next)) == next) {
            BENCHSEG_APPEND(extras, span.function);
        }
        benchseg_need_memory(row != BENCHSEG_NONE);
        benchseg_data_figure(data, NULL, span.depth);
        benchseg_data_figure(data, NULL, row);
        benchseg_data_figure(data, NULL, span.start_ns);
        benchseg_data_figure(data, NULL, span.length_ns);
    }
    benchseg_data_close(data, "]");
    benchseg_data_json(data, "functions", "[");
    BENCHSEG_EACH (const uint32_t, function, extras) {
        write_function(data, loaded, functions, *function);
    }
    benchseg_data_close(data, "]}");
    benchseg_pair_map_destroy(&rows);
    benchseg_free(timeline);
}
