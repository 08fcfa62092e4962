/* The state that each thread has for itself. What the whole process shares is in history.h. */
#ifndef BENCHSEG_PHP_GLOBALS_H
#define BENCHSEG_PHP_GLOBALS_H

#include "php.h"

#include "php/profiling/native_frames.h"
#include "php/profiling/profiler.h"
#include "php/profiling/sampler.h"
#include "php/profiling/trace.h"
#include "php/runs/recorder.h"
#include "php/settings.h"

ZEND_BEGIN_MODULE_GLOBALS(benchseg)
    benchseg_traces tracing;
    benchseg_native_frames frames;
    benchseg_sampler samplers[BENCHSEG_MAX_COLLECTIONS];
    benchseg_script_profile script;
    benchseg_settings settings;
    benchseg_recorder recorder;
    int sent_status; /* in the headers that php-cgi or FPM sent last, or 0 */
ZEND_END_MODULE_GLOBALS(benchseg)

/* Knowing that they are in this library, the compiler reaches them without a register. */
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(hidden)
ZEND_EXTERN_MODULE_GLOBALS(benchseg)
#pragma GCC visibility pop
#else
ZEND_EXTERN_MODULE_GLOBALS(benchseg)
#endif

#define BENCHSEG_G(member) ZEND_MODULE_GLOBALS_ACCESSOR(benchseg, member)

#if defined(ZTS) && defined(COMPILE_DL_BENCHSEG)
ZEND_TSRMLS_CACHE_EXTERN()
#endif

#endif
