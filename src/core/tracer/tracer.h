/* The call tree while it is being recorded. It is told of calls and of the time, in ticks of any
 * clock, and knows nothing of PHP. tracer_sections.c and tracer_profile.c hold its rarer work.
 *
 * All time between two events goes to the node on top of the running stack. So self times add up to
 * the whole by construction, and a fiber switch is only a change of stack.
 *
 * A function is known by a tag, which the caller may cache beside the function. Each profile hands
 * out tags that no earlier one did, so a stale tag matches nothing and caches need no clearing. */
#ifndef BENCHSEG_CORE_TRACER_TRACER_H
#define BENCHSEG_CORE_TRACER_TRACER_H

#include "core/heap/holdings.h"
#include "core/profile/profile.h"

typedef uintptr_t benchseg_tag; /* never 0 */

typedef struct benchseg_trace_node {
    benchseg_tag tag;
    struct benchseg_trace_node *last_child; /* the one called last, likeliest to be called next */
    uint64_t calls;
    uint64_t self_ticks;
    uint64_t min_ticks;
    uint64_t max_ticks;
    uint32_t parent;
    uint32_t next_in_bucket; /* 0 ends the chain, as the root is in none */
} benchseg_trace_node;

/* Self costs that are measured only on request. */
typedef struct {
    int64_t idle_ns; /* off the CPU */
    int64_t memory_bytes;
    int64_t peak_memory_bytes;
    int64_t allocations;
    int64_t allocated_bytes;
} benchseg_trace_details;

typedef struct {
    uintptr_t key; /* tells the end of this call from the ends of calls that have no frame */
    benchseg_trace_node *node;
    uint64_t started; /* on its stack's clock */
} benchseg_trace_frame;

/* The frames of one fiber. The bottom one is no call: it holds the node that they hang under. */
typedef struct benchseg_trace_stack {
    benchseg_trace_frame *top;
    benchseg_trace_frame *last; /* that there is room for */
    benchseg_trace_frame *frames;
    uint64_t suspended_ticks; /* its clock is the tracer's, less these */
    uint64_t suspended_at;
    bool is_suspended;
    struct benchseg_trace_stack *previous, *next;
} benchseg_trace_stack;

typedef struct benchseg_section benchseg_section;

typedef struct {
    size_t max_nodes;
    uint64_t brief_ticks; /* a few microseconds */
    bool has_cpu;
    bool has_memory;
    bool has_allocations;
    const benchseg_holdings *holdings; /* borrowed, or NULL; its owners are the tracer's nodes */
} benchseg_tracer_options;

/* A zeroed struct is a stopped tracer. It keeps its nodes' memory from one profile to the next. */
typedef struct {
    benchseg_trace_stack *stack; /* the running one */
    uint64_t last_ticks;
    benchseg_tag
        untraced_tag; /* for functions that get no frame; this profile's others follow it */
    size_t open_sections;

    benchseg_trace_node *nodes;      /* they move as the tree grows, but never on the quick path */
    benchseg_trace_details *details; /* by node; NULL unless the profile wants them */
    size_t node_count;
    size_t node_room;  /* there is memory for so many nodes, and for a truncated child of each */
    uint32_t *buckets; /* a hash table of the nodes, by parent and tag */
    size_t bucket_count;
    size_t quick_node_limit; /* below it, a new node needs nothing but its place in a bucket */

    benchseg_tracer_options options;
    benchseg_functions functions;
    benchseg_trace_stack *stacks;
    benchseg_tag next_tag;
    uint64_t started_ticks;
} benchseg_tracer;

/* Returns false if memory ran out. */
bool benchseg_tracer_start(benchseg_tracer *tracer, benchseg_tracer_options options, uint64_t now);
void benchseg_tracer_stop(benchseg_tracer *tracer);
void benchseg_tracer_destroy(benchseg_tracer *tracer);

/* The tag of a function in `tracer->functions`. BENCHSEG_NONE gets the untraced tag. */
benchseg_tag benchseg_tracer_tag(benchseg_tracer *tracer, uint32_t function);

static inline uint32_t benchseg_tracer_function_of(const benchseg_tracer *tracer, benchseg_tag tag)
{
    return (uint32_t)(tag - tracer->untraced_tag - 1);
}

/* The node for a call from the top of the stack, or NULL if the call is to have no frame. A
 * pointer to a node that the caller got earlier is no longer valid. */
benchseg_trace_node *benchseg_tracer_child(benchseg_tracer *tracer, benchseg_tag tag);

/* The same on any stack, for a function that is traced. */
benchseg_trace_node *benchseg_tracer_child_on(benchseg_tracer *tracer, benchseg_trace_stack *stack,
                                              benchseg_tag tag);

static inline uint32_t *benchseg_tracer_bucket(const benchseg_tracer *tracer, uint32_t parent,
                                               benchseg_tag tag)
{
    /* New nodes have new parents, and so fall in few cache lines if the parent is only added. */
    uint32_t hash = parent + ((uint32_t)tag * 0x9e3779b9U >> 8);
    return &tracer->buckets[hash & (tracer->bucket_count - 1)];
}

static inline benchseg_trace_node *benchseg_tracer_find_node(const benchseg_tracer *tracer,
                                                             const uint32_t *bucket,
                                                             uint32_t parent, benchseg_tag tag)
{
    for (uint32_t index = *bucket; index;) {
        benchseg_trace_node *node = &tracer->nodes[index];
        if (node->tag == tag && node->parent == parent) {
            return node;
        }
        index = node->next_in_bucket;
    }
    return NULL;
}

static inline benchseg_trace_node *benchseg_tracer_add_node(benchseg_tracer *tracer,
                                                            uint32_t *bucket, uint32_t parent,
                                                            benchseg_tag tag)
{
    uint32_t index = (uint32_t)tracer->node_count++;
    benchseg_trace_node *node = &tracer->nodes[index];

    /* The root's tag is no callee's, so it serves as the last child of a node that has none. */
    *node = (benchseg_trace_node){tag, tracer->nodes, 0, 0, UINT64_MAX, 0, parent, *bucket};
    *bucket = index;
    return node;
}

/* What benchseg_tracer_child() mostly does, for a function that is traced and a stack with room.
 * NULL leaves the call to that. */
static inline benchseg_trace_node *
benchseg_tracer_quick_child(benchseg_tracer *tracer, benchseg_trace_node *caller, benchseg_tag tag)
{
    uint32_t parent = (uint32_t)(caller - tracer->nodes);
    uint32_t *bucket = benchseg_tracer_bucket(tracer, parent, tag);
    benchseg_trace_node *node = caller->last_child == tracer->nodes
                                    ? NULL
                                    : benchseg_tracer_find_node(tracer, bucket, parent, tag);

    if (!node && tracer->node_count >= tracer->quick_node_limit) {
        return NULL;
    }
    node = node ? node : benchseg_tracer_add_node(tracer, bucket, parent, tag);
    caller->last_child = node;
    return node;
}

static inline void benchseg_tracer_advance(benchseg_tracer *tracer, uint64_t now)
{
    tracer->stack->top->node->self_ticks += now - tracer->last_ticks;
    tracer->last_ticks = now;
}

/* `key` is an address with its two low bits clear. There must be room: benchseg_tracer_child() has
 * made it, or the stack's top is below its last. */
static inline void benchseg_tracer_enter(benchseg_tracer *tracer, benchseg_trace_node *node,
                                         const void *key, uint64_t now)
{
    benchseg_trace_stack *stack = tracer->stack;

    benchseg_tracer_advance(tracer, now);
    node->calls++;
    *++stack->top = (benchseg_trace_frame){(uintptr_t)key, node, now - stack->suspended_ticks};
}

static inline void benchseg_trace_node_time(benchseg_trace_node *node, uint64_t ticks)
{
    node->min_ticks = ticks < node->min_ticks ? ticks : node->min_ticks;
    node->max_ticks = ticks > node->max_ticks ? ticks : node->max_ticks;
}

/* Only if the top frame has the call's key. Else, if sections are open, see below. */
static inline void benchseg_tracer_leave(benchseg_tracer *tracer, uint64_t now)
{
    benchseg_trace_stack *stack = tracer->stack;

    benchseg_tracer_advance(tracer, now);
    benchseg_trace_frame *frame = stack->top--;
    benchseg_trace_node_time(frame->node, now - stack->suspended_ticks - frame->started);
}

static inline uint32_t benchseg_tracer_running_node(const benchseg_tracer *tracer)
{
    return (uint32_t)(tracer->stack->top->node - tracer->nodes);
}

static inline benchseg_trace_details *benchseg_tracer_details(const benchseg_tracer *tracer)
{
    return &tracer->details[tracer->stack->top->node - tracer->nodes];
}

/* Ends all that is on the running stack, and goes on in a frame just beneath the root. */
void benchseg_tracer_branch(benchseg_tracer *tracer, benchseg_tag tag, uint64_t now);

/* Fibers. A new stack hangs under the running call, or under the root. NULL if memory ran out. */
benchseg_trace_stack *benchseg_tracer_add_stack(benchseg_tracer *tracer, bool under_running_call);
void benchseg_tracer_switch(benchseg_tracer *tracer, benchseg_trace_stack *to, bool suspends,
                            uint64_t now);
void benchseg_tracer_remove_stack(benchseg_tracer *tracer, benchseg_trace_stack *stack);

/* Ends all calls and sections that are on a stack. */
void benchseg_tracer_unwind(benchseg_tracer *tracer, benchseg_trace_stack *stack);

/* Sections. `*handle` stays the section until it has ended, or the tracer has stopped; then, and if
 * it gets no frame, it is NULL. */
void benchseg_tracer_begin_section(benchseg_tracer *tracer, benchseg_tag tag,
                                   benchseg_section **handle, uint64_t now);
void benchseg_tracer_end_section(benchseg_tracer *tracer, benchseg_section *section, uint64_t now);

/* The end of a call whose key is not the top frame's, while sections are open. */
void benchseg_tracer_leave_sections(benchseg_tracer *tracer, const void *key, uint64_t now);

/* `now` is `wall_ns` after the start. */
static inline double benchseg_tracer_ns_per_tick(const benchseg_tracer *tracer, uint64_t now,
                                                 int64_t wall_ns)
{
    return now > tracer->started_ticks ? (double)wall_ns / (double)(now - tracer->started_ticks)
                                       : 0;
}

static inline int64_t benchseg_ticks_to_ns(uint64_t ticks, double ns_per_tick)
{
    return (int64_t)((double)(int64_t)ticks * ns_per_tick);
}

/* Fills an empty profile with all up to `now`, which is `wall_ns` after the start; open calls count
 * as they stand. If this `is_last`, the tracer is fit only to be stopped. False if memory ran out.
 */
bool benchseg_tracer_profile(benchseg_tracer *tracer, benchseg_profile *profile, uint64_t now,
                             int64_t wall_ns, bool is_last);

#endif
