/* benchseg.count: a run's operations, allocations, function calls and included files. Its
 * instructions are read with the clocks: see measurement.h. What is not asked for installs no hook,
 * and stays absent. */
#ifndef BENCHSEG_PHP_RUNS_COUNTS_H
#define BENCHSEG_PHP_RUNS_COUNTS_H

#include "core/runs/run.h"
#include "php/heap/allocations.h"
#include "php/settings.h"

/* What is being counted, fixed at startup. */
extern benchseg_count_setting benchseg_counting;

/* Why the setting could not be followed, or NULL. */
extern const char *benchseg_counts_trouble;

/* The readings at the start of a run. */
typedef struct {
    benchseg_allocations allocations;
    int64_t function_calls;
    int64_t included_files;
} benchseg_counts;

/* At MINIT and MSHUTDOWN. */
void benchseg_counts_startup(bool loaded_by_dl);
void benchseg_counts_shutdown(void);

static inline bool benchseg_counts_anything(void)
{
    return benchseg_counting.io | benchseg_counting.allocations | benchseg_counting.calls;
}

/* The calling thread's, which only grow. */
int64_t benchseg_calls_so_far(void);

/* For a request or a segment. What can no longer be read keeps its last figure. */
void benchseg_counts_start(benchseg_counts *start, const benchseg_run *run);
void benchseg_counts_read(const benchseg_counts *start, benchseg_run *run);

#endif
