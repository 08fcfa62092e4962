/* A result: the document "benchseg-result", which docs/formats.md describes. A live measurement and
 * a saved one are the same JSON, so everything after measuring treats them alike. */
#ifndef BENCHSEG_CLI_MODEL_RESULT_H
#define BENCHSEG_CLI_MODEL_RESULT_H

#include "cli/support/arena.h"
#include "cli/support/json.h"
#include "core/stats/inference.h"

#define BENCHSEG_RESULT_FORMAT "benchseg-result"

typedef enum {
    BENCHSEG_PHASE_STARTUP,
    BENCHSEG_PHASE_FIRST,
    BENCHSEG_PHASE_WARMUP,
    BENCHSEG_PHASE_STEADY,
    BENCHSEG_PHASE_SHUTDOWN,
    BENCHSEG_PHASE_COUNT
} benchseg_phase;

extern const char *const benchseg_phase_names[BENCHSEG_PHASE_COUNT];

/* Works out "summary", "phases" and "segments" from "runs". */
void benchseg_result_summarize(json_t *result);

/* Checks a result that was read from `path`, and summarises it afresh. Fails if it is unfit. */
void benchseg_result_adopt(json_t *result, const char *path);

bool benchseg_result_is_counted(const json_t *result); /* made under Callgrind */
bool benchseg_result_has_frames(const json_t *result);

/* "instructions" if it is counted, else "wall_ns". */
const char *benchseg_result_main_metric(const json_t *result);

/* The first steady request. All of them have its HTTP status, unless the user accepts several. */
const json_t *benchseg_result_steady_run(const json_t *result);

/* A figure of the steady requests, such as the "median" of "wall_ns", or NAN. */
double benchseg_result_figure(const json_t *result, const char *metric, const char *figure);

/* Whether a count is the same in every steady request, of which there are several. */
bool benchseg_result_is_exact(const json_t *result, const char *metric);

/* The wall times of the steady requests, without Valgrind. A counted result has them from a pass
 * before the counting, and may have none. */
benchseg_series benchseg_result_times(const json_t *result);
double benchseg_result_median_time(const json_t *result);

/* Whether a cost comes round less often than a process had steady requests. */
bool benchseg_result_misses_a_period(const json_t *result);

/* A new array of the runs of a phase, without segments. */
json_t *benchseg_result_runs(const json_t *result, benchseg_phase phase);

/* A new object that maps each label of a segment to an array: for each steady request that has the
 * label, its "process", and the "total" of the metric over those segments. Of peaks, the highest.
 */
json_t *benchseg_result_segment_totals(const json_t *result, const char *metric);

/* One metric of an array of runs; runs that lack it are left out. Release it when done. */
benchseg_series benchseg_series_of(const json_t *runs, const char *metric);
benchseg_series benchseg_series_of_phase(const json_t *result, benchseg_phase phase,
                                         const char *metric);
void benchseg_series_release(benchseg_series *series);

/* Zeroed room for `count` doubles, which the caller frees. */
double *benchseg_doubles(size_t count);

/* Adds a sentence to a document's "warnings". */
void benchseg_add_warning(json_t *document, const char *format, ...) BENCHSEG_PRINTF(2, 3);

#endif
