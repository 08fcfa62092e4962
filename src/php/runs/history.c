#include "php/runs/history.h"

#include <stdatomic.h>

#include "core/runs/ring.h"
#include "core/runs/totals.h"
#include "php/lock.h"
#include "php/runs/command_link.h"
#include "php/runs/log.h"
#include "php/warning.h"

static struct {
    void *memory; /* the histograms, then the ring */
    size_t bytes;
    bool is_shared;
    benchseg_histograms *histograms;
    benchseg_ring *ring;

    benchseg_lock log_lock;
    benchseg_log log;
    _Atomic int64_t next_index[BENCHSEG_KIND_COUNT];
    int64_t pid; /* kept, since asking for it is a system call */
} history;

static void begin_process(void)
{
    for (size_t kind = 0; kind < BENCHSEG_KIND_COUNT; kind++) {
        history.next_index[kind] = 0;
    }
    history.pid = benchseg_process_id();
}

static bool map_memory(const benchseg_settings *settings, size_t ring_size)
{
    size_t histogram_bytes = benchseg_histograms_bytes((size_t)settings->max_labels);

    history.is_shared = settings->shared;
    history.bytes = histogram_bytes + benchseg_ring_bytes(ring_size);
    history.memory = benchseg_memory_map(history.bytes, history.is_shared);
    if (!history.memory) {
        return false;
    }
    history.histograms = benchseg_histograms_init(history.memory, (size_t)settings->max_labels);
    history.ring = benchseg_ring_init((char *)history.memory + histogram_bytes, ring_size,
                                      history.is_shared || BENCHSEG_HAS_THREADS);
    return true;
}

bool benchseg_history_init(const benchseg_settings *settings)
{
    if (!map_memory(settings, (size_t)settings->ring_size)) {
        if (!map_memory(settings, BENCHSEG_USUAL_RING_SIZE)) {
            return false;
        }
        benchseg_warn("benchseg.ring_size needs more memory than the system gives, so only the "
                      "newest %d runs are kept; set it lower",
                      BENCHSEG_USUAL_RING_SIZE);
    }
    benchseg_lock_init(&history.log_lock);
    begin_process();
    return true;
}

void benchseg_history_destroy(void)
{
    benchseg_log_destroy(&history.log);
    benchseg_memory_unmap(history.memory, history.bytes);
    benchseg_lock_destroy(&history.log_lock);
}

void benchseg_history_number(benchseg_run *run)
{
    run->index = history.next_index[run->kind]++;
    run->pid = history.pid;
}

void benchseg_history_add(benchseg_run *run, bool is_named, const char *log_setting)
{
    benchseg_ring_push(history.ring, run);
    if (run->kind == BENCHSEG_REQUEST || run->kind == BENCHSEG_SEGMENT) {
        benchseg_histograms_add(history.histograms, run, is_named);
    }
    benchseg_command_link_keep(run);
    if (*log_setting) {
        benchseg_lock_take(&history.log_lock);
        benchseg_log_write(&history.log, log_setting, run);
        benchseg_lock_release(&history.log_lock);
    }
}

benchseg_run *benchseg_history_copy(size_t limit, size_t *count)
{
    uint64_t recorded = (uint64_t)benchseg_ring_recorded(history.ring);

    limit = MIN(limit, benchseg_ring_capacity(history.ring));
    limit = (size_t)MIN(limit, recorded);
    benchseg_run *runs = malloc(MAX(limit, 1) * sizeof *runs);
    *count = runs ? benchseg_ring_copy(history.ring, runs, limit) : 0;
    return runs;
}

bool benchseg_history_totals(benchseg_rows *rows)
{
    size_t count;
    benchseg_run *runs = benchseg_history_copy(SIZE_MAX, &count);

    *rows = (benchseg_rows){0};
    bool complete = runs && benchseg_totals(rows, runs, count);
    free(runs);
    return complete;
}

const benchseg_histograms *benchseg_history_histograms(void)
{
    return history.histograms;
}

benchseg_history_status benchseg_history_get_status(const char *log_setting)
{
    benchseg_history_status status = {
        .is_shared = history.is_shared,
        .capacity = (int64_t)benchseg_ring_capacity(history.ring),
        .recorded = benchseg_ring_recorded(history.ring),
    };
    status.overwritten = MAX(0, status.recorded - status.capacity);

    benchseg_lock_take(&history.log_lock);
    status.log_lines_lost = history.log.lines_lost;
    benchseg_text_add(&status.log_problem, benchseg_log_problem(&history.log, log_setting));
    benchseg_lock_release(&history.log_lock);
    return status;
}

void benchseg_history_reset(void)
{
    benchseg_ring_clear(history.ring);
}

void benchseg_history_hold(void)
{
    benchseg_lock_take(&history.log_lock);
}

void benchseg_history_release(void)
{
    benchseg_lock_release(&history.log_lock);
}

void benchseg_history_after_fork(void)
{
    begin_process();
    benchseg_log_after_fork(&history.log);
}
