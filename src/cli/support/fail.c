#include "cli/support/fail.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/attempt.h"
#include "cli/support/progress.h"
#include "format/escape.h"

static void print_message(const char *format, va_list arguments) BENCHSEG_PRINTF(1, 0);

static void print_message(const char *format, va_list arguments)
{
    benchseg_text message = {0};
    benchseg_text shown = {0};

    benchseg_text_vformat(&message, format, arguments);
    for (const char *line = benchseg_text_string(&message); *line;) {
        size_t length = strcspn(line, "\n");
        benchseg_text_add(&shown, shown.length ? "\n  " : "");
        benchseg_escape_line(&shown, line, length - (length && line[length - 1] == '\r'));
        line += length + (line[length] == '\n');
    }
    benchseg_progress_clear();
    fprintf(stderr, "benchseg: %s\n", shown.bytes ? shown.bytes : format);
    benchseg_text_destroy(&shown);
    benchseg_text_destroy(&message);
}

void benchseg_notice(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

void benchseg_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    benchseg_abandon_attempt(format, arguments);
    print_message(format, arguments);
    va_end(arguments);
    exit(BENCHSEG_EXIT_FAILED);
}
