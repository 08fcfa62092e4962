/* A file that `benchseg report` is given, of whichever kind it turns out to be. Any failure ends
 * the command, with the file's name. */
#ifndef BENCHSEG_CLI_INPUT_H
#define BENCHSEG_CLI_INPUT_H

#include "cli/arena.h"
#include "cli/json.h"
#include "format/lines.h"

typedef enum {
    BENCHSEG_DOCUMENT_INPUT, /* a result, a comparison or a profile */
    BENCHSEG_LOG_INPUT,
    BENCHSEG_CALLGRIND_INPUT,
    BENCHSEG_PERF_INPUT,
    BENCHSEG_FOLDED_INPUT,
} benchseg_input_kind;

typedef struct {
    const char *name; /* for messages */
    benchseg_input_kind kind;
    benchseg_lines lines; /* still to be read, unless it is a document */
    json_t *document;     /* owned */
} benchseg_input;

/* The paths, with each folder replaced by the files in it that are not hidden. */
benchseg_list benchseg_input_paths(benchseg_list operands);

benchseg_input benchseg_input_open(const char *path);

/* Fails if its lines were found wrong. */
void benchseg_input_close(benchseg_input *input);

/* "" unless it is a document. */
static inline const char *benchseg_input_format(const benchseg_input *input)
{
    return benchseg_json_string_at(input->document, "format");
}

#endif
