/* The file behind benchseg.log. It is opened by its first line, and again by the first after it was
 * moved or removed. It takes no lock of its own. */
#ifndef BENCHSEG_PHP_LOG_H
#define BENCHSEG_PHP_LOG_H

#include "core/run.h"
#include "core/text.h"
#include "platform/system.h"

typedef struct {
    benchseg_text setting;
    benchseg_text path;
    benchseg_text line;
    benchseg_text problem; /* the first thing that went wrong, or empty */
    benchseg_file file;
    bool ends_in_mid_line;
    int64_t lines_lost;
} benchseg_log;

void benchseg_log_init(benchseg_log *log);
void benchseg_log_destroy(benchseg_log *log);

/* Appends the run. The setting is not empty, and a server's pool may have changed it. The first
 * failure gets a warning; all are counted. */
void benchseg_log_write(benchseg_log *log, const char *setting, const benchseg_run *run);

/* In the child of a fork. */
void benchseg_log_after_fork(benchseg_log *log);

#endif
