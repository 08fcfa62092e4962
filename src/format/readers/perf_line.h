/* The lines that `perf script` prints, taken apart. Its option -F chooses the fields, but their
 * order and their widths are fixed:
 *
 *     COMMAND PID/TID [CPU] MODE DATE TIME: PERIOD EVENT: TEXT ADDRESS SYMBOL+OFFSET (BINARY) */
#ifndef BENCHSEG_FORMAT_READERS_PERF_LINE_H
#define BENCHSEG_FORMAT_READERS_PERF_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A part of a line. One for a field that is not there is empty. */
typedef struct {
    const char *start;
    const char *end;
} benchseg_perf_text;

static inline size_t benchseg_perf_length(benchseg_perf_text text)
{
    return (size_t)(text.end - text.start);
}

typedef struct {
    benchseg_perf_text command;
    benchseg_perf_text
        event;      /* without its modifiers, and without the kind of core on a hybrid CPU */
    int64_t period; /* 1 if it has none */
    benchseg_perf_text rest; /* a frame, a tracepoint's text, or another kind of record */
    bool is_certain;         /* it has a time, an event or an address, so it is no stray text */
    bool has_frame;          /* `rest` is an address in its full width, and what follows */
} benchseg_perf_heading;

typedef struct {
    benchseg_perf_text address, symbol, binary;
    bool has_offset;
} benchseg_perf_frame;

/* The first line of a sample. */
benchseg_perf_heading benchseg_perf_heading_of(benchseg_perf_text line);

/* False if the text is no frame. */
bool benchseg_perf_frame_of(benchseg_perf_frame *frame, benchseg_perf_text text);

/* Whether a line is a frame of a call chain, exactly as perf indents it. */
bool benchseg_perf_is_chain(benchseg_perf_text line);

/* Whether it only adds to the line before it: a place in the source, code, or registers. */
bool benchseg_perf_is_detail(benchseg_perf_text line);

#endif
