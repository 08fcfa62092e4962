/* The finished runs of this process: their numbering, the ring and the log. All threads share it,
 * and every function here takes its lock. None of it is on PHP's heap, and once configured it needs
 * nothing of the engine, so it can outlive it. */
#ifndef BENCHSEG_PHP_HISTORY_H
#define BENCHSEG_PHP_HISTORY_H

#include "core/rows.h"
#include "core/run.h"
#include "core/text.h"

typedef struct {
    int64_t capacity;
    int64_t recorded; /* since the last reset */
    int64_t overwritten;
    int64_t log_lines_lost;
    benchseg_text log_problem; /* the caller destroys it */
} benchseg_history_status;

/* Returns false if memory ran out. */
bool benchseg_history_init(size_t ring_size);
void benchseg_history_destroy(void);

/* Gives a run that begins its index and pid. */
void benchseg_history_number(benchseg_run *run);

/* Takes up the current value of benchseg.log. */
void benchseg_history_configure_log(const char *setting);

/* Gives a finished run its seq, keeps it, and passes it to the log and the driver. */
void benchseg_history_add(benchseg_run *run);

/* A copy of the newest runs, at most `limit`, oldest first, which the caller frees. NULL if memory
 * ran out. */
benchseg_run *benchseg_history_copy(size_t limit, size_t *count);

/* As benchseg_totals(), over the runs in the ring. */
bool benchseg_history_totals(benchseg_rows *rows);

benchseg_history_status benchseg_history_get_status(void);
void benchseg_history_reset(void);

/* In the child of a fork: it keeps the parent's runs, and numbers its own from 0. */
void benchseg_history_after_fork(void);

#endif
