/* A text file, line by line, as people save it: a byte order mark, CRLF and blanks at the end of a
 * line make no difference. */
#ifndef BENCHSEG_FORMAT_TEXT_LINES_H
#define BENCHSEG_FORMAT_TEXT_LINES_H

#include <stdio.h>

#include "core/util/text.h"

#define BENCHSEG_MAX_LINE_BYTES (16 << 20)

/* Set `file` in a zeroed struct, and read. */
typedef struct {
    FILE *file; /* borrowed */

    char *line; /* the current one, without its end but with a NUL; valid until the next */
    size_t length;
    size_t number;     /* from 1 */
    bool is_cut_short; /* the file ends in this line, with no newline */

    benchseg_text error; /* "line N: why" once reading has failed, else empty */

    char *buffer;
    size_t capacity, start, end;
} benchseg_lines;

void benchseg_lines_destroy(benchseg_lines *lines);

/* False at the end of the file, and after a failure. */
bool benchseg_lines_next(benchseg_lines *lines);

/* The start of what is still to be read, which stays unread: 64 KiB of it, if there is as much. */
const char *benchseg_lines_peek(benchseg_lines *lines, size_t *length);

/* Records what is wrong with the current line, unless something is already. Returns false. */
bool benchseg_lines_fail(benchseg_lines *lines, const char *format, ...) BENCHSEG_PRINTF(2, 3);

static inline bool benchseg_lines_failed(const benchseg_lines *lines)
{
    return lines->error.length > 0 || lines->error.out_of_memory;
}

#endif
