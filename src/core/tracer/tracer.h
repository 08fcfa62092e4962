/* The call tree while it is being recorded. It is told of calls and of the time, in ticks of any
 * clock, and knows nothing of PHP. tracer_sections.c and tracer_profile.c hold its rarer work.
 *
 * All time between two events goes to the node on top of the running stack. So self times add up to
 * the whole by construction, and a fiber switch is only a change of stack.
 *
 * Each event also takes time. The tracer's own clock stands still for that long, and all of its
 * figures are read from that clock.
 *
 * A function is known by a tag, which the caller may cache beside the function. Each profile hands
 * out tags that no earlier one did, so a stale tag matches nothing and caches need no clearing. */
#ifndef BENCHSEG_CORE_TRACER_TRACER_H
#define BENCHSEG_CORE_TRACER_TRACER_H

#include "core/heap/holdings.h"
#include "core/profile/profile.h"

typedef uintptr_t benchseg_tag; /* never 0 */

/* A node lists its children, the newest first. They were made at about the same time, so the list
 * stays in the CPU's cache, which a hash table of all nodes does not. A list that would grow past
 * this length is emptied into such a table, from which children come back as they are called. */
#define BENCHSEG_MAX_LISTED_CHILDREN 16

#define BENCHSEG_UNTIMED UINT64_MAX

typedef struct benchseg_trace_node {
    benchseg_tag tag;
    struct benchseg_trace_node *next_sibling;
    struct benchseg_trace_node *first_child;
    uint32_t child_count; /* listed or not */
    uint32_t parent;      /* BENCHSEG_NONE for the root */
    uint64_t calls;
    uint64_t self_ticks;
    uint64_t min_ticks;
    uint64_t max_ticks; /* BENCHSEG_UNTIMED if its calls come in stretches */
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
    uint64_t brief_ticks;        /* a few microseconds */
    bool ticks_are_instructions; /* which the profile then has in place of times */
    bool has_cpu;
    bool has_memory;
    bool has_allocations;
    const benchseg_holdings *holdings; /* borrowed, or NULL; its owners are the tracer's nodes */
} benchseg_tracer_options;

/* A zeroed struct is a stopped tracer. It keeps its nodes' memory from one profile to the next. */
typedef struct {
    benchseg_trace_stack *stack; /* the running one */
    uint64_t last_ticks;         /* the time of the last event */
    uint64_t event_ticks;        /* what an event takes; the caller may set it */
    uint64_t clock_ticks;        /* since the start, without what the events took */
    benchseg_tag untraced_tag;   /* of functions that get no frame; the others follow it */
    size_t open_sections;

    benchseg_trace_node *nodes;      /* they move as the tree grows, but never on the quick path */
    benchseg_trace_details *details; /* by node; NULL unless the profile wants them */
    benchseg_trace_node *next_node;  /* the first that is unused */
    benchseg_trace_node *quick_end;  /* below it, a new node needs no preparation */
    size_t node_room; /* there is memory for so many nodes, and for a truncated child of each */
    benchseg_pair_map unlisted_children; /* by parent and function */

    benchseg_tracer_options options;
    benchseg_functions functions;
    benchseg_trace_stack *stacks;
    benchseg_tag next_tag;
    uint64_t started_ticks;
    uint64_t paused_ticks; /* which are neither in the profile nor a cost of tracing */
} benchseg_tracer;

/* Returns false if memory ran out. */
bool benchseg_tracer_start(benchseg_tracer *tracer, benchseg_tracer_options options, uint64_t now);
void benchseg_tracer_stop(benchseg_tracer *tracer);
void benchseg_tracer_destroy(benchseg_tracer *tracer);

/* Forgets the time so far, and all calls. There may have been none but those of the root to itself.
 */
void benchseg_tracer_rewind(benchseg_tracer *tracer, uint64_t now);

static inline size_t benchseg_tracer_node_count(const benchseg_tracer *tracer)
{
    return (size_t)(tracer->next_node - tracer->nodes);
}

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

static inline benchseg_trace_node *benchseg_tracer_listed_child(const benchseg_trace_node *parent,
                                                                benchseg_tag tag)
{
    benchseg_trace_node *node = parent->first_child;

    while (node && node->tag != tag) {
        node = node->next_sibling;
    }
    return node;
}

static inline benchseg_trace_node *
benchseg_tracer_add_node(benchseg_tracer *tracer, benchseg_trace_node *parent, benchseg_tag tag)
{
    benchseg_trace_node *node = tracer->next_node++;

    *node = (benchseg_trace_node){tag, parent->first_child,
                                  .parent = (uint32_t)(parent - tracer->nodes),
                                  .min_ticks = UINT64_MAX};
    parent->child_count++;
    return parent->first_child = node;
}

/* What benchseg_tracer_child() mostly does. NULL leaves the call to that, or means that the tag is
 * not one of this profile. */
static inline benchseg_trace_node *benchseg_tracer_quick_child(benchseg_tracer *tracer,
                                                               benchseg_tag tag)
{
    const benchseg_trace_stack *stack = tracer->stack;
    if (stack->top == stack->last) {
        return NULL;
    }
    benchseg_trace_node *caller = stack->top->node;
    benchseg_trace_node *node = benchseg_tracer_listed_child(caller, tag);

    if (node || tag <= tracer->untraced_tag || tracer->next_node >= tracer->quick_end ||
        caller->child_count >= BENCHSEG_MAX_LISTED_CHILDREN) {
        return node;
    }
    return benchseg_tracer_add_node(tracer, caller, tag);
}

static inline void benchseg_tracer_advance(benchseg_tracer *tracer, uint64_t now)
{
    int64_t ticks = (int64_t)(now - tracer->last_ticks - tracer->event_ticks);

    tracer->last_ticks = now;
    ticks = ticks > 0 ? ticks : 0;
    tracer->clock_ticks += (uint64_t)ticks;
    tracer->stack->top->node->self_ticks += (uint64_t)ticks;
}

/* Ends a pause, which began with the last event. */
static inline void benchseg_tracer_resume(benchseg_tracer *tracer, uint64_t now)
{
    tracer->paused_ticks += now - tracer->last_ticks;
    tracer->last_ticks = now;
}

/* `key` is an address with its two low bits clear. There must be room: benchseg_tracer_child() has
 * made it, or the stack's top is below its last. */
static inline void benchseg_tracer_enter(benchseg_tracer *tracer, benchseg_trace_node *node,
                                         const void *key, uint64_t now)
{
    benchseg_trace_stack *stack = tracer->stack;

    benchseg_tracer_advance(tracer, now);
    uint64_t started = tracer->clock_ticks - stack->suspended_ticks;

    node->calls++;
    *++stack->top = (benchseg_trace_frame){(uintptr_t)key, node, started};
}

/* The same for one stretch of a call that pauses, as a generator's does. Only the first stretch is
 * counted, and the node has no shortest or longest call. */
static inline void benchseg_tracer_enter_stretch(benchseg_tracer *tracer, benchseg_trace_node *node,
                                                 const void *key, bool is_first, uint64_t now)
{
    benchseg_tracer_enter(tracer, node, key, now);
    node->calls -= !is_first;
    node->max_ticks = BENCHSEG_UNTIMED;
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
    benchseg_trace_node_time(frame->node,
                             tracer->clock_ticks - stack->suspended_ticks - frame->started);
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

/* Ends as many calls as are on top with this key, whether or not sections are open. */
void benchseg_tracer_leave_all(benchseg_tracer *tracer, const void *key, uint64_t now);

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
