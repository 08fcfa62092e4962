#include "php/profiler.h"

#include "SAPI.h"

#include "php/auto_profile.h"
#include "php/dumps.h"
#include "php/globals.h"
#include "php/xhprof_module.h"

static bool wants_call_hooks(const benchseg_settings *settings)
{
    if (settings->tracing == BENCHSEG_TRACING_AUTO) {
        return settings->profile == BENCHSEG_PROFILE_TRACE ||
               (strcmp(sapi_module.name, "cli") == 0 && !benchseg_dumping && !benchseg_has_frames);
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

bool benchseg_profiler_is_taken(void)
{
    return BENCHSEG_G(profiler).starter > BENCHSEG_BY_SETTING;
}

static void finish_for_setting(benchseg_profiler *profiler)
{
    if (profiler->starter != BENCHSEG_BY_SETTING) {
        return;
    }
    benchseg_profile_destroy(&profiler->of_request);
    if (!benchseg_auto_profile_is_wanted()) {
        benchseg_profiler_discard();
    } else if (!benchseg_profiler_take(&profiler->of_request, true)) {
        benchseg_profile_destroy(&profiler->of_request);
    }
}

bool benchseg_profiler_trace(benchseg_starter starter, zend_long flags, benchseg_filter filter)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);

    finish_for_setting(profiler);
    filter.leaves_out_builtins = flags & BENCHSEG_FLAG_NO_BUILTINS;
    if (!benchseg_trace_start(filter, flags & BENCHSEG_FLAG_CPU, flags & BENCHSEG_FLAG_MEMORY)) {
        return false;
    }
    profiler->starter = starter;
    profiler->is_sampling = false;
    return true;
}

const char *benchseg_profiler_sample(benchseg_starter starter, const benchseg_sampling *sampling)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);

    finish_for_setting(profiler);
    const char *trouble = benchseg_sampler_start(sampling);
    if (!trouble) {
        profiler->starter = starter;
        profiler->is_sampling = true;
        profiler->started_at_us = benchseg_unix_time_us();
    }
    return trouble;
}

bool benchseg_profiler_take(benchseg_profile *profile, bool stops)
{
    bool is_whole = BENCHSEG_G(profiler).is_sampling
                        ? benchseg_sampler_profile(profile, stops)
                        : benchseg_trace_profile(&BENCHSEG_G(trace), profile, stops);
    if (stops) {
        benchseg_profiler_discard();
    }
    return is_whole;
}

void benchseg_profiler_discard(void)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);

    if (profiler->starter == BENCHSEG_BY_NOBODY) {
        return;
    }
    profiler->starter = BENCHSEG_BY_NOBODY;
    if (profiler->is_sampling) {
        benchseg_sampler_stop();
    } else {
        benchseg_trace_stop(&BENCHSEG_G(trace));
    }
}

void benchseg_profiler_after_fork(void)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);

    benchseg_trace_after_fork();
    benchseg_sampler_after_fork();
    benchseg_profile_destroy(&profiler->of_request);
    if (profiler->starter != BENCHSEG_BY_SETTING) {
        return;
    }
    if (profiler->is_sampling) {
        benchseg_sampler_forget(); /* a new start would make a thread, even just before an exec */
    } else {
        benchseg_profiler_discard();
        benchseg_profiler_trace(BENCHSEG_BY_SETTING, BENCHSEG_G(settings).profile_flags,
                                (benchseg_filter){0});
    }
}

void benchseg_profiler_end_request(void)
{
    finish_for_setting(&BENCHSEG_G(profiler));
    benchseg_profiler_discard();
}
