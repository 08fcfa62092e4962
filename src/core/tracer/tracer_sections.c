/* Sections are frames that do not have to nest with calls, or with each other.
 *
 * When the call or the section beneath an open section ends, the section is lifted off the stack
 * and laid down again lower, so it may have stretches in several places of the tree. The longest
 * counts as its one call. When a section ends beneath a running call, it waits for that call to
 * return. */
#include "core/tracer/tracer_sections.h"

#include <stdlib.h>

enum {
    /* Lifting takes time for each section that lies directly on another, so there is a limit. */
    MAX_PILE = 256
};

/* A helper that opens a section for its caller leaves a stretch of next to nothing behind. So does
 * a local variable, which PHP releases just after its function's end. */
static void drop_if_negligible(benchseg_tracer *tracer, benchseg_section *section,
                               benchseg_stretch stretch)
{
    if (stretch.node && stretch.is_negligible) {
        benchseg_trace_node *node = &tracer->nodes[stretch.node];
        node->self_ticks -= stretch.ticks;
        tracer->nodes[node->parent].self_ticks += stretch.ticks;
        section->earlier_ticks -= stretch.ticks;
    }
}

static benchseg_section *lift(benchseg_tracer *tracer, benchseg_trace_stack *stack)
{
    const benchseg_trace_frame *frame = stack->top--;
    benchseg_section *section = benchseg_trace_frame_section(frame);
    uint64_t ticks = benchseg_trace_stack_clock(tracer, stack) - frame->started;
    bool made_no_call = frame->node->self_ticks - section->self_ticks_before == ticks;
    benchseg_stretch stretch = {(uint32_t)(frame->node - tracer->nodes), ticks,
                                made_no_call && ticks < tracer->options.brief_ticks};
    benchseg_stretch main = section->main;
    bool is_longest =
        main.is_negligible == stretch.is_negligible ? ticks > main.ticks : main.is_negligible;

    section->earlier_ticks += ticks;
    if (!main.node || is_longest) {
        section->main = stretch;
        stretch = main;
    }
    drop_if_negligible(tracer, section, stretch);
    return section;
}

static void finish(benchseg_tracer *tracer, benchseg_section *section)
{
    if (section->main.node) {
        benchseg_trace_node *node = &tracer->nodes[section->main.node];
        node->calls++;
        benchseg_trace_node_time(node, section->earlier_ticks);
    }
    if (section->handle) {
        *section->handle = NULL;
    }
    tracer->open_sections--;
    free(section);
}

/* Lays a list of sections on their stack, but finishes those that have ended. */
static void lay(benchseg_tracer *tracer, benchseg_section *list)
{
    while (list) {
        benchseg_section *section = list;
        benchseg_trace_stack *stack = section->stack;
        benchseg_trace_node *node =
            section->handle ? benchseg_tracer_child_on(tracer, stack, section->tag) : NULL;

        list = section->next;
        if (node) {
            section->self_ticks_before = node->self_ticks;
            *++stack->top = (benchseg_trace_frame){(uintptr_t)section | BENCHSEG_KEY_IS_SECTION,
                                                   node, benchseg_trace_stack_clock(tracer, stack)};
        } else {
            finish(tracer, section);
        }
    }
}

/* Lifts the sections above `floor`, and puts them at the front of `list`. */
static benchseg_section *lift_above(benchseg_tracer *tracer, benchseg_trace_stack *stack,
                                    const benchseg_trace_frame *floor, benchseg_section *list)
{
    while (stack->top > floor) {
        benchseg_section *section = lift(tracer, stack);
        section->next = list;
        list = section;
    }
    return list;
}

/* The frame beneath the pile of sections on top of a stack. */
static benchseg_trace_frame *under_the_pile(const benchseg_trace_stack *stack)
{
    benchseg_trace_frame *frame = stack->top;
    while (benchseg_trace_frame_section(frame)) {
        frame--;
    }
    return frame;
}

/* Takes the sections that have ended out of the pile on top, and then lays `list` on it. */
static void settle(benchseg_tracer *tracer, benchseg_trace_stack *stack, benchseg_section *list)
{
    const benchseg_trace_frame *floor = under_the_pile(stack);
    while (floor < stack->top && benchseg_trace_frame_section(floor + 1)->handle) {
        floor++;
    }
    lay(tracer, lift_above(tracer, stack, floor, list));
}

void benchseg_tracer_begin_section(benchseg_tracer *tracer, benchseg_tag tag,
                                   benchseg_section **handle, uint64_t now)
{
    benchseg_trace_stack *stack = tracer->stack;
    bool gets_frame = tag != tracer->untraced_tag && stack->top - under_the_pile(stack) < MAX_PILE;

    benchseg_tracer_advance(tracer, now);
    *handle = gets_frame ? malloc(sizeof **handle) : NULL;
    if (*handle) {
        **handle = (benchseg_section){.tag = tag, .stack = stack, .handle = handle};
        tracer->open_sections++;
        lay(tracer, *handle);
    }
}

void benchseg_tracer_end_section(benchseg_tracer *tracer, benchseg_section *section, uint64_t now)
{
    benchseg_trace_stack *stack = section->stack;
    benchseg_trace_frame *call_above = NULL;

    benchseg_tracer_advance(tracer, now);
    *section->handle = NULL;
    section->handle = NULL;
    for (benchseg_trace_frame *frame = stack->top; benchseg_trace_frame_section(frame) != section;
         frame--) {
        call_above = benchseg_trace_frame_section(frame) ? call_above : frame;
    }
    if (call_above) {
        call_above->key |= BENCHSEG_KEY_HOLDS_UP_SECTION;
    } else {
        settle(tracer, stack, NULL);
    }
}

static void end_call(benchseg_tracer *tracer, benchseg_trace_stack *stack)
{
    const benchseg_trace_frame *frame = stack->top--;
    benchseg_trace_node_time(frame->node,
                             benchseg_trace_stack_clock(tracer, stack) - frame->started);
}

static bool is_call_of(const benchseg_trace_frame *frame, const void *key)
{
    return (frame->key & ~(uintptr_t)BENCHSEG_KEY_HOLDS_UP_SECTION) == (uintptr_t)key;
}

void benchseg_tracer_leave_sections(benchseg_tracer *tracer, const void *key, uint64_t now)
{
    benchseg_trace_stack *stack = tracer->stack;
    const benchseg_trace_frame *call = under_the_pile(stack);

    benchseg_tracer_advance(tracer, now);
    if (is_call_of(call, key)) {
        benchseg_section *open = lift_above(tracer, stack, call, NULL);
        end_call(tracer, stack);
        settle(tracer, stack, open);
    }
}

void benchseg_tracer_leave_all(benchseg_tracer *tracer, const void *key, uint64_t now)
{
    benchseg_tracer_advance(tracer, now);
    while (is_call_of(under_the_pile(tracer->stack), key)) {
        if (tracer->open_sections > 0) {
            benchseg_tracer_leave_sections(tracer, key, now);
        } else {
            end_call(tracer, tracer->stack);
        }
    }
}

void benchseg_tracer_unwind(benchseg_tracer *tracer, benchseg_trace_stack *stack)
{
    while (stack->top > stack->frames) {
        if (benchseg_trace_frame_section(stack->top)) {
            finish(tracer, lift(tracer, stack));
        } else {
            end_call(tracer, stack);
        }
    }
}
