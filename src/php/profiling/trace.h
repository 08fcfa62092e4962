/* The tracing profiler: the engine's calls, compilations and fiber switches, told to
 * core/tracer/tracer.h. Two traces can run at once. The second runs only beside the first, and
 * takes it off the hot path.
 */
#ifndef BENCHSEG_PHP_PROFILING_TRACE_H
#define BENCHSEG_PHP_PROFILING_TRACE_H

#include "php.h"

#include "core/tracer/tracer.h"
#include "php/profiling/filter.h"
#include "php/profiling/gauges.h"
#include "php/profiling/names.h"

typedef enum {
    BENCHSEG_TRACE_OFF,
    BENCHSEG_TRACE_QUICK, /* wall time alone, from the cycle counter */
    BENCHSEG_TRACE_GENERAL,
} benchseg_trace_mode;

typedef struct benchseg_trace {
    benchseg_trace_mode mode;
    bool uses_cycle_counter;
    benchseg_tracer tracer;
    benchseg_gauges gauges;
    benchseg_filter filter;
    benchseg_text name;
    benchseg_section_names section_names;
    HashTable stacks; /* by the address of a fiber's context */
    int64_t started_ns;
    struct benchseg_trace *next; /* in the first, the second while that runs */
} benchseg_trace;

/* A section in each trace; NULL wherever it is not open. */
typedef struct {
    benchseg_section *first, *second;
} benchseg_section_handles;

extern bool benchseg_has_call_hooks; /* fixed at startup */

/* At MINIT. Once installed, the hooks slow every call, whether or not a trace runs. */
void benchseg_trace_install_hooks(void);
void benchseg_trace_remove_hooks(void);

/* Takes over the filter. One of the two traces must be free. NULL if memory ran out. */
benchseg_trace *benchseg_trace_start(benchseg_filter filter, bool with_cpu, bool with_memory);

/* Fills an empty profile; after the last, the trace has to stop. False if memory ran out. */
bool benchseg_trace_profile(benchseg_trace *trace, benchseg_profile *profile, bool is_last);
void benchseg_trace_stop(benchseg_trace *trace);

/* Ending a section that is not open does nothing. */
void benchseg_trace_begin_section(const zend_string *name, benchseg_section_handles *handles);
void benchseg_trace_end_section(benchseg_section_handles *handles);

/* In the child of a fork, whose CPU clock starts again. */
void benchseg_trace_after_fork(void);

#endif
