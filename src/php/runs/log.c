#include "php/runs/log.h"

#include "php.h"

#include "format/run_log.h"
#include "php/host.h"
#include "php/runs/counters.h"
#include "php/warning.h"

static void close_file(benchseg_log_file *file)
{
    if (file->handle != BENCHSEG_NO_FILE) {
        benchseg_file_close(file->handle);
    }
    file->handle = BENCHSEG_NO_FILE;
    file->ends_in_mid_line = false;
}

static void forget_path(benchseg_log_file *file)
{
    close_file(file);
    benchseg_text_destroy(&file->path);
    benchseg_text_destroy(&file->problem);
}

static void forget_setting(benchseg_log_file *file)
{
    forget_path(file);
    benchseg_text_destroy(&file->setting);
}

void benchseg_log_destroy(benchseg_log *log)
{
    for (size_t i = 0; i < log->file_count; i++) {
        forget_setting(&log->files[i]);
    }
    benchseg_text_destroy(&log->line);
    *log = (benchseg_log){0};
}

static void warn_once(benchseg_log_file *file, int error)
{
    if (file->problem.length == 0) {
        benchseg_text_format(&file->problem, "cannot write benchseg.log to %s: %s",
                             benchseg_text_string(&file->path), strerror(error));
    }
    if (!file->has_warned) {
        file->has_warned = true;
        benchseg_warn("%s", benchseg_text_string(&file->problem));
    }
}

/* If the path cannot be opened after a rotation, lines go on into the file that was moved. */
static void follow_path(benchseg_log_file *file)
{
    const char *path = file->path.out_of_memory ? "" : benchseg_text_string(&file->path);

    if (file->handle != BENCHSEG_NO_FILE && benchseg_file_is_at(file->handle, path)) {
        return;
    }
    benchseg_file handle = benchseg_file_open_to_append(path);
    if (handle == BENCHSEG_NO_FILE) {
        warn_once(file, errno);
    } else {
        close_file(file);
        file->handle = handle;
    }
}

static bool append_line(benchseg_log_file *file, benchseg_text *line, const benchseg_run *run)
{
    /* A disk that filled up in mid-line has cost that line. It need not cost the next one too. */
    benchseg_text_truncate(line, 0);
    benchseg_text_add(line, file->ends_in_mid_line ? "\n" : "");
    benchseg_run_log_line(line, run, &benchseg_counted_events);
    if (line->out_of_memory) {
        benchseg_text_destroy(line);
        warn_once(file, ENOMEM);
        return false;
    }

    size_t written = benchseg_file_append(file->handle, line->bytes, line->length);
    if (written < line->length) {
        warn_once(file, errno);
    }
    if (written > 0) {
        file->ends_in_mid_line = line->bytes[written - 1] != '\n';
    }
    return written == line->length;
}

/* `file_count` if no file has the setting. */
static size_t place_of(const benchseg_log *log, const char *setting)
{
    size_t place = 0;
    while (place < log->file_count &&
           strcmp(setting, benchseg_text_string(&log->files[place].setting)) != 0) {
        place++;
    }
    return place;
}

static benchseg_log_file *file_for(benchseg_log *log, const char *setting)
{
    size_t place = place_of(log, setting);

    if (place < log->file_count) {
        return &log->files[place];
    }
    if (log->file_count < BENCHSEG_MAX_LOG_FILES) {
        log->files[log->file_count++] = (benchseg_log_file){.handle = BENCHSEG_NO_FILE};
    }
    benchseg_log_file *file = &log->files[log->file_count - 1];
    forget_setting(file);
    benchseg_text_add(&file->setting, setting);
    return file;
}

void benchseg_log_write(benchseg_log *log, const char *setting, const benchseg_run *run)
{
    benchseg_log_file *file = file_for(log, setting);

    if (file->path.length == 0) {
        file->path = benchseg_host_path_for(setting, run->pid);
    }
    follow_path(file);
    if (file->handle == BENCHSEG_NO_FILE || !append_line(file, &log->line, run)) {
        log->lines_lost++;
    }
}

const char *benchseg_log_problem(const benchseg_log *log, const char *setting)
{
    size_t place = place_of(log, setting);
    return place < log->file_count ? benchseg_text_string(&log->files[place].problem) : "";
}

void benchseg_log_after_fork(benchseg_log *log)
{
    /* A common file stays open: a worker may lack the rights with which its master opened it. */
    for (benchseg_log_file *file = log->files; file < log->files + log->file_count; file++) {
        if (strstr(benchseg_text_string(&file->setting), "%p")) {
            forget_path(file);
            file->has_warned = false;
        }
    }
}
