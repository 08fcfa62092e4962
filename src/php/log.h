/* The file behind benchseg.log. It is opened by its first line and takes no lock of its own. */
#ifndef BENCHSEG_PHP_LOG_H
#define BENCHSEG_PHP_LOG_H

#include "core/run.h"
#include "core/text.h"
#include "platform/system.h"

typedef struct {
    benchseg_text setting; /* a copy, as the shutdown line comes after the settings are gone */
    benchseg_text line;
    benchseg_text problem; /* why lines were first lost, or empty */
    benchseg_file file;
    bool tried_to_open;
    bool ends_in_mid_line;
    int64_t lines_lost;
} benchseg_log;

void benchseg_log_init(benchseg_log *log);
void benchseg_log_destroy(benchseg_log *log);

/* Takes up the setting's current value, which a server's pool may have changed. */
void benchseg_log_configure(benchseg_log *log, const char *setting);

/* Appends the run, if there is a log. The first failure gets a warning; all are counted. */
void benchseg_log_write(benchseg_log *log, const benchseg_run *run);

/* In the child of a fork. */
void benchseg_log_after_fork(benchseg_log *log);

#endif
