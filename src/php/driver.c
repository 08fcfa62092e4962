#include "php/driver.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/array.h"
#include "format/driver_protocol.h"
#include "format/escape.h"
#include "format/run_log.h"
#include "php/counters.h"
#include "php/repeats.h"
#include "platform/system.h"

/* The command runs one request at a time, so this needs no lock. */
static struct {
    benchseg_file socket;
    bool is_child;
    benchseg_run *runs;
    size_t count;
    size_t capacity;
    benchseg_text message;
} driver = {.socket = BENCHSEG_NO_FILE};

void benchseg_driver_startup(int socket)
{
    driver.socket = socket < 0 ? BENCHSEG_NO_FILE : benchseg_file_adopt(socket);
    if (driver.socket != BENCHSEG_NO_FILE) {
        benchseg_repeats_startup();
    }
}

void benchseg_driver_keep_error(const char *message, const char *file, uint32_t line)
{
    if (driver.socket == BENCHSEG_NO_FILE || driver.message.length > 0) {
        return;
    }
    benchseg_text error = {0};
    benchseg_text_add(&error, message);
    if (file) {
        benchseg_text_format(&error, " in %s on line %" PRIu32, file, line);
    }
    benchseg_text_format(&driver.message, "%c", BENCHSEG_ERROR_MARK);
    benchseg_escape_json(&driver.message, error.bytes, error.length);
    benchseg_text_add(&driver.message, "\n");
    benchseg_text_destroy(&error);
}

void benchseg_driver_keep(const benchseg_run *run)
{
    /* One segment too many is enough for the driver to see that there were too many. */
    if (driver.socket == BENCHSEG_NO_FILE ||
        (run->kind == BENCHSEG_SEGMENT && driver.count == BENCHSEG_MAX_RUNS_IN_A_TURN)) {
        return;
    }
    benchseg_run *runs =
        benchseg_array_reserve(driver.runs, &driver.capacity, driver.count + 1, sizeof *runs);
    if (!runs) {
        driver.message.out_of_memory = true;
        return;
    }
    driver.runs = runs;
    runs[driver.count++] = *run;
}

static bool send_what_was_kept(void)
{
    benchseg_text *message = &driver.message;

    for (size_t i = 0; i < driver.count; i++) {
        benchseg_run_log_line(message, &driver.runs[i], &benchseg_counted_events);
    }
    size_t sent = 0;
    for (size_t step = 1; sent < message->length && step > 0; sent += step) {
        step = benchseg_file_append(driver.socket, message->bytes + sent, message->length - sent);
    }
    bool complete = sent == message->length && !message->out_of_memory;
    driver.count = 0;
    benchseg_text_truncate(message, 0);
    return complete;
}

bool benchseg_driver_wait(void)
{
    if (driver.socket == BENCHSEG_NO_FILE) {
        return true;
    }
    int order = send_what_was_kept() ? benchseg_file_read_byte(driver.socket) : EOF;
    if (order == EOF) {
        _Exit(EXIT_FAILURE);
    }
    benchseg_repeats_restore();
    return order != BENCHSEG_GO_UNCOUNTED;
}

static void hang_up(void)
{
    benchseg_file_close(driver.socket);
    driver.socket = BENCHSEG_NO_FILE;
}

void benchseg_driver_finish(void)
{
    if (driver.socket != BENCHSEG_NO_FILE) {
        send_what_was_kept();
        hang_up();
    }
    free(driver.runs);
    driver.runs = NULL;
    driver.capacity = 0;
    benchseg_text_destroy(&driver.message);
}

void benchseg_driver_after_fork(void)
{
    if (driver.socket != BENCHSEG_NO_FILE) {
        hang_up();
        driver.is_child = true;
    }
}

void benchseg_driver_end_child(int exit_code)
{
    if (driver.is_child) {
        _Exit(exit_code);
    }
}
