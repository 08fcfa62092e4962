#include "cli/model/job_results.h"

#include <string.h>

#include "cli/support/fail.h"
#include "format/command_protocol.h"

/* Without the JIT, then with it. The first job also loads and compiles its classes. */
static const size_t least_warmup[] = {3, 11};

/* The jobs of one label, process after process. */
typedef struct {
    const char *label;
    BENCHSEG_VECTOR(benchseg_measured_run *) runs;
} labelled_jobs;

typedef BENCHSEG_VECTOR(labelled_jobs) jobs_by_label;

static labelled_jobs *jobs_labelled(jobs_by_label all, const char *label)
{
    BENCHSEG_EACH (labelled_jobs, jobs, all) {
        if (strcmp(jobs->label, label) == 0) {
            return jobs;
        }
    }
    return NULL;
}

static jobs_by_label sort_by_label(benchseg_runs runs, const char *script)
{
    jobs_by_label all = {0};

    BENCHSEG_EACH (benchseg_measured_run, run, runs) {
        if (run->kind != BENCHSEG_SEGMENT) {
            continue;
        }
        const char *label = benchseg_segment_key(run->label);

        if (!jobs_labelled(all, label)) {
            BENCHSEG_APPEND(all, (labelled_jobs){.label = label});
        }
        if (all.count > BENCHSEG_MAX_JOB_LABELS) {
            benchseg_fail("%s gives its jobs more than %d labels, such as \"%s\". A label should "
                          "name a kind of job, and not the job itself.",
                          script, BENCHSEG_MAX_JOB_LABELS, label);
        }
        labelled_jobs *jobs = jobs_labelled(all, label);
        BENCHSEG_APPEND(jobs->runs, run);
    }
    return all;
}

static benchseg_series series_of(const labelled_jobs *jobs, int figure)
{
    benchseg_samples samples = {0};

    BENCHSEG_EACH (benchseg_measured_run *, run, jobs->runs) {
        BENCHSEG_APPEND(samples, (benchseg_sample){(*run)->process, (*run)->figures[figure]});
    }
    benchseg_series series = benchseg_series_of(samples);
    benchseg_free(samples.items);
    return series;
}

/* At most half of the jobs of the process that has fewest. */
static size_t find_warmup(const labelled_jobs *jobs, const benchseg_result *result)
{
    benchseg_series series = series_of(jobs, benchseg_result_main_metric(result).figure);
    size_t least = least_warmup[result->environment.jit];
    size_t length = series.count;
    benchseg_warmup found = {0};

    for (size_t i = 0; i < series.processes; i++) {
        size_t own = series.ends[i] - benchseg_series_start(&series, i);
        length = own < length ? own : length;
    }
    for (size_t i = 0; i < series.processes; i++) {
        memmove(series.values + i * length, series.values + benchseg_series_start(&series, i),
                length * sizeof *series.values);
    }
    benchseg_need_memory(
        length <= 2 * least ||
        benchseg_find_warmup(series.values, series.processes, length, length / 2, &found));
    benchseg_series_release(&series);
    found.length = found.length > least ? found.length : least;
    return found.length < length / 2 ? found.length : length / 2;
}

static void assign_phases(const labelled_jobs *jobs, size_t warmup)
{
    size_t process = SIZE_MAX;
    size_t place = 0;

    BENCHSEG_EACH (benchseg_measured_run *, run, jobs->runs) {
        place = (*run)->process == process ? place + 1 : 0;
        process = (*run)->process;
        (*run)->phase = place < warmup ? BENCHSEG_PHASE_WARMUP : BENCHSEG_PHASE_STEADY;
    }
}

void benchseg_assign_job_phases(benchseg_result *const *sides, size_t count, int64_t warmup)
{
    jobs_by_label *all = benchseg_allocate(count, sizeof *all);

    for (size_t side = 0; side < count; side++) {
        all[side] = sort_by_label(sides[side]->runs, sides[side]->script);
    }
    for (size_t side = 0; side < count; side++) {
        benchseg_plan *plan = &sides[side]->plan;

        BENCHSEG_EACH (const labelled_jobs, jobs, all[side]) {
            size_t length = warmup == BENCHSEG_ABSENT ? 0 : (size_t)warmup;

            for (size_t any = 0; any < count && warmup == BENCHSEG_ABSENT; any++) {
                const labelled_jobs *alike = jobs_labelled(all[any], jobs->label);
                size_t found = alike ? find_warmup(alike, sides[any]) : 0;

                length = found > length ? found : length;
            }
            assign_phases(jobs, length);
            plan->warmup = length > plan->warmup ? length : plan->warmup;
        }
    }
}

void benchseg_find_leaks(benchseg_result *result, benchseg_runs weighed)
{
    jobs_by_label all = sort_by_label(weighed, result->script);

    BENCHSEG_EACH (const labelled_jobs, jobs, all) {
        benchseg_series held = series_of(jobs, BENCHSEG_MEMORY_BYTES);

        BENCHSEG_APPEND(result->leaks,
                        (benchseg_label_leak){jobs->label, held.count,
                                              benchseg_find_leak(held.values, held.count)});
        benchseg_series_release(&held);
    }
}
