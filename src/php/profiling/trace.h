/* The tracing collector: the engine's calls, compilations and fiber switches, told to
 * core/tracer/tracer.h. */
#ifndef BENCHSEG_PHP_PROFILING_TRACE_H
#define BENCHSEG_PHP_PROFILING_TRACE_H

#include "php.h"

#include "core/operations/operations.h"
#include "core/tracer/tracer_edges.h"
#include "php/profiling/collector.h"
#include "php/profiling/engine_work.h"

/* A section in each trace; NULL wherever it is not open. */
typedef struct {
    benchseg_section *in_trace[BENCHSEG_MAX_COLLECTIONS];
} benchseg_section_handles;

#define BENCHSEG_WHY_NO_TRACING                                                                    \
    "tracing is off in this PHP process; start PHP with benchseg.tracing=1, in php.ini or with -d"

extern const benchseg_collector benchseg_trace_collector;

extern bool benchseg_has_call_hooks; /* fixed at startup */

/* At MINIT and MSHUTDOWN. Once installed, the hooks slow every call, whether or not a trace runs.
 */
void benchseg_trace_startup(bool installs_hooks, bool includes_are_frames);
void benchseg_trace_shutdown(void);

/* A trace that is paused sees no call, and its clock stands still. This does nothing for a
 * collection that is not running. Each call that begins in a pause has to end in one. */
void benchseg_trace_pause(const benchseg_collection *collection, bool is_paused);

/* Stops a trace that XHProf's functions started, as benchseg_tracer_edges() says. */
bool benchseg_trace_stop_with_edges(benchseg_collection *collection, benchseg_edges *edges,
                                    benchseg_profile *names);

/* Once no more PHP code can run in it. */
void benchseg_trace_end_request(void);

/* Ending a section that is not open does nothing. */
void benchseg_trace_begin_section(const zend_string *name, benchseg_section_handles *handles);
void benchseg_trace_end_section(benchseg_section_handles *handles);

/* Frames under the running call. `key` is an address that no other open frame has; that of the
 * engine's work is `work`. */
void benchseg_trace_begin_operation(benchseg_operation_kind kind, const char *text,
                                    const void *key);
void benchseg_trace_begin_engine_work(const benchseg_engine_work *work);
void benchseg_trace_end_frame(const void *key);

#endif
