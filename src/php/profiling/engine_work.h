/* Compiling and garbage collection, which the engine does in the middle of whatever function is
 * running. Every collector gives them frames of their own, so that the function is not blamed. */
#ifndef BENCHSEG_PHP_PROFILING_ENGINE_WORK_H
#define BENCHSEG_PHP_PROFILING_ENGINE_WORK_H

#include "php.h"

#include "core/util/text.h"

typedef enum {
    BENCHSEG_COLLECTING_GARBAGE,
    BENCHSEG_COMPILING_FILE,
    BENCHSEG_COMPILING_EVAL,
    BENCHSEG_ENGINE_WORK_KINDS
} benchseg_engine_work_kind;

typedef struct {
    benchseg_engine_work_kind kind;
    benchseg_text name;             /* of its frame; empty until it begins */
    const zend_execute_data *frame; /* that it interrupts, or NULL */
} benchseg_engine_work;

typedef struct {
    const benchseg_engine_work *by_kind[BENCHSEG_ENGINE_WORK_KINDS]; /* under way, or NULL */
    benchseg_engine_work *include; /* one that OPcache is still looking for in its cache */
} benchseg_engine_works;

/* At MINIT and MSHUTDOWN. */
void benchseg_engine_work_startup(void);
void benchseg_engine_work_shutdown(void);

/* The calling thread's. */
benchseg_engine_works *benchseg_engine_work_now(void);

#endif
