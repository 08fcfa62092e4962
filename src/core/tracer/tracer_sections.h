/* How an open section lies on a stack, for tracer_sections.c and tracer_profile.c. */
#ifndef BENCHSEG_CORE_TRACER_TRACER_SECTIONS_H
#define BENCHSEG_CORE_TRACER_TRACER_SECTIONS_H

#include "core/tracer/tracer.h"

/* The low bits of a frame's key. Either makes it differ from any call's, which sends the end of
 * a call down the slow path. */
enum {
    BENCHSEG_KEY_IS_SECTION = 1,       /* the rest of the key is the section's address */
    BENCHSEG_KEY_HOLDS_UP_SECTION = 2, /* a section below has ended, and waits for this call */
};

/* A stretch is the time that a section spends in one place in the tree. */
typedef struct {
    uint32_t node; /* 0 for no stretch, as the root is no section */
    uint64_t ticks;
    bool is_negligible;
} benchseg_stretch;

struct benchseg_section {
    benchseg_tag tag;
    benchseg_trace_stack *stack;
    benchseg_section **handle;  /* NULL once it has been told to end */
    benchseg_section *next;     /* while it is lifted off the stack */
    uint64_t earlier_ticks;     /* of its finished stretches */
    uint64_t self_ticks_before; /* of the node, when the open stretch began */
    benchseg_stretch main;      /* the finished stretch that will count as its call, if any */
};

static inline benchseg_section *benchseg_trace_frame_section(const benchseg_trace_frame *frame)
{
    return frame->key & BENCHSEG_KEY_IS_SECTION
               ? (benchseg_section *)(frame->key - BENCHSEG_KEY_IS_SECTION)
               : NULL;
}

static inline uint64_t benchseg_trace_stack_clock(const benchseg_tracer *tracer,
                                                  const benchseg_trace_stack *stack)
{
    return (stack->is_suspended ? stack->suspended_at : tracer->clock_ticks) -
           stack->suspended_ticks;
}

#endif
