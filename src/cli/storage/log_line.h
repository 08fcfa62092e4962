/* What a summary needs of one line of a run log. A log may be long, so the rest of the line is only
 * checked, and kept nowhere. */
#ifndef BENCHSEG_CLI_STORAGE_LOG_LINE_H
#define BENCHSEG_CLI_STORAGE_LOG_LINE_H

#include "cli/support/strings.h"

/* What the line lacks, or has with another type, is 0, NULL or NAN. */
typedef struct {
    int64_t version;
    const char *kind;
    benchseg_bytes label; /* followed by a NUL */
    double figure;
    bool has_failed;
} benchseg_log_line;

typedef struct benchseg_log_parser benchseg_log_parser;

/* In the arena. It takes the figure of that metric. */
benchseg_log_parser *benchseg_log_parser_new(const char *metric);

/* Returns why it is not one whole value of JSON, or NULL. `line` is valid until the next call. */
const char *benchseg_log_parse(benchseg_log_parser *self, benchseg_bytes text,
                               benchseg_log_line *line);

#endif
