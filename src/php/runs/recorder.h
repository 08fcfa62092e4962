/* Requests and segments: when each begins and ends, and how it turned out. phases.h has the runs
 * that belong to the process. */
#ifndef BENCHSEG_PHP_RUNS_RECORDER_H
#define BENCHSEG_PHP_RUNS_RECORDER_H

#include "php/runs/counters.h"

/* At MINIT and MSHUTDOWN. Its hooks see fatal errors and resets of the memory peak. */
void benchseg_recorder_startup(void);
void benchseg_recorder_shutdown(void);

/* In this order: at RINIT, at RSHUTDOWN, and after the executor's teardown. */
void benchseg_request_begin(void);
void benchseg_request_code_ended(void);
void benchseg_request_end(void);

/* In place of all that is left of those, in a process that is about to die: records the request as
 * it stands, as workers/termination.h asks. If it `was_killed`, it has failed. */
void benchseg_request_abort(bool was_killed, bool can_run_code);

/* The request that has just ended, once, if the process is to be cut after it. Else NULL. */
const benchseg_run *benchseg_request_cut(void);

/* The request that has just ended. It is NULL for preloading, and in the child of a fork. */
const benchseg_run *benchseg_request_ended(void);

/* The request so far. Valid until the request ends. */
const benchseg_run *benchseg_request_current(void);
void benchseg_request_label(const char *label, size_t length);

/* Ends the open segment first. */
void benchseg_segment_begin(const char *label, size_t length);

/* The finished run, valid until the next segment begins, or NULL if none was open. The status may
 * be absent. */
const benchseg_run *benchseg_segment_end(int64_t http_status, bool failed);

/* The perf events that this thread counts. */
const benchseg_counters *benchseg_recorder_counters(void);

/* Whether benchseg.profile is collecting a profile of an open run. */
bool benchseg_recorder_is_profiling(void);

/* In the child of a fork, whose open runs start again from here. */
void benchseg_recorder_after_fork(void);

#endif
