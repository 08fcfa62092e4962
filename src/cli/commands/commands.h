/* The subcommands, each in a file of its own. */
#ifndef BENCHSEG_CLI_COMMANDS_COMMANDS_H
#define BENCHSEG_CLI_COMMANDS_COMMANDS_H

#include "cli/commands/options.h"

extern const benchseg_command benchseg_init_command;
extern const benchseg_command benchseg_check_command;
extern const benchseg_command benchseg_bisect_command;
extern const benchseg_command benchseg_history_command;
extern const benchseg_command benchseg_bench_command;
extern const benchseg_command benchseg_run_command;
extern const benchseg_command benchseg_compare_command;
extern const benchseg_command benchseg_profile_command;
extern const benchseg_command benchseg_report_command;

#endif
