/* Sets the collectors up, and holds the collection that the script starts and stops itself. */
#ifndef BENCHSEG_PHP_PROFILING_PROFILER_H
#define BENCHSEG_PHP_PROFILING_PROFILER_H

#include "php/profiling/collector.h"

/* At MINIT and MSHUTDOWN. The call hooks are installed only if the settings say so. */
void benchseg_profiler_startup(bool loaded_by_dl);
void benchseg_profiler_shutdown(void);

/* At the end of PHP's startup. */
void benchseg_profiler_started(void);

/* The script's collection, running or not. It has only this one. */
benchseg_collection *benchseg_profiler_collection(void);

/* The same, if XHProf's functions have it running with this collector. Else NULL. */
benchseg_collection *benchseg_profiler_xhprof_collection(const benchseg_collector *collector);

/* As benchseg_collection_start(), for the script's collection. */
const char *benchseg_profiler_start(const benchseg_collector *collector,
                                    const benchseg_collector_options *options);

#endif
