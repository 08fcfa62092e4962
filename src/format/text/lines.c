#include "format/text/lines.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    BLOCK_BYTES = 64 << 10
};

void benchseg_lines_destroy(benchseg_lines *lines)
{
    free(lines->buffer);
    benchseg_text_destroy(&lines->error);
}

bool benchseg_lines_fail(benchseg_lines *lines, const char *format, ...)
{
    if (!benchseg_lines_failed(lines)) {
        va_list arguments;
        va_start(arguments, format);
        benchseg_text_format(&lines->error, "line %zu: ", lines->number ? lines->number : 1);
        benchseg_text_vformat(&lines->error, format, arguments);
        va_end(arguments);
    }
    return false;
}

/* Reads another block after what is still unread. False if there is no more. */
static bool refill(benchseg_lines *lines)
{
    if (lines->is_all_buffered || benchseg_lines_failed(lines)) {
        return false;
    }
    bool is_first = lines->buffer == NULL;
    size_t unread = lines->end - lines->start;
    char *buffer =
        benchseg_array_reserve(lines->buffer, &lines->capacity, unread + BLOCK_BYTES + 1, 1);
    if (!buffer) {
        return benchseg_lines_fail(lines, "out of memory");
    }
    if (lines->start > 0) {
        memmove(buffer, buffer + lines->start, unread);
    }
    size_t got = lines->decode ? lines->decode(lines, buffer + unread, BLOCK_BYTES)
                               : fread(buffer + unread, 1, BLOCK_BYTES, lines->file);
    lines->is_all_buffered = got < BLOCK_BYTES;
    lines->buffer = buffer;
    lines->start = is_first && got >= 3 && !memcmp(buffer, BYTE_ORDER_MARK, 3) ? 3 : 0;
    lines->end = unread + got;
    buffer[lines->end] = '\0';
    if (ferror(lines->file)) {
        return benchseg_lines_fail(lines, "%s", strerror(errno));
    }
    return got > 0;
}

const char *benchseg_lines_peek(benchseg_lines *lines, size_t *length)
{
    if (lines->end - lines->start < BLOCK_BYTES) {
        refill(lines);
    }
    *length = lines->end - lines->start;
    return lines->buffer ? lines->buffer + lines->start : "";
}

const char *benchseg_lines_peek_at_least(benchseg_lines *lines, size_t wanted, size_t *length)
{
    while (lines->end - lines->start < wanted && refill(lines)) {
    }
    return benchseg_lines_peek(lines, length);
}

void benchseg_lines_skip(benchseg_lines *lines, size_t length)
{
    const char *bytes = lines->buffer + lines->start;

    for (const char *end = bytes + length; (bytes = memchr(bytes, '\n', (size_t)(end - bytes)));) {
        lines->number++;
        bytes++;
    }
    lines->start += length;
}

bool benchseg_lines_read_rest(benchseg_lines *lines, benchseg_text *rest, size_t max_bytes)
{
    size_t length;

    for (const char *block; block = benchseg_lines_peek(lines, &length), length > 0;) {
        benchseg_text_append(rest, block, length);
        lines->start = lines->end;
        if (rest->out_of_memory) {
            return benchseg_lines_fail(lines, "out of memory");
        }
        if (rest->length > max_bytes) {
            benchseg_text_format(&lines->error, "a file of this kind may have up to %zu MiB",
                                 max_bytes >> 20);
            return false;
        }
    }
    return !benchseg_lines_failed(lines);
}

/* The length of the next line, which is then all in the buffer. */
static size_t find_line_end(benchseg_lines *lines)
{
    size_t searched = 0;
    do {
        size_t unread = lines->end - lines->start;
        if (unread > searched) {
            const char *line = lines->buffer + lines->start;
            const char *newline = memchr(line + searched, '\n', unread - searched);
            if (newline) {
                return (size_t)(newline - line);
            }
        }
        searched = unread;
    } while (searched <= BENCHSEG_MAX_LINE_BYTES && refill(lines));
    return lines->end - lines->start;
}

bool benchseg_lines_next(benchseg_lines *lines)
{
    size_t length = find_line_end(lines);
    if (lines->start == lines->end || benchseg_lines_failed(lines)) {
        return false;
    }
    lines->number++;
    if (length > BENCHSEG_MAX_LINE_BYTES) {
        return benchseg_lines_fail(lines, "longer than %d MiB", BENCHSEG_MAX_LINE_BYTES >> 20);
    }
    lines->line = lines->buffer + lines->start;
    lines->is_cut_short = lines->start + length == lines->end;
    lines->start += length + !lines->is_cut_short;
    while (length > 0 && isspace((unsigned char)lines->line[length - 1])) {
        length--;
    }
    lines->length = length;
    lines->line[length] = '\0';
    return lines->number > 1 || !memchr(lines->line, '\r', length) ||
           benchseg_lines_fail(lines, "its lines end in CR alone; save it with LF or CRLF");
}
