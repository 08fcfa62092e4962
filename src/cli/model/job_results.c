#include "cli/model/job_results.h"

#include <string.h>

#include "cli/support/fail.h"
#include "format/command_protocol.h"

/* The labels' leaks explain the heap's growth if the two are within this factor of each other. */
#define EXPLAINED_WITHIN 2
#define FLAT_SHARE 0.02 /* of those leaks; a heap that shrinks by no more is flat */

/* Libraries fill their caches as steadily as a leak grows. SQLite's has 2 MB. */
#define USUAL_CACHE_BYTES (4 << 20)
#define AFFORDABLE_BYTES (64 << 20)
#define AFFORDABLE_FILES 512
#define LEAST_NOTABLE_BYTES (64 << 10) /* of growth in steps, as allocators take whole pages */
/* So much of the process's growth may fall on a label by chance, as malloc() pads some blocks. */
#define STRAY_SHARE 0.002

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

static benchseg_leak leak_of(const labelled_jobs *jobs, int figure)
{
    benchseg_series held = series_of(jobs, figure);
    benchseg_leak leak = benchseg_find_leak(held.values, held.count);

    benchseg_series_release(&held);
    return leak;
}

/* Who holds which block misleads in two ways. Jobs that replace older values hold more and more of
 * a heap that does not grow. And a string that several labels append to keeps changing hands. A
 * heap that shrinks says nothing, as the worker may be using up a list of jobs. */
static bool owners_mislead(const benchseg_result *result, benchseg_series heap, benchseg_leak whole)
{
    double growth = benchseg_later_growth(heap.values, heap.count);
    double explained = 0;

    BENCHSEG_EACH (const benchseg_label_leak, found, result->leaks) {
        explained += fmax(found->in_heap.estimate, 0) * (double)found->jobs / (double)heap.count;
    }
    return (benchseg_is_a_leak(whole) && whole.ci_low > EXPLAINED_WITHIN * explained) ||
           (growth >= -FLAT_SHARE * explained && growth < explained / EXPLAINED_WITHIN);
}

/* Turns a figure of the whole process into what it has grown by during all jobs with the label. */
static void weigh_by_difference(labelled_jobs every, jobs_by_label all, int figure)
{
    for (size_t i = every.runs.count; i-- > 0;) {
        every.runs.items[i]->figures[figure] -= every.runs.items[i ? i - 1 : 0]->figures[figure];
    }
    BENCHSEG_EACH (const labelled_jobs, jobs, all) {
        for (size_t i = 1; i < jobs->runs.count; i++) {
            jobs->runs.items[i]->figures[figure] += jobs->runs.items[i - 1]->figures[figure];
        }
    }
}

/* One label's jobs may free what another's allocate, so a label leaks only if the whole does. */
static benchseg_leak within(benchseg_leak whole, benchseg_leak leak)
{
    leak.ci_low = benchseg_is_a_leak(whole) || isnan(leak.ci_low) ? leak.ci_low : 0;
    return whole.estimate < 1 && leak.estimate >= 1 ? whole : leak;
}

static void afford(benchseg_leak_doubts *doubts, double growth, benchseg_leak whole)
{
    doubts->affordable_jobs = fmin(doubts->affordable_jobs, growth / whole.estimate);
}

static void find_in_heap(benchseg_result *result, labelled_jobs every, jobs_by_label all,
                         benchseg_leak_doubts *doubts)
{
    benchseg_series heap = series_of(&every, BENCHSEG_PEAK_MEMORY_BYTES);
    benchseg_leak whole = benchseg_find_leak(heap.values, heap.count);

    for (size_t i = 0; i < all.count; i++) {
        result->leaks.items[i].in_heap = leak_of(&all.items[i], BENCHSEG_MEMORY_BYTES);
    }
    afford(doubts, AFFORDABLE_BYTES, whole);
    if (owners_mislead(result, heap, whole)) {
        weigh_by_difference(every, all, BENCHSEG_PEAK_MEMORY_BYTES);
        for (size_t i = 0; i < all.count; i++) {
            result->leaks.items[i].in_heap =
                within(whole, leak_of(&all.items[i], BENCHSEG_PEAK_MEMORY_BYTES));
        }
    }
    benchseg_series_release(&heap);
}

/* A label's part of the leak of the whole process, which it cannot exceed. */
static benchseg_leak part_of(benchseg_leak whole, labelled_jobs every, const labelled_jobs *jobs,
                             int figure)
{
    benchseg_leak leak = within(whole, leak_of(jobs, figure));
    double times = (double)every.runs.count / (double)jobs->runs.count;

    if (leak.ci_low > times * whole.ci_high) {
        return (benchseg_leak){times * whole.estimate, times * whole.ci_low, times * whole.ci_high};
    }
    return leak.estimate < STRAY_SHARE * times * whole.estimate ? (benchseg_leak){0} : leak;
}

/* This says whether a label's jobs free more than the whole process leaks. */
static bool frees_more(benchseg_leak whole, labelled_jobs every, const labelled_jobs *jobs)
{
    benchseg_series held = series_of(jobs, BENCHSEG_WEIGHED_OUTSIDE_BYTES);
    double freed = -benchseg_later_growth(held.values, held.count) * (double)held.count;

    benchseg_series_release(&held);
    return freed > whole.estimate * (double)every.runs.count;
}

static void find_outside_heap(benchseg_result *result, labelled_jobs every, jobs_by_label all,
                              benchseg_leak_doubts *doubts)
{
    benchseg_leak whole = leak_of(&every, BENCHSEG_WEIGHED_OUTSIDE_BYTES);
    bool is_steady = benchseg_is_a_leak(whole);
    double bytes = whole.estimate * (double)every.runs.count;
    bool is_small = bytes < USUAL_CACHE_BYTES;

    afford(doubts, AFFORDABLE_BYTES, whole);
    if (is_steady || bytes > LEAST_NOTABLE_BYTES) {
        doubts->has_grown = true;
        doubts->jobs_to_be_sure = is_small ? USUAL_CACHE_BYTES / whole.estimate : 0;
    }
    if (is_small) {
        whole = is_steady ? (benchseg_leak){whole.estimate, 0, whole.ci_high} : (benchseg_leak){0};
    }
    weigh_by_difference(every, all, BENCHSEG_WEIGHED_OUTSIDE_BYTES);
    for (size_t i = 0; i < all.count; i++) {
        result->leaks.items[i].outside_heap =
            part_of(whole, every, &all.items[i], BENCHSEG_WEIGHED_OUTSIDE_BYTES);
        doubts->labels_share |=
            benchseg_is_a_leak(whole) && frees_more(whole, every, &all.items[i]);
    }
}

/* A connection that is opened late is one step, and no leak. */
static void find_open_files(benchseg_result *result, labelled_jobs every, jobs_by_label all,
                            benchseg_leak_doubts *doubts)
{
    BENCHSEG_EACH (benchseg_measured_run *, run, every.runs) {
        (*run)->figures[BENCHSEG_WEIGHED_FILES] *= BENCHSEG_JOBS_OF_A_FILE_LEAK;
    }
    benchseg_leak whole = leak_of(&every, BENCHSEG_WEIGHED_FILES);

    whole = whole.ci_low < 1 ? (benchseg_leak){0} : whole;
    doubts->has_grown |= benchseg_is_a_leak(whole);
    afford(doubts, AFFORDABLE_FILES * BENCHSEG_JOBS_OF_A_FILE_LEAK, whole);
    weigh_by_difference(every, all, BENCHSEG_WEIGHED_FILES);
    for (size_t i = 0; i < all.count; i++) {
        result->leaks.items[i].files = part_of(whole, every, &all.items[i], BENCHSEG_WEIGHED_FILES);
    }
}

benchseg_leak_doubts benchseg_find_leaks(benchseg_result *result, benchseg_runs weighed)
{
    benchseg_leak_doubts doubts = {.affordable_jobs = INFINITY};
    labelled_jobs every = {0};

    BENCHSEG_EACH (benchseg_measured_run, run, weighed) {
        if (run->kind == BENCHSEG_SEGMENT) {
            BENCHSEG_APPEND(every.runs, run);
        }
    }
    if (every.runs.count == 0) {
        return doubts;
    }
    /* The last job may have ended with the script, and was then not weighed. */
    weighed.count = (size_t)(every.runs.items[--every.runs.count] - weighed.items);

    jobs_by_label all = sort_by_label(weighed, result->script);

    result->leaks.count = 0;
    BENCHSEG_EACH (const labelled_jobs, jobs, all) {
        benchseg_series held = series_of(jobs, BENCHSEG_MEMORY_BYTES);

        BENCHSEG_APPEND(result->leaks,
                        (benchseg_label_leak){.label = jobs->label, .jobs = held.count});
        benchseg_series_release(&held);
    }
    find_in_heap(result, every, all, &doubts);
    find_open_files(result, every, all, &doubts);
    find_outside_heap(result, every, all, &doubts);
    return doubts;
}
