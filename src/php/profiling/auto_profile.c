#include "php/profiling/auto_profile.h"

#include <stdatomic.h>

#include "php.h"

#include "core/util/random.h"
#include "format/profile_json.h"
#include "php/globals.h"
#include "php/host.h"
#include "php/profiling/profile_folder.h"
#include "php/warning.h"

static _Atomic int64_t failed_starts, failed_writes, trimmings, raised_periods;
static const char *_Atomic last_trouble;

/* Returns why it could not, or NULL. */
static const char *start(const benchseg_settings *settings)
{
    if (!*settings->profile_dir) {
        return "benchseg.profile_dir is not set";
    }
    if (settings->profile == BENCHSEG_PROFILE_SAMPLE) {
        benchseg_sampling sampling;
        benchseg_sampling_parse(&sampling, settings->profile_event,
                                strlen(settings->profile_event));
        if (settings->profile_period > 0) {
            sampling.period =
                MAX(settings->profile_period, benchseg_sampling_least_period(&sampling));
            if (sampling.period > settings->profile_period && raised_periods++ == 0) {
                benchseg_warn("benchseg.profile_period is too short; using %d",
                              (int)sampling.period);
            }
        }
        return benchseg_profiler_sample(BENCHSEG_BY_SETTING, &sampling);
    }
    if (!benchseg_has_call_hooks) {
        return "tracing needs the call hooks; start PHP with benchseg.tracing=1";
    }
    return benchseg_profiler_trace(BENCHSEG_BY_SETTING, settings->profile_flags,
                                   (benchseg_filter){0})
               ? NULL
               : "out of memory";
}

/* The request itself is the seed, so that workers, which are copies of one another, do not draw
 * alike, and the script's own random numbers are left alone. */
static bool is_drawn(const benchseg_run *request, double rate)
{
    benchseg_random random = {(uint64_t)request->started_at_us};

    random.state =
        benchseg_random_bits(&random) + ((uint64_t)request->pid << 32) + (uint64_t)request->index;
    return benchseg_random_fraction(&random) < rate;
}

void benchseg_auto_profile_begin(const benchseg_run *request)
{
    const benchseg_settings *settings = &BENCHSEG_G(settings);
    benchseg_profile_folder *folder = &BENCHSEG_G(profiler).folder;

    if (!is_drawn(request, settings->profile_rate)) {
        return;
    }
    benchseg_text_destroy(&folder->path);
    *folder = (benchseg_profile_folder){benchseg_host_absolute_path(settings->profile_dir),
                                        settings->profile_max_files,
                                        (int64_t)settings->profile_max_mb << 20};

    const char *trouble = start(settings);
    if (trouble) {
        last_trouble = trouble;
    }
    if (trouble && failed_starts++ == 0) {
        benchseg_warn("benchseg.profile cannot start: %s", trouble);
    }
}

bool benchseg_auto_profile_is_wanted(void)
{
    int64_t wall_ns = benchseg_monotonic_ns() - BENCHSEG_G(recorder).request.start_wall_ns;
    return (double)wall_ns >= BENCHSEG_G(settings).profile_slower_than_ms * 1e6;
}

void benchseg_auto_profile_save(const benchseg_run *request)
{
    benchseg_profiler *profiler = &BENCHSEG_G(profiler);
    if (profiler->of_request.count == 0) {
        return;
    }
    const char *folder = benchseg_text_string(&profiler->folder.path);
    benchseg_text content = {0};
    bool was_full;

    benchseg_profile_json(
        &content, &profiler->of_request,
        (benchseg_profile_origin){request->label.bytes, request->label.length, 1});
    int error = benchseg_profile_folder_add(&profiler->folder, request, &content, &was_full);
    if (error) {
        last_trouble = error == EFBIG ? "a profile is larger than benchseg.profile_max_mb"
                                      : "benchseg.profile_dir cannot be written to";
    }
    if (error && failed_writes++ == 0) {
        benchseg_warn("benchseg.profile cannot write to %s: %s", folder,
                      error == EFBIG ? last_trouble : strerror(error));
    }
    if (was_full && trimmings++ == 0) {
        benchseg_warn("%s has reached benchseg.profile_max_files or benchseg.profile_max_mb; its "
                      "oldest profiles now give way",
                      folder);
    }
    benchseg_text_destroy(&content);
    benchseg_profile_destroy(&profiler->of_request);
}

const char *benchseg_auto_profile_trouble(void)
{
    return last_trouble;
}

int64_t benchseg_auto_profiles_lost(void)
{
    return failed_starts + failed_writes;
}
