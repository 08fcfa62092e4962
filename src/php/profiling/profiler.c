#include "php/profiling/profiler.h"

#include "SAPI.h"

#include "php/globals.h"
#include "php/runs/dumps.h"

static bool wants_call_hooks(const benchseg_settings *settings)
{
    if (settings->tracing == BENCHSEG_TRACING_AUTO) {
        return settings->profile == &benchseg_trace_collector ||
               (strcmp(sapi_module.name, "cli") == 0 && !benchseg_dumping &&
                !benchseg_has_native_frames);
    }
    return settings->tracing == BENCHSEG_TRACING_ON;
}

void benchseg_profiler_startup(bool loaded_by_dl)
{
    const benchseg_settings *settings = &BENCHSEG_G(settings);

    benchseg_has_call_hooks = false;
    if (!loaded_by_dl && wants_call_hooks(settings)) {
        benchseg_trace_install_hooks();
    }
    benchseg_sampler_install_hook();
}

void benchseg_profiler_shutdown(void)
{
    benchseg_sampler_remove_hook();
    benchseg_trace_remove_hooks();
}

benchseg_collection *benchseg_profiler_collection(void)
{
    return &BENCHSEG_G(script).collection;
}

benchseg_collection *benchseg_profiler_xhprof_collection(const benchseg_collector *collector)
{
    benchseg_collection *collection = benchseg_profiler_collection();

    return benchseg_collection_is_running(collection) && collection->collector == collector &&
                   BENCHSEG_G(script).is_for_xhprof
               ? collection
               : NULL;
}

const char *benchseg_profiler_start(const benchseg_collector *collector,
                                    const benchseg_collector_options *options, bool for_xhprof)
{
    BENCHSEG_G(script).is_for_xhprof = for_xhprof;
    return benchseg_collection_start(benchseg_profiler_collection(), collector, options);
}
