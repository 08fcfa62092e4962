/* The command line, checked. Wrong usage ends the command; so does --help, without failing. */
#ifndef BENCHSEG_CLI_COMMANDS_OPTIONS_H
#define BENCHSEG_CLI_COMMANDS_OPTIONS_H

#include "cli/support/arena.h"

#define BENCHSEG_AUTO (-1)

typedef struct benchseg_options benchseg_options;

typedef enum {
    BENCHSEG_RUN = 1,
    BENCHSEG_COMPARE = 2,
    BENCHSEG_PROFILE = 4,
    BENCHSEG_REPORT = 8,
} benchseg_command_id;

typedef struct {
    benchseg_command_id id;
    const char *name;
    const char *summary;
    const char *usage;
    const char *examples;
    int (*execute)(const benchseg_options *options); /* returns the exit code */
} benchseg_command;

typedef enum {
    BENCHSEG_JSON,
    BENCHSEG_CSV,
    BENCHSEG_MARKDOWN,
    BENCHSEG_HTML,
    BENCHSEG_OUTPUT_COUNT
} benchseg_output;

typedef struct {
    const char *php;
    const char *extension;
    benchseg_list defines;
} benchseg_php_options;

/* What was not given is NULL, empty, 0 or false, unless it says otherwise. */
struct benchseg_options {
    const benchseg_command *command;
    const char *own_path; /* argv[0] */
    benchseg_list operands;
    benchseg_list script_arguments; /* after "--" */

    long runs;
    long processes;
    long warmup; /* or BENCHSEG_AUTO */
    double seconds;
    double timeout_seconds;
    bool no_pin;

    benchseg_php_options php;
    benchseg_php_options sides[2];
    bool jit;
    bool command_line;

    const char *url;
    const char *document_root;
    const char *method;
    const char *post;
    benchseg_list headers;
    benchseg_list cookies;
    const char *standard_input;
    const char *setup;
    const char *prepare;

    benchseg_list accepted_statuses;
    benchseg_list accepted_exit_codes;
    benchseg_list expected_texts;
    const char *output_dir;

    benchseg_list events;
    bool callgrind;
    bool frames;
    bool no_timing;
    benchseg_list valgrind_options;
    const char *profile_dir;

    const char *metric;
    double threshold; /* or BENCHSEG_AUTO */
    bool check;
    bool strict;

    bool cold;
    bool sample;
    long period;
    bool cpu;
    bool memory;
    bool no_builtins;

    const char *event;
    const char *sort;
    const char *by;
    const char *function;
    const char *label;
    bool no_labels;
    bool bottom_up;
    bool diff;
    double min_percent; /* or BENCHSEG_AUTO */
    long limit;         /* or BENCHSEG_AUTO */

    const char *format;
    const char *report_path;
    const char *outputs[BENCHSEG_OUTPUT_COUNT];
};

/* `arguments` are what follows the program's name, the command's name first. */
benchseg_options benchseg_options_parse(const benchseg_command *command, int count,
                                        char **arguments);

/* For a command that takes one script: any further operands become the script's arguments. */
benchseg_options benchseg_options_for_one_script(const benchseg_options *given);

bool benchseg_wants_tree(const benchseg_options *options);
bool benchseg_groups_by_place(const benchseg_options *options);

#endif
