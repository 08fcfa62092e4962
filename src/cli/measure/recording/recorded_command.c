#include "cli/measure/recording/recorded_command.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/support/workspace.h"

#define POLL_SECONDS 0.02
#define SECONDS_TO_END 2 /* for each signal */

/* A server goes on with its last request after the client has had the answer, and has ended. */
#define SECONDS_TO_FINISH 0.1

typedef struct {
    const benchseg_recording_order *order;
    benchseg_recorded_command *command;
    benchseg_record_reader *reader;
    FILE *spool;
    char *line; /* owned */
    size_t line_room;
    bool has_seen_one; /* test or request */
} watch;

static void release(void *resource)
{
    watch *self = resource;

    benchseg_process_kill(&self->command->process);
    fclose(self->spool);
    free(self->line);
}

static void start(watch *self)
{
    const benchseg_recording_order *order = self->order;
    benchseg_recording *recording = benchseg_recording_new(order->title);
    const char *spool = benchseg_workspace_path("spool");

    recording->environment = order->php.environment;
    *self->command = (benchseg_recorded_command){.recording = recording};
    self->reader = benchseg_record_reader_new(recording, order->reading);
    if (!(self->spool = fopen(spool, "w+e"))) {
        benchseg_fail("cannot write %s: %s", spool, strerror(errno));
    }
    benchseg_guard(release, self);
    benchseg_launch launch =
        benchseg_recorded_launch(order->php, order->launch, spool, order->flags, order->chosen);

    launch.linger_seconds = SECONDS_TO_FINISH;
    self->command->process = benchseg_process_start(&launch);
}

/* Returns false if the next record has not been written whole yet. */
static bool take_record(watch *self)
{
    ssize_t length = getline(&self->line, &self->line_room, self->spool);

    if (length <= 0 || self->line[length - 1] != '\n') {
        return false;
    }
    benchseg_json *record = benchseg_json_parse_text((benchseg_bytes){self->line, (size_t)length});

    if (!record) {
        benchseg_workspace_need_room();
        benchseg_fail("a PHP of the command has sent a record that cannot be read");
    }
    size_t bytes = (size_t)benchseg_json_integer(benchseg_json_get(record, "profile_bytes"));
    char *trace = benchseg_allocate(bytes, 1);
    bool is_whole = fread(trace, 1, bytes, self->spool) == bytes;

    if (is_whole) {
        benchseg_read_record(self->reader, record, (benchseg_bytes){trace, bytes});
        self->has_seen_one |=
            benchseg_json_integer(benchseg_json_get(record, "kind")) != BENCHSEG_A_SCRIPT;
    }
    benchseg_free(trace);
    benchseg_free(record);
    return is_whole;
}

static void take_records(watch *self)
{
    off_t first = ftello(self->spool);
    off_t done = first;

    while (take_record(self)) {
        done = ftello(self->spool);
    }
    fseeko(self->spool, done, SEEK_SET);
#ifdef FALLOC_FL_PUNCH_HOLE
    if (done > first) { /* or a day's traces would fill the disk */
        fallocate(fileno(self->spool), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0, done);
    }
#endif
}

static void end_gently(benchseg_process *process)
{
    benchseg_process_wait(process, SECONDS_TO_FINISH);
    benchseg_process_signal(process, SIGINT);
    if (!benchseg_process_wait(process, SECONDS_TO_END)) {
        benchseg_process_signal(process, SIGTERM);
        benchseg_process_wait(process, SECONDS_TO_END);
    }
    benchseg_process_kill(process);
}

/* Returns whether it is still running. */
static bool follow(watch *self, double seconds)
{
    benchseg_process *process = &self->command->process;
    double limit = self->order->timeout_seconds;

    if (!process->pid) {
        return false;
    }
    if (benchseg_workspace_was_interrupted()) {
        end_gently(process);
    } else if (self->order->stops_at_first && self->has_seen_one) {
        benchseg_process_kill(process);
    } else if (!benchseg_process_wait(process, POLL_SECONDS) && limit > 0 && seconds > limit) {
        benchseg_fail("the command did not end within %g s%s", limit,
                      benchseg_process_last_words(process));
    }
    take_records(self);
    self->command->recording->seconds = seconds;
    return process->pid != 0;
}

void benchseg_record_commands(const benchseg_recording_order *orders, size_t count,
                              benchseg_recorded_command *commands)
{
    double started = benchseg_seconds_now();
    watch watches[2];

    for (size_t i = 0; i < count; i++) {
        watches[i] = (watch){&orders[i], .command = &commands[i]};
        start(&watches[i]);
    }
    for (bool is_running = true; is_running;) {
        is_running = false;
        for (size_t i = 0; i < count; i++) {
            is_running |= follow(&watches[i], benchseg_seconds_now() - started);
        }
    }
    benchseg_workspace_need_room();
    for (size_t i = count; i-- > 0;) {
        int status = commands[i].process.status;

        benchseg_unguard(&watches[i]);
        release(&watches[i]);
        benchseg_record_reader_finish(watches[i].reader);
        commands[i].recording->exit_code =
            WIFEXITED(status) && !benchseg_workspace_was_interrupted() ? WEXITSTATUS(status)
                                                                       : BENCHSEG_ABSENT;
    }
}
