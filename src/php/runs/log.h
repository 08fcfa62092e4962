/* The files behind benchseg.log: one for each setting, as a server's virtual hosts may take turns
 * in one process. A file is opened by its first line, and again by the first after it was moved or
 * removed. This takes no lock of its own. A zeroed struct has no files. */
#ifndef BENCHSEG_PHP_RUNS_LOG_H
#define BENCHSEG_PHP_RUNS_LOG_H

#include "core/runs/run.h"
#include "core/util/text.h"
#include "platform/system.h"

/* Each holds a descriptor of the host's. Further settings take turns in the last one. */
#define BENCHSEG_MAX_LOG_FILES 64

typedef struct {
    benchseg_text setting;
    benchseg_text path;
    benchseg_text problem; /* the first thing that went wrong, or empty */
    benchseg_file handle;
    bool ends_in_mid_line;
    bool has_warned; /* outlasts a change of the setting */
} benchseg_log_file;

typedef struct {
    benchseg_log_file files[BENCHSEG_MAX_LOG_FILES];
    size_t file_count;
    benchseg_text line;
    int64_t lines_lost; /* in all files */
} benchseg_log;

void benchseg_log_destroy(benchseg_log *log);

/* Appends the run to the file of a setting, which is not empty. A file's first failure gets a
 * warning; all are counted. */
void benchseg_log_write(benchseg_log *log, const char *setting, const benchseg_run *run);

/* What first went wrong with the file of a setting, or "". Valid until the log changes. */
const char *benchseg_log_problem(const benchseg_log *log, const char *setting);

/* In the child of a fork. */
void benchseg_log_after_fork(benchseg_log *log);

#endif
