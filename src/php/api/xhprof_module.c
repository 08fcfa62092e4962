#include "php/api/xhprof_module.h"

#include "php.h"

#include "ext/standard/info.h"

#include "core/util/version.h"
#include "php/api/profile_arrays.h"
#include "php/api/values.h"
#include "php/cleanup.h"
#include "php/profiling/profiler.h"
#include "php/profiling/trace.h"

#include "php/api/xhprof_arginfo.h" /* after the constants that it names */

/* The release whose behaviour it has, for code that checks phpversion("xhprof"). */
#define XHPROF_VERSION "2.3.10"

bool benchseg_provides_xhprof;

PHP_INI_BEGIN()
    PHP_INI_ENTRY("xhprof.output_dir", "", PHP_INI_ALL, NULL)
    PHP_INI_ENTRY("xhprof.sampling_interval", "100000", PHP_INI_ALL, NULL)
    PHP_INI_ENTRY("xhprof.sampling_depth", "2147483647", PHP_INI_ALL, NULL)
PHP_INI_END()

/* Like XHProf, this ignores flags, options and names that it does not understand. */
ZEND_FUNCTION(xhprof_enable)
{
    benchseg_collector_options tracing = {.is_for_xhprof = true};
    HashTable *options = NULL;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|lh!", &tracing.flags, &options) == FAILURE) {
        RETURN_THROWS();
    }
    if (benchseg_collection_is_running(benchseg_profiler_collection())) {
        return;
    }
    zval *ignored = options ? zend_hash_str_find(options, ZEND_STRL("ignored_functions")) : NULL;
    if (ignored) {
        benchseg_filter_add(&tracing.filter.exclude, ignored);
    }
    tracing.flags &= BENCHSEG_XHPROF_FLAGS;
    if (benchseg_profiler_start(&benchseg_trace_collector, &tracing)) {
        benchseg_throw_out_of_memory();
    }
}

ZEND_FUNCTION(xhprof_disable)
{
    benchseg_collection *tracing = benchseg_profiler_xhprof_collection(&benchseg_trace_collector);
    benchseg_profile names = {0};
    benchseg_edges edges;

    ZEND_PARSE_PARAMETERS_NONE();
    if (!tracing) {
        return;
    }
    if (!benchseg_trace_stop_with_edges(tracing, &edges, &names)) {
        benchseg_edges_destroy(&edges);
        benchseg_profile_destroy(&names);
        benchseg_throw_out_of_memory();
        RETURN_THROWS();
    }
    BENCHSEG_ENSURE(benchseg_edges_to_array(return_value, &edges, &names),
                    benchseg_profile_destroy(&names));
}

static PHP_MINIT_FUNCTION(xhprof)
{
    register_xhprof_symbols(module_number);
    REGISTER_INI_ENTRIES();
    return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(xhprof)
{
    UNREGISTER_INI_ENTRIES();
    return SUCCESS;
}

static PHP_MINFO_FUNCTION(xhprof)
{
    php_info_print_table_start();
    php_info_print_table_row(2, "xhprof support", "provided by benchseg " BENCHSEG_VERSION);
    php_info_print_table_end();
    DISPLAY_INI_ENTRIES();
}

static zend_module_entry xhprof_module = {
    STANDARD_MODULE_HEADER,
    "xhprof",
    ext_functions,
    PHP_MINIT(xhprof),
    PHP_MSHUTDOWN(xhprof),
    NULL,
    NULL,
    PHP_MINFO(xhprof),
    XHPROF_VERSION,
    STANDARD_MODULE_PROPERTIES,
};

/* PHP loads every extension before it starts the first, so the order of the two does not matter.
 * It starts a module that is registered meanwhile too. */
void benchseg_xhprof_startup(bool wanted)
{
    zend_module_entry *own_module = EG(current_module);

    benchseg_provides_xhprof =
        wanted && !zend_hash_str_exists(&module_registry, ZEND_STRL("xhprof")) &&
        !zend_hash_str_exists(CG(function_table), ZEND_STRL("xhprof_enable"));
    if (benchseg_provides_xhprof) {
        xhprof_module.module_started = 0;
        zend_register_internal_module(&xhprof_module);
        EG(current_module) = own_module;
    }
}
