/* One trace, as trace.c and trace_generators.c see it: its readings, and its tags for names. */
#ifndef BENCHSEG_PHP_PROFILING_TRACE_STATE_H
#define BENCHSEG_PHP_PROFILING_TRACE_STATE_H

#include "core/tracer/call_log.h"
#include "php/compat.h"
#include "php/profiling/collector.h"
#include "php/profiling/gauges.h"
#include "php/profiling/names.h"
#include "php/runs/instructions.h"

typedef struct benchseg_trace {
    bool is_running, is_paused; /* never both */
    bool uses_cycle_counter;
    benchseg_cache_slot tag_slot;
    benchseg_tracer tracer;
    benchseg_gauges gauges;
    benchseg_call_log call_log; /* empty without a timeline */
    benchseg_collector_options options;
    benchseg_heap_watcher watcher; /* zeroed without BENCHSEG_ALLOCATIONS */
    benchseg_text name;
    benchseg_name_quota section_names, operation_names;
    HashTable stacks; /* by the address of a fiber's context */
    int64_t started_ns;
    struct benchseg_trace *next; /* the next one that is running, whether or not this one is */
} benchseg_trace;

static inline uint64_t benchseg_trace_clock(const benchseg_trace *trace)
{
    return UNEXPECTED(trace->tracer.options.ticks_are_instructions)
               ? (uint64_t)benchseg_instructions_now()
               : benchseg_ticks(trace->uses_cycle_counter);
}

/* The time of an event, with CPU time, memory and the timeline brought up to it. */
static inline uint64_t benchseg_trace_readings(benchseg_trace *trace)
{
    uint64_t now = benchseg_trace_clock(trace);
    if (trace->tracer.details) {
        benchseg_gauges_charge(&trace->gauges, &trace->tracer, now);
    }
    if (UNEXPECTED(trace->options.timeline)) {
        benchseg_call_log_follow(&trace->call_log, &trace->tracer);
    }
    return now;
}

/* The tag for the name in `trace->name`. `function` is NULL unless that is a function's. */
benchseg_tag benchseg_tag_of_name(benchseg_trace *trace, const zend_function *function);

/* The same for one of the many names that a script may make up. */
benchseg_tag benchseg_tag_within(benchseg_trace *trace, benchseg_name_quota *quota);

benchseg_tag benchseg_tag_of_function(benchseg_trace *trace, const zend_function *function);

#endif
