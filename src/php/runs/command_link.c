#include "php/runs/command_link.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/util/array.h"
#include "format/run_log.h"
#include "format/text/escape.h"
#include "php/heap/garbage.h"
#include "php/runs/counters.h"
#include "php/runs/instructions.h"
#include "php/runs/repeats.h"
#include "platform/system.h"

/* The command runs one request at a time, so this needs no lock. */
static struct {
    benchseg_file socket;
    bool is_child;
    bool has_error; /* in this turn */
    benchseg_order order;
    benchseg_run *runs;
    size_t count;
    size_t capacity;
    benchseg_text message;
} command = {.socket = BENCHSEG_NO_FILE};

void benchseg_command_link_startup(int socket)
{
    command.socket = socket < 0 ? BENCHSEG_NO_FILE : benchseg_file_adopt(socket);
    if (command.socket != BENCHSEG_NO_FILE) {
        benchseg_repeats_startup();
        benchseg_garbage_startup();
    }
}

static void keep_text(char mark, const char *text)
{
    benchseg_text_format(&command.message, "%c", mark);
    benchseg_escape_json(&command.message, text, strlen(text));
    benchseg_text_add(&command.message, "\n");
}

void benchseg_command_link_keep_error(const char *message, const char *file, uint32_t line)
{
    if (command.socket == BENCHSEG_NO_FILE || command.has_error) {
        return;
    }
    benchseg_text error = {0};

    command.has_error = true;
    benchseg_text_add(&error, message);
    if (file) {
        benchseg_text_format(&error, " in %s on line %" PRIu32, file, line);
    }
    keep_text(BENCHSEG_ERROR_MARK, benchseg_text_string(&error));
    benchseg_text_destroy(&error);
}

void benchseg_command_link_keep_refusal(const char *reason)
{
    command.has_error = true;
    keep_text(BENCHSEG_REFUSAL_MARK, reason);
}

void benchseg_command_link_keep_operations(const benchseg_operations *operations)
{
    size_t rows = command.socket == BENCHSEG_NO_FILE ? 0 : benchseg_operations_rows(operations);

    for (size_t row = 0; row < rows; row++) {
        benchseg_operation operation = benchseg_operations_row(operations, row);

        benchseg_text_format(&command.message, "%c", BENCHSEG_OPERATION_MARK);
        benchseg_operation_line(&command.message, &operation);
    }
}

void benchseg_command_link_keep_line(const benchseg_text *line)
{
    benchseg_text_append(&command.message, line->bytes, line->length);
}

void benchseg_command_link_keep_code(int64_t instructions)
{
    if (command.socket != BENCHSEG_NO_FILE) {
        benchseg_text_format(&command.message, "%c%" PRId64 "\n", BENCHSEG_CODE_MARK, instructions);
    }
}

/* One segment too many is enough for the command to see that there were too many. */
static bool keeps_segments(void)
{
    return command.count < BENCHSEG_MAX_RUNS_IN_A_TURN &&
           command.order.kind != BENCHSEG_PROFILE_REQUEST &&
           command.order.kind != BENCHSEG_PROFILE_JOBS;
}

benchseg_run *benchseg_command_link_last_run(void)
{
    return command.count > 0 ? &command.runs[command.count - 1] : NULL;
}

size_t benchseg_command_link_bytes(void)
{
    return command.capacity * sizeof *command.runs + command.message.capacity;
}

void benchseg_command_link_keep(const benchseg_run *run)
{
    if (command.socket == BENCHSEG_NO_FILE ||
        (run->kind == BENCHSEG_SEGMENT && !keeps_segments())) {
        return;
    }
    benchseg_run *runs =
        benchseg_array_reserve(command.runs, &command.capacity, command.count + 1, sizeof *runs);
    if (!runs) {
        command.message.out_of_memory = true;
        return;
    }
    command.runs = runs;
    runs[command.count++] = *run;
}

static bool send_what_was_kept(const char *last_line)
{
    benchseg_text *message = &command.message;

    for (size_t i = 0; i < command.count; i++) {
        benchseg_run_log_line(message, &command.runs[i], &benchseg_counted_events);
    }
    benchseg_text_add(message, last_line);

    size_t sent = 0;
    for (size_t step = 1; sent < message->length && step > 0; sent += step) {
        step = benchseg_file_append(command.socket, message->bytes + sent, message->length - sent);
    }
    bool complete = sent == message->length && !message->out_of_memory;
    command.count = 0;
    command.has_error = false;
    benchseg_text_truncate(message, 0);
    return complete;
}

static void end_turn(const char *last_line)
{
    if (!send_what_was_kept(last_line) ||
        !benchseg_file_read(command.socket, &command.order, sizeof command.order)) {
        _Exit(EXIT_FAILURE);
    }
}

static void change_request(void)
{
    size_t length = command.order.bytes;
    char *changes = calloc(length + 1, 1);

    if (!changes || !benchseg_file_read(command.socket, changes, length) ||
        !benchseg_repeats_change_request(changes, length)) {
        _Exit(EXIT_FAILURE);
    }
    free(changes);
}

void benchseg_command_link_wait(void)
{
    if (command.socket != BENCHSEG_NO_FILE) {
        end_turn("");
        while (command.order.kind == BENCHSEG_CHANGE_REQUEST) {
            change_request();
            benchseg_command_link_pause();
        }
        benchseg_repeats_restore();
    }
}

void benchseg_command_link_pause(void)
{
    end_turn((const char[]){BENCHSEG_PAUSE_MARK, '\n', '\0'});
}

bool benchseg_command_link_is_open(void)
{
    return command.socket != BENCHSEG_NO_FILE;
}

benchseg_order benchseg_command_link_order(void)
{
    return command.order;
}

bool benchseg_command_link_counts_this_turn(void)
{
    return command.order.kind != BENCHSEG_GO_UNCOUNTED;
}

static void hang_up(void)
{
    benchseg_file_close(command.socket);
    command.socket = BENCHSEG_NO_FILE;
}

void benchseg_command_link_finish(void)
{
    if (command.socket != BENCHSEG_NO_FILE) {
        send_what_was_kept("");
        hang_up();
    }
    free(command.runs);
    command.runs = NULL;
    command.capacity = 0;
    benchseg_text_destroy(&command.message);
}

void benchseg_command_link_after_fork(void)
{
    if (command.socket != BENCHSEG_NO_FILE) {
        hang_up();
        command.is_child = true;
        if (command.order.kind >= BENCHSEG_TIME_JOBS) {
            command.order.kind = BENCHSEG_GO_UNCOUNTED;
        }
    }
}

void benchseg_command_link_end_child(int exit_code)
{
    if (command.is_child) {
        benchseg_own_work_abandon();
        _Exit(exit_code);
    }
}
