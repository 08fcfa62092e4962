#include "php/history.h"

#include "php.h"

#include "core/ring.h"
#include "core/totals.h"
#include "php/driver.h"
#include "php/lock.h"
#include "php/log.h"

static struct {
    benchseg_lock lock;
    benchseg_ring ring;
    benchseg_log log;
    int64_t next_index[BENCHSEG_KIND_COUNT];
    int64_t pid; /* kept, since asking for it is a system call */
} history;

static void begin_process(void)
{
    benchseg_lock_init(&history.lock);
    memset(history.next_index, 0, sizeof history.next_index);
    history.pid = benchseg_process_id();
}

bool benchseg_history_init(size_t ring_size)
{
    if (!benchseg_ring_init(&history.ring, ring_size)) {
        return false;
    }
    benchseg_log_init(&history.log);
    begin_process();
    return true;
}

void benchseg_history_destroy(void)
{
    benchseg_log_destroy(&history.log);
    benchseg_ring_destroy(&history.ring);
    benchseg_lock_destroy(&history.lock);
}

void benchseg_history_number(benchseg_run *run)
{
    benchseg_lock_take(&history.lock);
    run->index = history.next_index[run->kind]++;
    run->pid = history.pid;
    benchseg_lock_release(&history.lock);
}

void benchseg_history_configure_log(const char *setting)
{
    benchseg_lock_take(&history.lock);
    benchseg_log_configure(&history.log, setting);
    benchseg_lock_release(&history.lock);
}

void benchseg_history_add(benchseg_run *run)
{
    benchseg_lock_take(&history.lock);
    benchseg_ring_push(&history.ring, run);
    benchseg_log_write(&history.log, run);
    benchseg_driver_keep(run);
    benchseg_lock_release(&history.lock);
}

benchseg_run *benchseg_history_copy(size_t limit, size_t *count)
{
    benchseg_lock_take(&history.lock);
    *count = MIN(limit, benchseg_ring_length(&history.ring));
    benchseg_run *runs = malloc(MAX(*count, 1) * sizeof *runs);
    if (runs) {
        benchseg_ring_copy(&history.ring, runs, *count);
    }
    benchseg_lock_release(&history.lock);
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

benchseg_history_status benchseg_history_get_status(void)
{
    benchseg_lock_take(&history.lock);
    benchseg_history_status status = {
        .capacity = (int64_t)history.ring.capacity,
        .recorded = history.ring.recorded,
        .overwritten = history.ring.recorded - (int64_t)benchseg_ring_length(&history.ring),
        .log_lines_lost = history.log.lines_lost,
    };
    benchseg_text_add(&status.log_problem, benchseg_text_string(&history.log.problem));
    benchseg_lock_release(&history.lock);
    return status;
}

void benchseg_history_reset(void)
{
    benchseg_lock_take(&history.lock);
    benchseg_ring_clear(&history.ring);
    benchseg_lock_release(&history.lock);
}

void benchseg_history_after_fork(void)
{
    begin_process(); /* with a new lock: the old one's holder may not have come along */
    benchseg_log_after_fork(&history.log);
}
