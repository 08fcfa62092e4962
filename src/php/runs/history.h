/* The finished runs: their numbering, the ring, the histograms and the log. All threads share them,
 * and with benchseg.shared the processes that this one forks share the ring and the histograms too.
 * Only the log takes a lock. None of it is on PHP's heap or needs the engine, so it can outlive it.
 */
#ifndef BENCHSEG_PHP_RUNS_HISTORY_H
#define BENCHSEG_PHP_RUNS_HISTORY_H

#include "core/runs/histograms.h"
#include "core/runs/rows.h"
#include "core/util/text.h"
#include "php/settings.h"

typedef struct {
    bool is_shared;
    int64_t capacity;
    int64_t recorded; /* since the last reset */
    int64_t overwritten;
    int64_t log_lines_lost;
    benchseg_text log_problem; /* the caller destroys it */
} benchseg_history_status;

/* Returns false if memory ran out. */
bool benchseg_history_init(const benchseg_settings *settings);
void benchseg_history_destroy(void);

/* Gives a run that begins its index and pid. */
void benchseg_history_number(benchseg_run *run);

/* Gives a finished run its seq, and passes it to the ring, the histograms, the command and the log
 * that `log_setting` names, if any. It `is_named` if a script chose its label. */
void benchseg_history_add(benchseg_run *run, bool is_named, const char *log_setting);

/* A copy of the newest runs, at most `limit`, oldest first, which the caller frees. NULL if memory
 * ran out. */
benchseg_run *benchseg_history_copy(size_t limit, size_t *count);

/* As benchseg_totals(), over the runs in the ring. */
bool benchseg_history_totals(benchseg_rows *rows);

const benchseg_histograms *benchseg_history_histograms(void);

/* `log_setting` says whose problem is wanted, and may be empty. */
benchseg_history_status benchseg_history_get_status(const char *log_setting);

/* Empties the ring, and nothing else. */
void benchseg_history_reset(void);

/* Keeps other threads out of the log, for as long as a fork takes. */
void benchseg_history_hold(void);
void benchseg_history_release(void);

/* In the child of a fork: it keeps the parent's runs, and numbers its own from 0. */
void benchseg_history_after_fork(void);

#endif
