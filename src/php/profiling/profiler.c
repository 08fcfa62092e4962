#include "php/profiling/profiler.h"

#include "SAPI.h"

#include "php/profiling/engine_hooks.h"
#include "php/profiling/native_frames.h"
#include "php/profiling/trace.h"
#include "php/runs/dumps.h"
#include "php/sampling/sampler.h"
#include "php/settings.h"
#include "php/thread_state.h"

typedef struct {
    benchseg_collection collection;
    bool is_for_xhprof; /* XHProf's functions stop only what they started */
} script_profile;

BENCHSEG_THREAD_STATE(script_profile, NULL)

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
    thread_state_startup();
    benchseg_collections_startup();
    benchseg_engine_hooks_startup();
    benchseg_trace_startup(!loaded_by_dl && wants_call_hooks(benchseg_settings_now()),
                           benchseg_settings_now()->profile_includes);
    benchseg_sampler_startup();
}

void benchseg_profiler_started(void)
{
    if (benchseg_has_call_hooks || benchseg_settings_now()->profile) {
        benchseg_engine_hooks_surround_opcache();
    }
}

void benchseg_profiler_shutdown(void)
{
    benchseg_sampler_shutdown();
    benchseg_trace_shutdown();
    benchseg_engine_hooks_shutdown();
    benchseg_collections_shutdown();
    thread_state_shutdown();
}

benchseg_collection *benchseg_profiler_collection(void)
{
    return &this_thread()->collection;
}

benchseg_collection *benchseg_profiler_xhprof_collection(const benchseg_collector *collector)
{
    benchseg_collection *collection = benchseg_profiler_collection();

    return benchseg_collection_is_running(collection) && collection->collector == collector &&
                   this_thread()->is_for_xhprof
               ? collection
               : NULL;
}

const char *benchseg_profiler_start(const benchseg_collector *collector,
                                    const benchseg_collector_options *options)
{
    this_thread()->is_for_xhprof = options->is_for_xhprof;
    return benchseg_collection_start(benchseg_profiler_collection(), collector, options);
}
