#include "core/tracer/call_log.h"

#include <stdlib.h>

#include "core/util/array.h"

#define STILL_RUNNING UINT64_MAX

enum {
    CALLS_KEPT_WHOLE = 4096, /* a run with no more loses none */
    FIRST_LEAST_TICKS = 1024,
    FAVOR = 1000, /* a favoured call counts as so many times as long */
};

struct benchseg_logged_call {
    uint64_t start, end;
    uint32_t node;
    uint16_t depth;
    bool is_favored;
};

void benchseg_call_log_destroy(benchseg_call_log *log)
{
    free(log->calls);
    free(log->path);
    *log = (benchseg_call_log){0};
}

static bool is_long_enough(const benchseg_call_log *log, const benchseg_logged_call *call)
{
    return call->end - call->start >= log->least_ticks / (call->is_favored ? FAVOR : 1);
}

/* Going backwards, a call has callees left if the one that was kept last is deeper. */
static void drop_short_calls(benchseg_call_log *log)
{
    size_t first = log->count;

    for (size_t i = log->count; i-- > 0;) {
        benchseg_logged_call call = log->calls[i];

        if (call.end == STILL_RUNNING || is_long_enough(log, &call) ||
            (first < log->count && log->calls[first].depth > call.depth)) {
            log->calls[--first] = call;
        }
    }
    log->count -= first;
    for (uint32_t i = 0; i < log->count; i++) {
        log->calls[i] = log->calls[first + i];
        if (log->calls[i].end == STILL_RUNNING) {
            log->path[log->calls[i].depth].call = i;
        }
    }
}

static void make_room(benchseg_call_log *log)
{
    do {
        log->least_ticks = log->least_ticks ? 2 * log->least_ticks : FIRST_LEAST_TICKS;
        drop_short_calls(log);
    } while (log->count > BENCHSEG_MAX_LOGGED_CALLS * 3 / 4);
}

/* Its place in the path has its node already. */
static void open_call(benchseg_call_log *log, uint64_t now)
{
    benchseg_open_call *open = &log->path[log->depth];

    if (log->count == (log->least_ticks ? BENCHSEG_MAX_LOGGED_CALLS : CALLS_KEPT_WHOLE)) {
        make_room(log);
    }
    open->call = log->depth < BENCHSEG_MAX_SPAN_DEPTH ? (uint32_t)log->count++ : BENCHSEG_NONE;
    if (open->call != BENCHSEG_NONE) {
        log->calls[open->call] =
            (benchseg_logged_call){now, STILL_RUNNING, open->node, (uint16_t)log->depth, false};
    }
    log->depth++;
}

static void close_call(benchseg_call_log *log, uint64_t now)
{
    uint32_t call = log->path[--log->depth].call;

    if (call != BENCHSEG_NONE) {
        log->calls[call].end = now;
        log->count -= call > 0 && call == log->count - 1 && !is_long_enough(log, &log->calls[call]);
    }
}

static bool reserve(benchseg_call_log *log, size_t depth)
{
    if (depth > log->path_capacity) {
        benchseg_open_call *path =
            benchseg_array_reserve(log->path, &log->path_capacity, depth, sizeof *path);

        log->path = path ? path : log->path;
        log->calls =
            log->calls ? log->calls : malloc(BENCHSEG_MAX_LOGGED_CALLS * sizeof *log->calls);
        log->out_of_memory = !path || !log->calls;
    }
    return !log->out_of_memory;
}

void benchseg_call_log_follow(benchseg_call_log *log, const benchseg_tracer *tracer)
{
    uint32_t running = benchseg_tracer_running_node(tracer);
    size_t opened = 0;

    /* A node comes after its parent, so the later of two is never the other's ancestor. */
    for (uint32_t node = running; node != BENCHSEG_NONE && !log->out_of_memory;) {
        if (log->depth == 0 || node > log->path[log->depth - 1].node) {
            node = tracer->nodes[node].parent;
            opened++;
        } else if (node < log->path[log->depth - 1].node) {
            close_call(log, tracer->clock_ticks);
        } else {
            break;
        }
    }
    if (!reserve(log, log->depth + opened)) {
        return;
    }
    for (size_t i = opened; i-- > 0; running = tracer->nodes[running].parent) {
        log->path[log->depth + i].node = running;
    }
    while (opened-- > 0) {
        open_call(log, tracer->clock_ticks);
    }
}

void benchseg_call_log_favor(benchseg_call_log *log, const benchseg_tracer *tracer)
{
    benchseg_call_log_follow(log, tracer);
    if (!log->out_of_memory && log->path[log->depth - 1].call != BENCHSEG_NONE) {
        log->calls[log->path[log->depth - 1].call].is_favored = true;
    }
}

bool benchseg_call_log_finish(benchseg_call_log *log, benchseg_tracer *tracer,
                              benchseg_timeline *timeline, uint64_t now, int64_t wall_ns)
{
    double ns_per_tick = benchseg_tracer_ns_per_tick(tracer, now, wall_ns);
    bool has_memory = !log->out_of_memory;

    benchseg_tracer_advance(tracer, now);
    while (has_memory && log->depth > 0) {
        close_call(log, tracer->clock_ticks);
    }
    timeline->least_ns = benchseg_ticks_to_ns(log->least_ticks, ns_per_tick);
    for (size_t i = 0; has_memory && i < log->count; i++) {
        const benchseg_logged_call *call = &log->calls[i];
        int64_t start_ns = benchseg_ticks_to_ns(call->start, ns_per_tick);
        int64_t end_ns = benchseg_ticks_to_ns(call->end, ns_per_tick);
        uint32_t function = benchseg_functions_import(
            &timeline->functions, &tracer->functions,
            benchseg_tracer_function_of(tracer, tracer->nodes[call->node].tag));

        has_memory = benchseg_timeline_add(
            timeline, (benchseg_span){call->depth, function, start_ns, end_ns - start_ns});
    }
    return has_memory;
}
