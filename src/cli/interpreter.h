/* A PHP that is ready to measure with: found, set up for benchmarks, and asked what it is. */
#ifndef BENCHSEG_CLI_INTERPRETER_H
#define BENCHSEG_CLI_INTERPRETER_H

#include "cli/json.h"
#include "cli/options.h"

typedef struct {
    benchseg_list command; /* the program and its settings */
    bool is_command_line;
    const char *map_folder; /* with --frames: holds each process's map, named by its pid */
    json_t *facts;          /* owned: what probe.php printed */
} benchseg_interpreter;

/* `side` adds to the common options, or is NULL. Fails, with PHP's own words, if there is no such
 * PHP, if it cannot load the extension, or if it is to have the JIT and does not. */
benchseg_interpreter benchseg_interpreter_find(const benchseg_options *options,
                                               const benchseg_php_options *side,
                                               bool wants_command_line);

/* NAME="VALUE". PHP reads a -d as a line of php.ini, so a path has to be quoted like one. */
const char *benchseg_quoted_setting(const char *name, const char *value);

#endif
