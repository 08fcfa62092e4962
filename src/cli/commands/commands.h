/* The subcommands, each in a file of its own. */
#ifndef BENCHSEG_CLI_COMMANDS_COMMANDS_H
#define BENCHSEG_CLI_COMMANDS_COMMANDS_H

#include "cli/scenario/option_parser.h"

typedef enum {
    BENCHSEG_EXIT_FINE,
    BENCHSEG_EXIT_WORSE,
    BENCHSEG_EXIT_FAILED,
} benchseg_exit_code;

typedef struct {
    benchseg_command_id id;
    const char *name;
    const char *summary;
    const char *usage;
    const char *common_options; /* the names that --help lists first, separated by spaces */
    const char *examples;
    benchseg_exit_code (*execute)(const benchseg_options *options);
} benchseg_command;

extern const benchseg_command benchseg_init_command;
extern const benchseg_command benchseg_check_command;
extern const benchseg_command benchseg_bisect_command;
extern const benchseg_command benchseg_history_command;
extern const benchseg_command benchseg_bench_command;
extern const benchseg_command benchseg_record_command;
extern const benchseg_command benchseg_run_command;
extern const benchseg_command benchseg_compare_command;
extern const benchseg_command benchseg_profile_command;
extern const benchseg_command benchseg_report_command;

#endif
