/* A PHP that is ready to measure with: found, set up for benchmarks, and asked what it is. */
#ifndef BENCHSEG_CLI_TARGET_INTERPRETER_H
#define BENCHSEG_CLI_TARGET_INTERPRETER_H

#include "cli/scenario/options.h"
#include "cli/target/probe.h"

typedef struct {
    benchseg_launch launch; /* the program and its settings */
    bool is_command_line;
    bool is_server; /* it is "php", and serves pages through its built-in server */
    bool keeps_sessions_in_files;
    const char *map_folder; /* with benchseg.frames: holds each process's map, named by its pid */
    benchseg_environment environment; /* without the machine and Valgrind */
} benchseg_interpreter;

/* `is_for_two_scripts` says that another script is measured beside this one. Fails, with PHP's own
 * words, if there is no such PHP, if it cannot load the extension, or if it is to have the JIT and
 * does not. Unless the command line is wanted, it is php-cgi, or the built-in server of "php" where
 * PATH has no php-cgi. A "php" that the options name runs on the command line. */
benchseg_interpreter benchseg_interpreter_find(const benchseg_php_options *options,
                                               bool wants_command_line, bool is_for_two_scripts);

/* This does the same for an HTTP request, so a "php" that the options name serves it too. */
benchseg_interpreter benchseg_interpreter_find_for_page(const benchseg_php_options *options,
                                                        bool is_for_two_scripts);

/* Options that keep PHP's own files out of the folders that php.ini names for them. */
benchseg_list benchseg_settings_for_checkout(const benchseg_interpreter *php);

/* The same PHP, without the settings that only Callgrind needs. */
benchseg_interpreter benchseg_interpreter_without_valgrind(benchseg_interpreter php);

#endif
