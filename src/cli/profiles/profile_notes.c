#include "cli/profiles/profile_notes.h"

#include <string.h>

benchseg_job_count *benchseg_jobs_under(const benchseg_profile_notes *notes, const char *frame)
{
    BENCHSEG_EACH (benchseg_job_count, jobs, notes->jobs) {
        if (strcmp(jobs->frame, frame) == 0) {
            return jobs;
        }
    }
    return NULL;
}

size_t benchseg_count_jobs(const benchseg_profile_notes *notes)
{
    size_t count = 0;

    BENCHSEG_EACH (const benchseg_job_count, jobs, notes->jobs) {
        count += benchseg_starts_with(jobs->frame, BENCHSEG_JOB_PREFIX) ? jobs->count : 0;
    }
    return count;
}

static void destroy_timeline(void *timeline)
{
    benchseg_timeline_destroy(timeline);
}

benchseg_timeline *benchseg_timeline_new(void)
{
    return benchseg_allocate_owner(sizeof(benchseg_timeline), destroy_timeline);
}

static benchseg_timeline *keep_slower(benchseg_timeline *one, benchseg_timeline *other)
{
    bool keeps_one = !other || (one && one->spans[0].length_ns >= other->spans[0].length_ns);

    benchseg_free(keeps_one ? other : one);
    return keeps_one ? one : other;
}

void benchseg_profile_notes_merge(benchseg_profile_notes *sum, const benchseg_profile_notes *term)
{
    if (sum->ending && term->ending) {
        sum->ending->count += term->ending->count;
    }
    sum->ending = sum->ending ? sum->ending : term->ending;
    sum->timeline = keep_slower(sum->timeline, term->timeline);
    sum->garbage_bytes += term->garbage_bytes;
    sum->overhead_ns += term->overhead_ns;
    sum->period_bytes =
        term->period_bytes > sum->period_bytes ? term->period_bytes : sum->period_bytes;
    sum->saved_at = term->saved_at < sum->saved_at ? term->saved_at : sum->saved_at;
    BENCHSEG_EACH (const benchseg_job_count, more, term->jobs) {
        benchseg_job_count *jobs = benchseg_jobs_under(sum, more->frame);

        if (jobs) {
            jobs->count += more->count;
            jobs->watched += more->watched;
        } else {
            BENCHSEG_APPEND(sum->jobs, *more);
        }
    }
}
