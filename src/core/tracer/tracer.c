#include "core/tracer/tracer.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_FRAME_COUNT = 32,
    DETAILS_CLEARED_AT_ONCE = 32,
    /* Enough for a large application's request. Pages are touched only as they are used. */
    FIRST_NODE_ROOM = 1 << 16,
    NODE_ROOM_GROWTH = 4,
    /* After a larger profile the nodes' memory goes back to the system. */
    MAX_NODES_KEPT = 1 << 17,
    ROOT_FUNCTION = 0,
    TRUNCATED_FUNCTION = 1,
};

static size_t smaller(size_t one, size_t other)
{
    return one < other ? one : other;
}

static bool wants_details(const benchseg_tracer *tracer)
{
    return tracer->options.has_cpu || tracer->options.has_memory || tracer->options.has_allocations;
}

static void free_nodes(benchseg_tracer *tracer)
{
    free(tracer->nodes);
    free(tracer->details);
    tracer->nodes = tracer->next_node = NULL;
    tracer->details = NULL;
    tracer->node_room = 0;
}

/* Copies the nodes, and turns every pointer to one of them to its copy. */
static void move_nodes(benchseg_tracer *tracer, benchseg_trace_node *to,
                       benchseg_trace_details *details)
{
    const benchseg_trace_node *from = tracer->nodes;

    for (size_t i = 0; i < benchseg_tracer_node_count(tracer); i++) {
        to[i] = from[i];
        to[i].first_child = from[i].first_child ? to + (from[i].first_child - from) : NULL;
        to[i].next_sibling = from[i].next_sibling ? to + (from[i].next_sibling - from) : NULL;
        if (details) {
            details[i] = tracer->details[i];
        }
    }
    for (benchseg_trace_stack *stack = tracer->stacks; stack; stack = stack->next) {
        for (benchseg_trace_frame *frame = stack->frames; frame <= stack->top; frame++) {
            frame->node = to + (frame->node - from);
        }
    }
}

static bool make_room(benchseg_tracer *tracer, size_t wanted)
{
    size_t count = benchseg_tracer_node_count(tracer);
    size_t room = smaller(wanted, tracer->options.max_nodes);
    benchseg_trace_node *nodes = malloc(2 * room * sizeof *nodes);
    benchseg_trace_details *details =
        wants_details(tracer) ? malloc(2 * room * sizeof *details) : NULL;

    if (!nodes || (wants_details(tracer) && !details)) {
        free(nodes);
        free(details);
        return false;
    }
    move_nodes(tracer, nodes, details);
    free_nodes(tracer);
    tracer->nodes = nodes;
    tracer->next_node = nodes + count;
    tracer->details = details;
    tracer->node_room = room;
    return true;
}

static size_t node_limit(const benchseg_tracer *tracer)
{
    return smaller(tracer->node_room, tracer->options.max_nodes);
}

/* Without memory for more nodes, the tree is truncated at the size that it has. */
static bool can_add_node(benchseg_tracer *tracer)
{
    size_t count = benchseg_tracer_node_count(tracer);

    if (count == tracer->node_room && tracer->node_room < tracer->options.max_nodes &&
        !make_room(tracer, tracer->node_room * NODE_ROOM_GROWTH)) {
        tracer->options.max_nodes = tracer->node_room;
    }
    return count < tracer->options.max_nodes;
}

/* Makes room in a node's list for one more child. Returns false if memory ran out. */
static bool unlist_if_full(benchseg_tracer *tracer, benchseg_trace_node *parent)
{
    size_t listed = 0;

    for (const benchseg_trace_node *node = parent->first_child; node; node = node->next_sibling) {
        listed++;
    }
    while (listed == BENCHSEG_MAX_LISTED_CHILDREN && parent->first_child) {
        const benchseg_trace_node *node = parent->first_child;

        if (benchseg_pair_map_intern(&tracer->unlisted_children, node->parent,
                                     benchseg_tracer_function_of(tracer, node->tag),
                                     (uint32_t)(node - tracer->nodes)) == BENCHSEG_NONE) {
            return false;
        }
        parent->first_child = node->next_sibling;
    }
    return true;
}

static benchseg_trace_node *add_child(benchseg_tracer *tracer, benchseg_trace_node *parent,
                                      benchseg_tag tag)
{
    size_t count = benchseg_tracer_node_count(tracer);
    size_t quick_count = node_limit(tracer);

    if (tracer->details) {
        size_t cleared = smaller(DETAILS_CLEARED_AT_ONCE, 2 * tracer->node_room - count);

        memset(tracer->details + count, 0, cleared * sizeof *tracer->details);
        quick_count = smaller(quick_count, count + cleared);
    }
    tracer->quick_end = tracer->nodes + quick_count;
    return benchseg_tracer_add_node(tracer, parent, tag);
}

/* The parent's list must have room. */
static benchseg_trace_node *relist_child(benchseg_tracer *tracer, benchseg_trace_node *parent,
                                         benchseg_tag tag)
{
    uint32_t index =
        benchseg_pair_map_find(&tracer->unlisted_children, (uint32_t)(parent - tracer->nodes),
                               benchseg_tracer_function_of(tracer, tag));

    if (index == BENCHSEG_NONE) {
        return NULL;
    }
    tracer->nodes[index].next_sibling = parent->first_child;
    return parent->first_child = &tracer->nodes[index];
}

static bool resize_stack(benchseg_trace_stack *stack, size_t depth, size_t count)
{
    benchseg_trace_frame *frames = realloc(stack->frames, count * sizeof *frames);
    if (frames) {
        stack->frames = frames;
        stack->top = frames + depth;
        stack->last = frames + count - 1;
    }
    return frames != NULL;
}

static bool grow_stack(benchseg_trace_stack *stack)
{
    size_t depth = (size_t)(stack->top - stack->frames);
    return resize_stack(stack, depth, 2 * (depth + 1));
}

benchseg_trace_node *benchseg_tracer_child_on(benchseg_tracer *tracer, benchseg_trace_stack *stack,
                                              benchseg_tag tag)
{
    if (stack->top == stack->last && !grow_stack(stack)) {
        return NULL;
    }
    benchseg_trace_node *node = benchseg_tracer_listed_child(stack->top->node, tag);

    if (node || !unlist_if_full(tracer, stack->top->node) ||
        (node = relist_child(tracer, stack->top->node, tag))) {
        return node;
    }
    benchseg_tag truncated = tracer->untraced_tag + 1 + TRUNCATED_FUNCTION;

    if (can_add_node(tracer)) {
        return add_child(tracer, stack->top->node, tag);
    }
    if (stack->top->node->tag == truncated) {
        return NULL;
    }
    node = benchseg_tracer_listed_child(stack->top->node, truncated);
    node = node ? node : relist_child(tracer, stack->top->node, truncated);
    return node ? node : add_child(tracer, stack->top->node, truncated);
}

benchseg_trace_node *benchseg_tracer_child(benchseg_tracer *tracer, benchseg_tag tag)
{
    return tag == tracer->untraced_tag ? NULL
                                       : benchseg_tracer_child_on(tracer, tracer->stack, tag);
}

benchseg_tag benchseg_tracer_tag(benchseg_tracer *tracer, uint32_t function)
{
    if (function == BENCHSEG_NONE) {
        return tracer->untraced_tag;
    }
    benchseg_tag tag = tracer->untraced_tag + 1 + function;
    tracer->next_tag = tag < tracer->next_tag ? tracer->next_tag : tag + 1;
    return tag;
}

benchseg_trace_stack *benchseg_tracer_add_stack(benchseg_tracer *tracer, bool under_running_call)
{
    benchseg_trace_stack *stack = calloc(1, sizeof *stack);
    if (!stack || !resize_stack(stack, 0, FIRST_FRAME_COUNT)) {
        free(stack);
        return NULL;
    }
    *stack->top = (benchseg_trace_frame){.node = under_running_call ? tracer->stack->top->node
                                                                    : tracer->nodes};
    stack->next = tracer->stacks;
    if (stack->next) {
        stack->next->previous = stack;
    }
    tracer->stacks = stack;
    return stack;
}

void benchseg_tracer_switch(benchseg_tracer *tracer, benchseg_trace_stack *to, bool suspends,
                            uint64_t now)
{
    benchseg_tracer_advance(tracer, now);
    tracer->stack->is_suspended = suspends;
    tracer->stack->suspended_at = tracer->clock_ticks;
    if (to->is_suspended) {
        to->suspended_ticks += tracer->clock_ticks - to->suspended_at;
        to->is_suspended = false;
    }
    tracer->stack = to;
}

void benchseg_tracer_branch(benchseg_tracer *tracer, benchseg_tag tag, uint64_t now)
{
    benchseg_tracer_advance(tracer, now);
    benchseg_tracer_unwind(tracer, tracer->stack);
    tracer->stack->top->node = tracer->nodes;

    benchseg_trace_node *node = benchseg_tracer_child(tracer, tag);
    if (node) {
        benchseg_tracer_enter(tracer, node, tracer, now);
    }
}

void benchseg_tracer_remove_stack(benchseg_tracer *tracer, benchseg_trace_stack *stack)
{
    benchseg_tracer_unwind(tracer, stack);
    *(stack->previous ? &stack->previous->next : &tracer->stacks) = stack->next;
    if (stack->next) {
        stack->next->previous = stack->previous;
    }
    free(stack->frames);
    free(stack);
}

static bool allocate_nodes(benchseg_tracer *tracer)
{
    return (tracer->nodes && wants_details(tracer) == (tracer->details != NULL)) ||
           make_room(tracer, FIRST_NODE_ROOM);
}

static bool add_function(benchseg_tracer *tracer, const char *name)
{
    uint32_t function = benchseg_functions_named(&tracer->functions, name, strlen(name));
    return benchseg_tracer_tag(tracer, function) != tracer->untraced_tag;
}

void benchseg_tracer_rewind(benchseg_tracer *tracer, uint64_t now)
{
    *tracer->nodes =
        (benchseg_trace_node){benchseg_tracer_tag(tracer, ROOT_FUNCTION), .parent = BENCHSEG_NONE,
                              .calls = 1, .min_ticks = UINT64_MAX};
    if (tracer->details) {
        *tracer->details = (benchseg_trace_details){0};
    }
    tracer->next_node = tracer->quick_end = tracer->nodes + 1;
    tracer->started_ticks = tracer->last_ticks = now;
    tracer->clock_ticks = tracer->paused_ticks = 0;
}

bool benchseg_tracer_start(benchseg_tracer *tracer, benchseg_tracer_options options, uint64_t now)
{
    tracer->options = options;
    tracer->untraced_tag = ++tracer->next_tag;
    tracer->next_node = tracer->nodes;
    tracer->event_ticks = 0;

    if (allocate_nodes(tracer) && add_function(tracer, BENCHSEG_ROOT_NAME) &&
        add_function(tracer, BENCHSEG_TRUNCATED_NAME)) {
        benchseg_tracer_rewind(tracer, now);
        tracer->stack = benchseg_tracer_add_stack(tracer, false);
    }
    if (!tracer->stack) {
        benchseg_tracer_stop(tracer);
    }
    return tracer->stack != NULL;
}

void benchseg_tracer_stop(benchseg_tracer *tracer)
{
    while (tracer->stacks) {
        benchseg_tracer_remove_stack(tracer, tracer->stacks);
    }
    tracer->stack = NULL;
    benchseg_functions_destroy(&tracer->functions);
    benchseg_pair_map_destroy(&tracer->unlisted_children);
    if (benchseg_tracer_node_count(tracer) > MAX_NODES_KEPT) {
        free_nodes(tracer);
    }
}

void benchseg_tracer_destroy(benchseg_tracer *tracer)
{
    benchseg_tracer_stop(tracer);
    free_nodes(tracer);
}
