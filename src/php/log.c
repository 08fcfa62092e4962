#include "php/log.h"

#include "php.h"

#include "format/run_log.h"
#include "php/counters.h"
#include "php/host.h"
#include "php/warning.h"

void benchseg_log_init(benchseg_log *log)
{
    *log = (benchseg_log){.file = BENCHSEG_NO_FILE};
}

static void close_file(benchseg_log *log)
{
    if (log->file != BENCHSEG_NO_FILE) {
        benchseg_file_close(log->file);
    }
    log->file = BENCHSEG_NO_FILE;
    log->ends_in_mid_line = false;
}

static void forget_setting(benchseg_log *log)
{
    close_file(log);
    benchseg_text_destroy(&log->setting);
    benchseg_text_destroy(&log->path);
    benchseg_text_destroy(&log->problem);
}

void benchseg_log_destroy(benchseg_log *log)
{
    forget_setting(log);
    benchseg_text_destroy(&log->line);
}

static void warn_once(benchseg_log *log, int error)
{
    if (log->problem.length == 0) {
        benchseg_text_format(&log->problem, "cannot write benchseg.log to %s: %s",
                             benchseg_text_string(&log->path), strerror(error));
        benchseg_warn("%s", benchseg_text_string(&log->problem));
    }
}

/* If the path cannot be opened after a rotation, lines go on into the file that was moved. */
static void follow_path(benchseg_log *log)
{
    const char *path = log->path.out_of_memory ? "" : benchseg_text_string(&log->path);

    if (log->file != BENCHSEG_NO_FILE && benchseg_file_is_at(log->file, path)) {
        return;
    }
    benchseg_file file = benchseg_file_open_to_append(path);
    if (file == BENCHSEG_NO_FILE) {
        warn_once(log, errno);
    } else {
        close_file(log);
        log->file = file;
    }
}

static bool append_line(benchseg_log *log, const benchseg_run *run)
{
    benchseg_text *line = &log->line;

    /* A disk that filled up in mid-line has cost that line. It need not cost the next one too. */
    benchseg_text_truncate(line, 0);
    benchseg_text_add(line, log->ends_in_mid_line ? "\n" : "");
    benchseg_run_log_line(line, run, &benchseg_counted_events);
    if (line->out_of_memory) {
        benchseg_text_destroy(line);
        warn_once(log, ENOMEM);
        return false;
    }

    size_t written = benchseg_file_append(log->file, line->bytes, line->length);
    if (written < line->length) {
        warn_once(log, errno);
    }
    if (written > 0) {
        log->ends_in_mid_line = line->bytes[written - 1] != '\n';
    }
    return written == line->length;
}

void benchseg_log_write(benchseg_log *log, const char *setting, const benchseg_run *run)
{
    if (strcmp(setting, benchseg_text_string(&log->setting)) != 0) {
        forget_setting(log);
        benchseg_text_add(&log->setting, setting);
        log->path = benchseg_host_path_for(setting, run->pid);
    }
    follow_path(log);
    if (log->file == BENCHSEG_NO_FILE || !append_line(log, run)) {
        log->lines_lost++;
    }
}

void benchseg_log_after_fork(benchseg_log *log)
{
    /* A common file stays open: a worker may lack the rights with which its master opened it. */
    if (strstr(benchseg_text_string(&log->setting), "%p")) {
        forget_setting(log);
    }
}
