/* A file that `benchseg report` is given, of whichever kind it turns out to be. Any failure ends
 * the command, with the file's name. */
#ifndef BENCHSEG_CLI_READING_INPUT_H
#define BENCHSEG_CLI_READING_INPUT_H

#include "cli/support/arena.h"
#include "cli/support/json.h"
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
    benchseg_text text;   /* of a document, until it is parsed */
    json_t *document;     /* owned */
} benchseg_input;

/* The paths, with each folder replaced by the files in it that are not hidden. */
benchseg_list benchseg_input_paths(benchseg_list operands);

bool benchseg_input_is_folder(const char *path);

/* Fails for a pipe, say, which nobody may ever write to. */
void benchseg_input_need_regular_file(const char *path);

benchseg_input benchseg_input_open(const char *path);

/* The same into a zeroed struct, which can be destroyed even if this fails within an attempt. */
void benchseg_input_open_at(benchseg_input *input, const char *path);

/* Before any of it is read. */
bool benchseg_input_is_empty(benchseg_input *input);

/* Fails if its lines were found wrong. */
void benchseg_input_check(const benchseg_input *input);
void benchseg_input_destroy(benchseg_input *input);

/* Checks it, and destroys it. */
void benchseg_input_close(benchseg_input *input);

/* "" unless it is a document. */
static inline const char *benchseg_input_format(const benchseg_input *input)
{
    return benchseg_json_string_at(input->document, "format");
}

#endif
