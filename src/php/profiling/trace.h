/* The tracing collector: the engine's calls, compilations and fiber switches, told to
 * core/tracer/tracer.h. */
#ifndef BENCHSEG_PHP_PROFILING_TRACE_H
#define BENCHSEG_PHP_PROFILING_TRACE_H

#include "php.h"

#include "core/tracer/tracer.h"
#include "php/profiling/collector.h"
#include "php/profiling/gauges.h"
#include "php/profiling/names.h"

typedef enum {
    BENCHSEG_TRACE_OFF,
    BENCHSEG_TRACE_QUICK, /* only the first trace runs, on wall time from the cycle counter */
    BENCHSEG_TRACE_GENERAL,
} benchseg_trace_mode;

typedef struct benchseg_trace {
    bool is_running;
    bool uses_cycle_counter;
    benchseg_tracer tracer;
    benchseg_gauges gauges;
    zend_long flags;
    benchseg_filter filter;
    benchseg_text name;
    benchseg_section_names section_names;
    HashTable stacks; /* by the address of a fiber's context */
    int64_t started_ns;
    struct benchseg_trace *next; /* the next one that is running, whether or not this one is */
} benchseg_trace;

typedef struct {
    benchseg_trace_mode mode;
    benchseg_trace traces[BENCHSEG_MAX_COLLECTIONS];
} benchseg_traces;

/* A section in each trace; NULL wherever it is not open. */
typedef struct {
    benchseg_section *in_trace[BENCHSEG_MAX_COLLECTIONS];
} benchseg_section_handles;

extern const benchseg_collector benchseg_trace_collector;

extern bool benchseg_has_call_hooks; /* fixed at startup */

/* At MINIT. Once installed, the hooks slow every call, whether or not a trace runs. */
void benchseg_trace_install_hooks(void);
void benchseg_trace_remove_hooks(void);

/* Ending a section that is not open does nothing. */
void benchseg_trace_begin_section(const zend_string *name, benchseg_section_handles *handles);
void benchseg_trace_end_section(benchseg_section_handles *handles);

#endif
