#include "php/profiler.h"

#include "SAPI.h"

#include "php/dumps.h"
#include "php/globals.h"
#include "php/xhprof_module.h"

static bool wants_call_hooks(const benchseg_settings *settings)
{
    if (settings->tracing == BENCHSEG_TRACING_AUTO) {
        return strcmp(sapi_module.name, "cli") == 0 && !benchseg_dumping;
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
    benchseg_xhprof_startup(benchseg_has_call_hooks && settings->xhprof);
}

bool benchseg_profiler_trace(benchseg_starter starter, zend_long flags, benchseg_filter filter)
{
    filter.leaves_out_builtins = flags & BENCHSEG_FLAG_NO_BUILTINS;
    if (!benchseg_trace_start(filter, flags & BENCHSEG_FLAG_CPU, flags & BENCHSEG_FLAG_MEMORY)) {
        return false;
    }
    BENCHSEG_G(profiler).starter = starter;
    return true;
}

bool benchseg_profiler_take(benchseg_profile *profile, bool stops)
{
    bool is_whole = benchseg_trace_profile(profile, stops);
    if (stops) {
        benchseg_profiler_discard();
    }
    return is_whole;
}

void benchseg_profiler_discard(void)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);

    if (profiler->starter != BENCHSEG_BY_NOBODY) {
        benchseg_trace_stop();
        profiler->starter = BENCHSEG_BY_NOBODY;
    }
}
