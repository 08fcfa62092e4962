#include "core/tracer/tracer.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BUCKET_COUNT = 1 << 10,
    BUCKET_GROWTH = 8,
    FIRST_FRAME_COUNT = 32,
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

static void put_in_bucket(benchseg_tracer *tracer, uint32_t index)
{
    benchseg_trace_node *node = &tracer->nodes[index];
    uint32_t *bucket = benchseg_tracer_bucket(tracer, node->parent, node->tag);
    node->next_in_bucket = *bucket;
    *bucket = index;
}

/* Without memory for more buckets, the chains just get longer. */
static void rehash(benchseg_tracer *tracer, size_t bucket_count)
{
    uint32_t *buckets = calloc(bucket_count, sizeof *buckets);
    if (buckets) {
        free(tracer->buckets);
        tracer->buckets = buckets;
        tracer->bucket_count = bucket_count;
        for (uint32_t index = 1; index < tracer->node_count; index++) {
            put_in_bucket(tracer, index);
        }
    }
}

static bool wants_details(const benchseg_tracer *tracer)
{
    return tracer->options.has_cpu || tracer->options.has_memory || tracer->options.has_allocations;
}

static void free_nodes(benchseg_tracer *tracer)
{
    free(tracer->nodes);
    free(tracer->details);
    tracer->nodes = NULL;
    tracer->details = NULL;
    tracer->node_room = 0;
}

/* Copies the nodes, and turns every pointer to one of them to its copy. */
static void move_nodes(benchseg_tracer *tracer, benchseg_trace_node *to,
                       benchseg_trace_details *details)
{
    const benchseg_trace_node *from = tracer->nodes;

    for (size_t i = 0; i < tracer->node_count; i++) {
        to[i] = from[i];
        to[i].last_child = to + (from[i].last_child - from);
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
    if (tracer->node_count == tracer->node_room && tracer->node_room < tracer->options.max_nodes &&
        !make_room(tracer, tracer->node_room * NODE_ROOM_GROWTH)) {
        tracer->options.max_nodes = tracer->node_room;
    }
    return tracer->node_count < tracer->options.max_nodes;
}

static benchseg_trace_node *add_node(benchseg_tracer *tracer, uint32_t parent, benchseg_tag tag)
{
    if (tracer->node_count == tracer->bucket_count) {
        rehash(tracer, tracer->bucket_count * BUCKET_GROWTH);
    }
    if (tracer->details) {
        tracer->details[tracer->node_count] = (benchseg_trace_details){0};
    }
    tracer->quick_node_limit =
        tracer->details ? 0 : smaller(tracer->bucket_count, node_limit(tracer));
    return benchseg_tracer_add_node(tracer, benchseg_tracer_bucket(tracer, parent, tag), parent,
                                    tag);
}

static benchseg_trace_node *find_node(const benchseg_tracer *tracer, uint32_t parent,
                                      benchseg_tag tag)
{
    return benchseg_tracer_find_node(tracer, benchseg_tracer_bucket(tracer, parent, tag), parent,
                                     tag);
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
    uint32_t parent = (uint32_t)(stack->top->node - tracer->nodes);
    benchseg_trace_node *node = find_node(tracer, parent, tag);

    if (!node && !can_add_node(tracer)) {
        tag = tracer->untraced_tag + 1 + TRUNCATED_FUNCTION;
        if (tracer->nodes[parent].tag == tag) {
            return NULL;
        }
        node = find_node(tracer, parent, tag);
    }
    node = node ? node : add_node(tracer, parent, tag);
    tracer->nodes[parent].last_child = node;
    return node;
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
    tracer->stack->suspended_at = now;
    if (to->is_suspended) {
        to->suspended_ticks += now - to->suspended_at;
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

bool benchseg_tracer_start(benchseg_tracer *tracer, benchseg_tracer_options options, uint64_t now)
{
    tracer->options = options;
    tracer->untraced_tag = ++tracer->next_tag;
    tracer->node_count = 0;
    tracer->started_ticks = tracer->last_ticks = now;
    rehash(tracer, FIRST_BUCKET_COUNT);

    if (tracer->buckets && allocate_nodes(tracer) && add_function(tracer, BENCHSEG_ROOT_NAME) &&
        add_function(tracer, BENCHSEG_TRUNCATED_NAME)) {
        add_node(tracer, BENCHSEG_NONE, benchseg_tracer_tag(tracer, ROOT_FUNCTION))->calls = 1;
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
    free(tracer->buckets);
    tracer->buckets = NULL;
    if (tracer->node_count > MAX_NODES_KEPT) {
        free_nodes(tracer);
    }
}

void benchseg_tracer_destroy(benchseg_tracer *tracer)
{
    benchseg_tracer_stop(tracer);
    free_nodes(tracer);
}
