#include "php/profiling/profiler.h"

#include "SAPI.h"

#include "php/api/xhprof_module.h"
#include "php/globals.h"
#include "php/profiling/auto_profile.h"
#include "php/runs/dumps.h"

static bool wants_call_hooks(const benchseg_settings *settings)
{
    if (settings->tracing == BENCHSEG_TRACING_AUTO) {
        return settings->profile == BENCHSEG_PROFILE_TRACE ||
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
    benchseg_xhprof_startup(benchseg_has_call_hooks && settings->xhprof);
}

void benchseg_profiler_shutdown(void)
{
    benchseg_sampler_remove_hook();
    benchseg_trace_remove_hooks();
}

bool benchseg_profiler_is_running(void)
{
    return BENCHSEG_G(profiler).for_setting.starter != BENCHSEG_BY_NOBODY ||
           benchseg_profiler_is_taken();
}

bool benchseg_profiler_is_taken(void)
{
    return BENCHSEG_G(profiler).for_script.starter != BENCHSEG_BY_NOBODY;
}

static benchseg_collector *collector_of(benchseg_starter starter)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);
    return starter == BENCHSEG_BY_SETTING ? &profiler->for_setting : &profiler->for_script;
}

bool benchseg_profiler_trace(benchseg_starter starter, zend_long flags, benchseg_filter filter)
{
    filter.leaves_out_builtins = flags & BENCHSEG_FLAG_NO_BUILTINS;
    benchseg_trace *trace =
        benchseg_trace_start(filter, flags & BENCHSEG_FLAG_CPU, flags & BENCHSEG_FLAG_MEMORY);

    if (trace) {
        *collector_of(starter) = (benchseg_collector){.starter = starter, .trace = trace};
    }
    return trace != NULL;
}

const char *benchseg_profiler_sample(benchseg_starter starter, const benchseg_sampling *sampling)
{
    benchseg_sampler *sampler = &BENCHSEG_G(samplers)[starter == BENCHSEG_BY_SETTING ? 0 : 1];
    const char *trouble = benchseg_sampler_start(sampler, sampling);

    if (!trouble) {
        *collector_of(starter) = (benchseg_collector){
            .starter = starter, .sampler = sampler, .started_at_us = benchseg_unix_time_us()};
    }
    return trouble;
}

static void stop(benchseg_collector *collector)
{
    if (collector->sampler) {
        benchseg_sampler_stop(collector->sampler);
    } else if (collector->trace) {
        benchseg_trace_stop(collector->trace);
    }
    *collector = (benchseg_collector){0};
}

static bool take(benchseg_collector *collector, benchseg_profile *profile, bool stops)
{
    bool is_whole = collector->sampler
                        ? benchseg_sampler_profile(collector->sampler, profile, stops)
                        : benchseg_trace_profile(collector->trace, profile, stops);
    if (stops) {
        stop(collector);
    }
    return is_whole;
}

bool benchseg_profiler_take(benchseg_profile *profile, bool stops)
{
    return take(&BENCHSEG_G(profiler).for_script, profile, stops);
}

void benchseg_profiler_discard(void)
{
    if (benchseg_profiler_is_taken()) {
        stop(&BENCHSEG_G(profiler).for_script);
    }
}

void benchseg_profiler_after_fork(void)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);

    benchseg_trace_after_fork();
    for (size_t i = 0; i < BENCHSEG_MAX_SAMPLERS; i++) {
        benchseg_sampler_after_fork(&BENCHSEG_G(samplers)[i]);
    }
    benchseg_profile_destroy(&profiler->of_request);
    if (profiler->for_setting.sampler) {
        /* A new start would make a thread, even just before an exec. */
        benchseg_sampler_forget(profiler->for_setting.sampler);
    } else if (profiler->for_setting.trace) {
        stop(&profiler->for_setting);
        benchseg_profiler_trace(BENCHSEG_BY_SETTING, BENCHSEG_G(settings).profile_flags,
                                (benchseg_filter){0});
    }
}

static void finish_for_setting(benchseg_profiler *profiler)
{
    benchseg_profile_destroy(&profiler->of_request);
    if (!benchseg_auto_profile_is_wanted()) {
        stop(&profiler->for_setting);
    } else if (!take(&profiler->for_setting, &profiler->of_request, true)) {
        benchseg_profile_destroy(&profiler->of_request);
    }
}

void benchseg_profiler_end_request(void)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);

    if (profiler->for_setting.starter != BENCHSEG_BY_NOBODY) {
        finish_for_setting(profiler);
    }
    benchseg_profiler_discard();
}
