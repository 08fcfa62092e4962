/* Requests and segments: when each begins and ends, and how it turned out. phases.h has the runs
 * that belong to the process. */
#ifndef BENCHSEG_PHP_RUNS_RECORDER_H
#define BENCHSEG_PHP_RUNS_RECORDER_H

#include "php/profiling/auto_profile.h"
#include "php/runs/measurement.h"

typedef struct {
    benchseg_measurement request;
    benchseg_measurement segment;
    benchseg_auto_profile request_profile;
    benchseg_counters counters;
    benchseg_text
        log;       /* a copy: the engine takes a virtual host's settings back before the run ends */
    bool is_named; /* by benchseg_label() */
    bool is_preload;   /* OPcache's preloading is a request to the engine, but part of startup */
    bool is_fork;      /* the process was forked in the middle of this request */
    bool awaits_a_cut; /* the request has ended, and its dump is still to come */
} benchseg_recorder;

/* Installs and removes the hooks that see fatal errors and resets of the memory peak. */
void benchseg_recorder_startup(void);
void benchseg_recorder_shutdown(void);

/* In this order: at RINIT, at RSHUTDOWN, and after the executor's teardown. */
void benchseg_request_begin(void);
void benchseg_request_code_ended(void);
void benchseg_request_end(void);

/* The request that has just ended, once, if the process is to be cut after it. Else NULL. */
const benchseg_run *benchseg_request_cut(void);

/* The request so far. Valid until the request ends. */
const benchseg_run *benchseg_request_current(void);
void benchseg_request_label(const char *label, size_t length);

/* Ends the open segment first. */
void benchseg_segment_begin(const char *label, size_t length);

/* The finished run, valid until the next segment begins, or NULL if none was open. */
const benchseg_run *benchseg_segment_end(void);

/* Whether benchseg.profile is collecting a profile of an open run. */
bool benchseg_recorder_is_profiling(void);

/* In the child of a fork, whose open runs start again from here. */
void benchseg_recorder_after_fork(void);

#endif
