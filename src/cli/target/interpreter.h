/* A PHP that is ready to measure with: found, set up for benchmarks, and asked what it is. */
#ifndef BENCHSEG_CLI_TARGET_INTERPRETER_H
#define BENCHSEG_CLI_TARGET_INTERPRETER_H

#include "cli/commands/options.h"
#include "cli/target/probe.h"

typedef struct {
    benchseg_launch launch; /* the program and its settings */
    benchseg_list defines;  /* the user's own */
    bool is_command_line;
    const char *map_folder; /* with --frames: holds each process's map, named by its pid */
    json_t *facts;          /* owned: what probe.php printed */
} benchseg_interpreter;

/* `side` adds to the common options. `is_for_two_scripts` says that another script is measured
 * beside this one. Fails, with PHP's own words, if there is no such PHP, if it cannot load the
 * extension, or if it is to have the JIT and does not. */
benchseg_interpreter benchseg_interpreter_find(const benchseg_options *options,
                                               const benchseg_php_options *side,
                                               bool wants_command_line, bool is_for_two_scripts);

/* The same PHP, without the settings that only Callgrind needs. It borrows the facts. */
benchseg_interpreter benchseg_interpreter_without_valgrind(benchseg_interpreter php);

#endif
