/* The module entry: PHP's lifecycle, handed on to the parts in src/php. */
#include "php.h"

#include "php_benchseg.h"

#include "php/api/classes.h"
#include "php/api/status.h"
#include "php/api/xhprof_module.h"
#include "php/compat.h"
#include "php/host.h"
#include "php/jit.h"
#include "php/profiling/auto_profile.h"
#include "php/profiling/native_frames.h"
#include "php/profiling/profiler.h"
#include "php/profiling/trace.h"
#include "php/recording/recording.h"
#include "php/runs/counts.h"
#include "php/runs/phases.h"
#include "php/runs/recorder.h"
#include "php/server/server.h"
#include "php/settings.h"
#include "php/warning.h"
#include "php/workers/termination.h"

#include "php/api/benchseg_arginfo.h" /* after the constants that it names */

ZEND_DECLARE_MODULE_GLOBALS(benchseg)

static PHP_GINIT_FUNCTION(benchseg)
{
#if defined(ZTS) && defined(COMPILE_DL_BENCHSEG)
    ZEND_TSRMLS_CACHE_UPDATE();
#endif
    memset(benchseg_globals, 0, sizeof *benchseg_globals);
}

static PHP_MINIT_FUNCTION(benchseg)
{
    benchseg_warn_through_php(true);
    benchseg_server_startup();
    benchseg_host_startup();
    benchseg_settings_register(type, module_number);
    benchseg_recording_startup(type == MODULE_TEMPORARY);
    if (!benchseg_phases_startup(type == MODULE_TEMPORARY)) {
        benchseg_warn("cannot start, as there is no memory to store runs in; lower "
                      "benchseg.max_labels, or give PHP more memory");
        return FAILURE;
    }
    benchseg_counts_startup(type == MODULE_TEMPORARY);
    benchseg_recorder_startup();
    register_benchseg_symbols(module_number);
    benchseg_profile_class_startup(register_class_Benchseg_Profile());
    benchseg_section_class_startup(register_class_Benchseg_Section());
    benchseg_jit_startup(type == MODULE_TEMPORARY);
    benchseg_native_frames_startup(type == MODULE_TEMPORARY);
    benchseg_profiler_startup(type == MODULE_TEMPORARY);
    benchseg_termination_startup(benchseg_request_abort);
    benchseg_xhprof_startup(benchseg_has_call_hooks && benchseg_settings_now()->xhprof);
    return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(benchseg)
{
    benchseg_phases_shutdown();
    benchseg_termination_shutdown();
    benchseg_recorder_shutdown();
    benchseg_counts_shutdown();
    benchseg_profiler_shutdown();
    benchseg_native_frames_shutdown();
    benchseg_jit_shutdown();
    benchseg_recording_shutdown();
    benchseg_host_shutdown();
    benchseg_warn_through_php(false);
    UNREGISTER_INI_ENTRIES();
    return SUCCESS;
}

static PHP_RINIT_FUNCTION(benchseg)
{
    benchseg_jit_begin_request(benchseg_auto_profile_avoids_registers());
    benchseg_request_begin();
    benchseg_recording_begin_request();
    return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(benchseg)
{
    benchseg_request_code_ended();
    return SUCCESS;
}

static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(benchseg)
{
    benchseg_request_end();
    benchseg_recording_end_request();
    benchseg_collection_stop(benchseg_profiler_collection());
    benchseg_trace_end_request();
    return SUCCESS;
}

static PHP_MINFO_FUNCTION(benchseg)
{
    benchseg_status_print_info();
    DISPLAY_INI_ENTRIES();
}

/* For pcntl, see php/sampling/pcntl.h. */
static const zend_module_dep dependencies[] = {ZEND_MOD_REQUIRED("standard")
                                                   ZEND_MOD_OPTIONAL("pcntl") ZEND_MOD_END};

zend_module_entry benchseg_module_entry = {
    STANDARD_MODULE_HEADER_EX,
    NULL,
    dependencies,
    "benchseg",
    ext_functions,
    PHP_MINIT(benchseg),
    PHP_MSHUTDOWN(benchseg),
    PHP_RINIT(benchseg),
    PHP_RSHUTDOWN(benchseg),
    PHP_MINFO(benchseg),
    PHP_BENCHSEG_VERSION,
    PHP_MODULE_GLOBALS(benchseg),
    PHP_GINIT(benchseg),
    NULL,
    ZEND_MODULE_POST_ZEND_DEACTIVATE_N(benchseg),
    STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_BENCHSEG
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif
ZEND_GET_MODULE(benchseg)
#endif
