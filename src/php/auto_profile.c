#include "php/auto_profile.h"

#include "php.h"

#include "format/profile_json.h"
#include "php/globals.h"
#include "php/host.h"
#include "php/warning.h"

/* Threads that race for this give its warning twice, at worst. */
static bool has_warned;

static void warn_once(const char *what, const char *subject, const char *trouble)
{
    if (!has_warned) {
        has_warned = true;
        benchseg_warn("benchseg.profile cannot %s%s: %s", what, subject, trouble);
    }
}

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

void benchseg_auto_profile_begin(void)
{
    const char *trouble = start(&BENCHSEG_G(settings));
    if (trouble) {
        warn_once("start", "", trouble);
    }
}

/* A reader of the folder never sees a part of a file, as the hidden one is renamed when whole. */
static void write_whole(const char *folder, const char *name, const benchseg_text *content)
{
    benchseg_text hidden = {0};
    benchseg_text path = {0};

    benchseg_text_format(&hidden, "%s/.%s", folder, name);
    benchseg_text_format(&path, "%s/%s", folder, name);
    errno = ENOMEM;
    bool has_memory = !content->out_of_memory && !hidden.out_of_memory && !path.out_of_memory;
    FILE *file = has_memory ? fopen(hidden.bytes, "wbx") : NULL;
    bool is_whole = file && fwrite(content->bytes, 1, content->length, file) == content->length;
    is_whole = file && fclose(file) == 0 && is_whole && rename(hidden.bytes, path.bytes) == 0;
    if (!is_whole) {
        warn_once("write to ", folder, strerror(errno));
    }
    if (file && !is_whole) {
        remove(hidden.bytes);
    }
    benchseg_text_destroy(&hidden);
    benchseg_text_destroy(&path);
}

void benchseg_auto_profile_save(const benchseg_run *request)
{
    benchseg_profile *profile = &BENCHSEG_G(profiler).of_request;
    if (profile->count == 0) {
        return;
    }
    benchseg_text folder = benchseg_host_absolute_path(BENCHSEG_G(settings).profile_dir);
    benchseg_text content = {0};
    char name[100];

    snprintf(name, sizeof name, "benchseg-%" PRId64 "-%" PRId64 "-%" PRId64 ".json",
             request->started_at_us, request->pid, request->index);
    benchseg_profile_json(&content, profile, &request->label);
    content.out_of_memory |= folder.out_of_memory;
    write_whole(benchseg_text_string(&folder), name, &content);
    benchseg_text_destroy(&content);
    benchseg_text_destroy(&folder);
    benchseg_profile_destroy(profile);
}
