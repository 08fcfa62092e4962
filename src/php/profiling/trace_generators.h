/* A generator in a trace: one call, in as many stretches as it is entered. */
#ifndef BENCHSEG_PHP_PROFILING_TRACE_GENERATORS_H
#define BENCHSEG_PHP_PROFILING_TRACE_GENERATORS_H

#include "php/profiling/trace_state.h"

/* Opens a frame for each generator that waits for this one with `yield from`, and then its own. */
void benchseg_trace_enter_generator(benchseg_trace *trace, const zend_execute_data *call);
void benchseg_trace_leave_generator(benchseg_trace *trace, const zend_execute_data *call);

#endif
