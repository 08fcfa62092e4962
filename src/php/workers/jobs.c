#include "php/workers/jobs.h"

#include "core/util/symbols.h"
#include "format/text/escape.h"
#include "php/heap/allocations.h"
#include "php/heap/garbage.h"
#include "php/operations/journal.h"
#include "php/runs/command_link.h"
#include "php/workers/termination.h"
#include "platform/system.h"

/* Each checkpoint comes after this many times as many jobs as the one before. With three of them,
 * what counts as kept is the growth over the last 41% to 55% of the jobs, however many there are.
 * So a cache that has filled up by then keeps nothing. */
#define CHECKPOINT_GROWTH 1.3

/* Groups of a profile's owners. Before these come the labels, each as its symbol. */
enum {
    OTHER_LABELS = BENCHSEG_MAX_JOB_LABELS,
    BETWEEN_JOBS,
    WARMUP,
    GROUPS
};

typedef struct {
    int64_t begun;
    int64_t profiled;
    int64_t at_checkpoint[BENCHSEG_CHECKPOINTS]; /* how many had been profiled; the oldest first */
} job_tally;

bool benchseg_measures_jobs;

static struct {
    benchseg_auto_profile *profile;
    benchseg_heap_watcher scales; /* its owners are the labels */
    benchseg_symbols labels;
    job_tally tallies[GROUPS];
    uint32_t label; /* of the job that runs, or ran last */
    bool is_warmup;
    uint32_t in_this_turn;
    benchseg_text frame;
} jobs;

static benchseg_heap_watcher *watcher_of_profile(void)
{
    return benchseg_collection_watcher(&jobs.profile->collection);
}

static benchseg_name name_of(uint32_t label)
{
    return label == OTHER_LABELS ? (benchseg_name){.bytes = BENCHSEG_OTHER_JOBS,
                                                   .length = strlen(BENCHSEG_OTHER_JOBS)}
                                 : jobs.labels.names[label];
}

static void name_frame(uint32_t group)
{
    benchseg_text_truncate(&jobs.frame, 0);
    if (group > OTHER_LABELS) {
        benchseg_text_add(&jobs.frame,
                          group == WARMUP ? BENCHSEG_WARMUP_NAME : BENCHSEG_BETWEEN_JOBS_NAME);
    } else {
        benchseg_text_add(&jobs.frame, BENCHSEG_JOB_PREFIX);
        benchseg_escape_line(&jobs.frame, name_of(group).bytes, name_of(group).length);
    }
}

static void branch_profile(uint32_t group)
{
    benchseg_collection *collection = &jobs.profile->collection;

    if (benchseg_collection_is_running(collection)) {
        name_frame(group);
        collection->collector->branch(collection->state, &jobs.frame);
    }
    if (watcher_of_profile()) {
        watcher_of_profile()->holdings.group = group;
    }
}

void benchseg_jobs_begin_request(benchseg_auto_profile *profile)
{
    benchseg_measures_jobs = true;
    jobs.profile = profile;
    branch_profile(WARMUP);
}

static uint32_t last_label(void *context)
{
    return jobs.label;
}

void benchseg_job_begin(const benchseg_label *label)
{
    benchseg_order order = benchseg_command_link_order();
    benchseg_symbol symbol =
        jobs.labels.count < BENCHSEG_MAX_JOB_LABELS
            ? benchseg_symbols_intern(&jobs.labels, label->bytes, label->length)
            : benchseg_symbols_find(&jobs.labels, label->bytes, label->length);

    jobs.label = symbol == BENCHSEG_NO_SYMBOL ? OTHER_LABELS : symbol;
    jobs.is_warmup = jobs.tallies[jobs.label].begun++ < order.warmup;
    if (order.kind == BENCHSEG_WEIGH_JOBS && !jobs.scales.watch.find_owner) {
        benchseg_heap_start_watching(
            &jobs.scales, (benchseg_heap_watch){.period_bytes = BENCHSEG_EVERY_ALLOCATION,
                                                .find_owner = last_label,
                                                .owners_get_arena = true});
    }
    branch_profile(jobs.is_warmup ? WARMUP : jobs.label);
}

static void count_profiled(uint32_t group)
{
    job_tally *tally = &jobs.tallies[group];
    int64_t *counts = tally->at_checkpoint;

    if ((double)++tally->profiled < CHECKPOINT_GROWTH * (double)counts[BENCHSEG_CHECKPOINTS - 1]) {
        return;
    }
    memmove(counts, counts + 1, (BENCHSEG_CHECKPOINTS - 1) * sizeof *counts);
    counts[BENCHSEG_CHECKPOINTS - 1] = tally->profiled;
    if (watcher_of_profile()) {
        benchseg_holdings_checkpoint(&watcher_of_profile()->holdings, group);
    }
}

static void end_profiled_job(benchseg_order order)
{
    branch_profile(WARMUP); /* which is left out, as this collection of garbage has to be */
    if (watcher_of_profile()) {
        benchseg_collect_garbage();
    }
    if (jobs.is_warmup) {
        return;
    }
    if (watcher_of_profile()) {
        benchseg_holdings_set_mark(&watcher_of_profile()->holdings);
    }
    count_profiled(jobs.label);
    count_profiled(BETWEEN_JOBS);
    if (++jobs.in_this_turn == order.jobs) {
        benchseg_termination_ask_to_stop();
    } else {
        branch_profile(BETWEEN_JOBS);
    }
}

/* The extension's own memory is left out. So is PHP's cache of paths, which would grow for many
 * thousands of jobs that each open a new file. */
static int64_t bytes_outside_heap(void)
{
    size_t known_bytes = zend_memory_usage(true) + benchseg_command_link_bytes() +
                         benchseg_block_table_bytes(&jobs.scales.holdings.blocks);

    benchseg_journal_forget();
    realpath_cache_clean();
    return benchseg_difference(benchseg_process_bytes(), (int64_t)known_bytes);
}

static void weigh_job(void)
{
    uint32_t label = jobs.label;

    benchseg_collect_garbage();

    benchseg_run *run = benchseg_command_link_last_run();
    if (run) {
        run->metrics[BENCHSEG_MEMORY_BYTES] =
            jobs.scales.watch.find_owner && !jobs.scales.holdings.out_of_memory
                ? benchseg_holdings_retained(&jobs.scales.holdings, label)
                : BENCHSEG_ABSENT;
        run->metrics[BENCHSEG_PEAK_MEMORY_BYTES] = (int64_t)zend_memory_usage(false);
        run->metrics[BENCHSEG_WEIGHED_OUTSIDE_BYTES] =
            benchseg_heap_is_phps_own() ? bytes_outside_heap() : BENCHSEG_ABSENT;
        run->metrics[BENCHSEG_WEIGHED_FILES] = benchseg_open_file_count();
    }
}

void benchseg_job_end(void)
{
    benchseg_order order = benchseg_command_link_order();

    if (order.kind == BENCHSEG_PROFILE_JOBS) {
        end_profiled_job(order);
    } else if (order.kind == BENCHSEG_WEIGH_JOBS) {
        weigh_job();
    }
    if ((order.kind == BENCHSEG_TIME_JOBS || order.kind == BENCHSEG_WEIGH_JOBS) &&
        ++jobs.in_this_turn >= order.jobs) {
        jobs.in_this_turn = 0;
        benchseg_command_link_pause();
    }
}

static void describe_jobs(benchseg_text *out)
{
    const char *separator = "";

    benchseg_text_add(out, "\"jobs\":[");
    for (uint32_t group = 0; group < WARMUP; group++) {
        const job_tally *tally = &jobs.tallies[group];

        if (tally->begun > 0 || tally->profiled > 0) {
            name_frame(group);
            benchseg_text_format(out, "%s{\"frame\":", separator);
            benchseg_escape_json(out, benchseg_text_string(&jobs.frame), jobs.frame.length);
            benchseg_text_format(out, ",\"count\":%" PRId64 ",\"watched\":%" PRId64 "}",
                                 tally->profiled, tally->profiled - tally->at_checkpoint[0]);
            separator = ",";
        }
    }
    benchseg_text_add(out, "]");
}

void benchseg_jobs_end_request(void)
{
    if (benchseg_collection_is_running(&jobs.profile->collection)) {
        describe_jobs(benchseg_auto_profile_add_member(jobs.profile));
    }
    benchseg_heap_stop_watching(&jobs.scales);
    benchseg_symbols_destroy(&jobs.labels);
    benchseg_text_destroy(&jobs.frame);
    memset(&jobs, 0, sizeof jobs);
    benchseg_measures_jobs = false;
}
