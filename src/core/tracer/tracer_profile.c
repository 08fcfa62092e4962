/* From the tracer's nodes and ticks to a profile in nanoseconds, or in instructions. */
#include "core/tracer/tracer_profile.h"

#include <stdlib.h>
#include <string.h>

#include "core/runs/run.h"
#include "core/tracer/tracer_sections.h"

static void add_metric(benchseg_profile *profile, benchseg_metric metric, bool wanted)
{
    if (wanted) {
        benchseg_metric_add(&profile->metrics, benchseg_metric_names[metric],
                            strlen(benchseg_metric_names[metric]));
    }
}

static void add_metrics(benchseg_profile *profile, const benchseg_tracer *tracer)
{
    add_metric(profile, BENCHSEG_INSTRUCTIONS, tracer->options.ticks_are_instructions);
    add_metric(profile, BENCHSEG_WALL_NS, !tracer->options.ticks_are_instructions);
    add_metric(profile, BENCHSEG_CPU_NS, tracer->options.has_cpu);
    add_metric(profile, BENCHSEG_MEMORY_BYTES, tracer->options.has_memory);
    add_metric(profile, BENCHSEG_PEAK_MEMORY_BYTES, tracer->options.has_memory);
    add_metric(profile, BENCHSEG_ALLOCATIONS, tracer->options.has_allocations);
    add_metric(profile, BENCHSEG_ALLOCATED_BYTES, tracer->options.has_allocations);
}

static bool allocate(benchseg_profile *profile, const benchseg_tracer *tracer)
{
    profile->self.width = profile->metrics.count;
    profile->count = profile->capacity = benchseg_tracer_node_count(tracer);
    profile->nodes = malloc(profile->count * sizeof *profile->nodes);
    return profile->nodes && benchseg_costs_extend(&profile->self, profile->count);
}

void benchseg_tracer_copy_details(const benchseg_tracer *tracer, size_t node, int64_t *costs)
{
    const benchseg_trace_details *details = &tracer->details[node];
    int64_t wall_ns = *costs++;

    if (tracer->options.has_cpu) {
        *costs++ = wall_ns > details->idle_ns ? wall_ns - details->idle_ns : 0;
    }
    if (tracer->options.has_memory) {
        *costs++ = details->memory_bytes;
        *costs++ = details->peak_memory_bytes;
    }
    if (tracer->options.has_allocations) {
        *costs++ = details->allocations;
        *costs = details->allocated_bytes;
    }
}

/* Rounding each self time would let the errors pile up, until a function called once had a total
 * other than its maximum. So inclusive times are rounded, and self times are their differences.
 * Until a node's turn comes, its `calls` gather its children's ticks, and its cost their
 * nanoseconds. */
static bool copy_nodes(benchseg_profile *profile, const benchseg_tracer *tracer, double ns_per_tick)
{
    const benchseg_trace_node *from = tracer->nodes;
    const benchseg_tag first_tag = tracer->untraced_tag + 1;
    const benchseg_costs self = profile->self;
    benchseg_node *to = profile->nodes;
    bool has_unused_nodes = false;

    for (size_t i = 0; i < self.rows; i++) {
        to[i].calls = 0;
    }
    for (size_t i = self.rows; i-- > 0;) {
        const benchseg_trace_node node = from[i];
        uint64_t ticks = node.self_ticks + (uint64_t)to[i].calls;
        int64_t inclusive_ns = benchseg_ticks_to_ns(ticks, ns_per_tick);
        int64_t *wall_ns = benchseg_costs_row(&self, i);
        benchseg_node copy = {node.parent, (uint32_t)(node.tag - first_tag), (int64_t)node.calls,
                              BENCHSEG_ABSENT, BENCHSEG_ABSENT};

        if (i > 0) {
            to[copy.parent].calls += (int64_t)ticks;
            *benchseg_costs_row(&self, copy.parent) += inclusive_ns;
        }
        if (node.min_ticks == UINT64_MAX) {
            has_unused_nodes |= node.calls == 0;
        } else if (node.max_ticks != BENCHSEG_UNTIMED) {
            copy.min_ns = benchseg_ticks_to_ns(node.min_ticks, ns_per_tick);
            copy.max_ns = benchseg_ticks_to_ns(node.max_ticks, ns_per_tick);
        }
        *wall_ns = inclusive_ns > *wall_ns ? inclusive_ns - *wall_ns : 0;
        to[i] = copy;
    }
    for (size_t i = 0; tracer->details && i < self.rows; i++) {
        benchseg_tracer_copy_details(tracer, i, benchseg_costs_row(&self, i));
    }
    return has_unused_nodes;
}

static void count_open_calls(benchseg_profile *profile, const benchseg_tracer *tracer,
                             double ns_per_tick)
{
    for (const benchseg_trace_stack *stack = tracer->stacks; stack; stack = stack->next) {
        for (const benchseg_trace_frame *frame = stack->top; frame > stack->frames; frame--) {
            const benchseg_section *section = benchseg_trace_frame_section(frame);
            benchseg_node *node = &profile->nodes[frame->node - tracer->nodes];
            uint64_t ticks = benchseg_trace_stack_clock(tracer, stack) - frame->started;
            int64_t ns =
                benchseg_ticks_to_ns(ticks + (section ? section->earlier_ticks : 0), ns_per_tick);

            node->calls += section != NULL;
            if (frame->node->max_ticks != BENCHSEG_UNTIMED) {
                benchseg_widen(&node->min_ns, &node->max_ns, ns, ns);
            }
        }
    }
    profile->nodes[0].min_ns = profile->nodes[0].max_ns =
        benchseg_ticks_to_ns(tracer->clock_ticks, ns_per_tick);
}

/* A section's negligible stretches leave nodes with no call, no time and no children. */
static bool remove_unused_nodes(benchseg_profile *profile)
{
    uint32_t *places = calloc(profile->count, sizeof *places); /* first, whether each is needed */
    uint32_t count = 1;
    if (!places) {
        return false;
    }
    for (size_t i = profile->count - 1; i > 0; i--) {
        const benchseg_node *node = &profile->nodes[i];
        if (places[i] || node->calls > 0 || *benchseg_costs_row(&profile->self, i) > 0) {
            places[i] = places[node->parent] = 1;
        } else {
            benchseg_costs_add(&profile->self, node->parent, benchseg_costs_row(&profile->self, i));
        }
    }
    places[0] = 0;
    for (size_t i = 1; i < profile->count; i++) {
        if (places[i]) {
            profile->nodes[count] = profile->nodes[i];
            profile->nodes[count].parent = places[profile->nodes[i].parent];
            memmove(benchseg_costs_row(&profile->self, count),
                    benchseg_costs_row(&profile->self, i), profile->self.width * sizeof(int64_t));
            places[i] = count++;
        }
    }
    profile->count = profile->self.rows = count;
    free(places);
    return true;
}

static bool take_functions(benchseg_profile *profile, benchseg_tracer *tracer, bool is_last)
{
    if (is_last) {
        profile->functions = tracer->functions;
        tracer->functions = (benchseg_functions){0};
        return true;
    }
    for (uint32_t i = 0; i < tracer->functions.count; i++) {
        if (benchseg_functions_import(&profile->functions, &tracer->functions, i) != i) {
            return false;
        }
    }
    return true;
}

bool benchseg_tracer_describe(benchseg_tracer *tracer, benchseg_profile *profile, uint64_t now,
                              bool is_last)
{
    benchseg_tracer_advance(tracer, now);
    for (benchseg_trace_stack *stack = tracer->stacks; is_last && stack; stack = stack->next) {
        benchseg_tracer_unwind(tracer, stack);
    }
    add_metrics(profile, tracer);
    return take_functions(profile, tracer, is_last);
}

bool benchseg_tracer_profile(benchseg_tracer *tracer, benchseg_profile *profile, uint64_t now,
                             int64_t wall_ns, bool is_last)
{
    bool has_times = !tracer->options.ticks_are_instructions;
    double ns_per_tick = has_times ? benchseg_tracer_ns_per_tick(tracer, now, wall_ns) : 1;

    if (!benchseg_tracer_describe(tracer, profile, now, is_last) || !allocate(profile, tracer)) {
        return false;
    }
    bool has_unused_nodes = copy_nodes(profile, tracer, ns_per_tick);
    count_open_calls(profile, tracer, ns_per_tick);
    for (size_t i = 0; !has_times && i < profile->count; i++) {
        profile->nodes[i].min_ns = profile->nodes[i].max_ns = BENCHSEG_ABSENT;
    }
    int64_t traced_ns = wall_ns - benchseg_ticks_to_ns(tracer->paused_ticks, ns_per_tick);

    if (tracer->event_ticks > 0 && traced_ns > profile->nodes[0].max_ns) {
        profile->overhead_ns = traced_ns - profile->nodes[0].max_ns;
    }
    if (tracer->options.holdings && !benchseg_holdings_fill(tracer->options.holdings, profile)) {
        return false;
    }
    return !has_unused_nodes || profile->count < 2 || remove_unused_nodes(profile);
}
