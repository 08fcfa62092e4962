#include "php/profiling/trace_generators.h"

#include "php/generators.h"

enum {
    MAX_DELEGATORS = 64, /* each entry takes time for each, and a recursion may have thousands */
    /* The command takes the hooks' instructions off by the number of calls, so a resumption has to
     * take off its own. These lie outside its readings of the counter, on x86-64. */
    INSTRUCTIONS_OF_RESUMER = 103,
    INSTRUCTIONS_OF_RESUMED = 51,
};

/* Of the frames that an entry of a generator opens and that are no calls. */
static const void *key_of_resumed(const zend_execute_data *call)
{
    return &call->func;
}

static void leave_out_instructions(benchseg_tracer *tracer, uint64_t instructions)
{
    tracer->last_ticks += tracer->options.ticks_are_instructions ? instructions : 0;
}

static void enter_stretch(benchseg_trace *trace, const zend_execute_data *frame, const void *key,
                          uint64_t now)
{
    benchseg_tag *tag = (benchseg_tag *)benchseg_cache_slot_of(trace->tag_slot, frame);

    if (*tag < trace->tracer.untraced_tag) {
        *tag = benchseg_tag_of_function(trace, frame->func);
    }
    benchseg_trace_node *node = benchseg_tracer_child(&trace->tracer, *tag);

    if (node) {
        benchseg_tracer_enter_stretch(&trace->tracer, node, key, key == frame, now);
    }
}

void benchseg_trace_enter_generator(benchseg_trace *trace, const zend_execute_data *call)
{
    const zend_generator *delegator = benchseg_first_delegator(call->prev_execute_data);
    bool is_resumption = benchseg_is_resumption(call);
    uint64_t now = benchseg_trace_readings(trace);

    leave_out_instructions(&trace->tracer, is_resumption ? INSTRUCTIONS_OF_RESUMER : 0);
    benchseg_tracer_advance(&trace->tracer, now);
    for (int depth = 0; delegator && delegator->node.parent && depth < MAX_DELEGATORS; depth++) {
        enter_stretch(trace, delegator->execute_data, key_of_resumed(call), now);
        delegator = delegator->node.parent;
    }
    enter_stretch(trace, call, is_resumption ? key_of_resumed(call) : call, now);
    trace->tracer.last_ticks = benchseg_trace_clock(trace);
}

void benchseg_trace_leave_generator(benchseg_trace *trace, const zend_execute_data *call)
{
    benchseg_tracer *tracer = &trace->tracer;
    uint64_t now = benchseg_trace_readings(trace);

    leave_out_instructions(
        tracer, tracer->stack->top->key == (uintptr_t)call ? 0 : INSTRUCTIONS_OF_RESUMED);
    benchseg_tracer_leave_all(tracer, call, now);
    benchseg_tracer_leave_all(tracer, key_of_resumed(call), now);
    tracer->last_ticks = benchseg_trace_clock(trace);
}
