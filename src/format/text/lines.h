/* A text file, line by line, as people save it: a byte order mark, CRLF and blanks at the end of a
 * line make no difference. */
#ifndef BENCHSEG_FORMAT_TEXT_LINES_H
#define BENCHSEG_FORMAT_TEXT_LINES_H

#include <stdio.h>

#include "core/util/text.h"

#define BENCHSEG_MAX_LINE_BYTES (16 << 20)

/* Set `file` in a zeroed struct, and read. */
typedef struct benchseg_lines {
    FILE *file; /* borrowed */
    /* If it is set, it reads the file in place of fread(). It writes a fault to `error`. */
    size_t (*decode)(struct benchseg_lines *lines, char *buffer, size_t room);
    void *decoder;

    char *line; /* the current one, without its end but with a NUL; valid until the next */
    size_t length;
    size_t number;     /* from 1 */
    bool is_cut_short; /* the file ends in this line, with no newline */

    benchseg_text error; /* "line N: why" once reading has failed, else empty */

    char *buffer;
    size_t capacity, start, end;
    bool is_all_buffered;
} benchseg_lines;

void benchseg_lines_destroy(benchseg_lines *lines);

/* False at the end of the file, and after a failure. */
bool benchseg_lines_next(benchseg_lines *lines);

/* The start of what is still to be read, which stays unread: 64 KiB of it, if there is as much. */
const char *benchseg_lines_peek(benchseg_lines *lines, size_t *length);
const char *benchseg_lines_peek_at_least(benchseg_lines *lines, size_t wanted, size_t *length);

/* Takes so many of the bytes that were peeked at as read, for a format that has no lines. `number`
 * then counts the line breaks in them. */
void benchseg_lines_skip(benchseg_lines *lines, size_t length);

/* Appends all that is still to be read. Fails if that is more than `max_bytes`. */
bool benchseg_lines_read_rest(benchseg_lines *lines, benchseg_text *rest, size_t max_bytes);

/* Records what is wrong with the current line, unless something is already. Returns false. */
bool benchseg_lines_fail(benchseg_lines *lines, const char *format, ...) BENCHSEG_PRINTF(2, 3);

static inline bool benchseg_lines_failed(const benchseg_lines *lines)
{
    return lines->error.length > 0 || lines->error.out_of_memory;
}

#endif
