/* The steps that the commands which run a script have in common. */
#ifndef BENCHSEG_CLI_COMMANDS_MEASURING_H
#define BENCHSEG_CLI_COMMANDS_MEASURING_H

#include "cli/commands/options.h"

/* For a command that takes one script: any further operands become the script's arguments. */
void benchseg_take_one_script(benchseg_options *options, const char *command_name);

/* Before any work: fails if what the options ask for could not be made or saved. */
void benchseg_check_measuring(const benchseg_options *options);

/* For a metric that is to be judged: a slip of the pen should not wait for the end of the
 * measurement. */
void benchseg_check_metric_name(const char *wanted, const benchseg_php_options *php);
void benchseg_check_metric(const char *metric, const benchseg_environment *environment);

/* Measures the targets, and gives each result its functions. `sides` has the letter of each, as in
 * "ab", or is "" for a lone script. */
void benchseg_measure_targets(const benchseg_options *options, const benchseg_target *targets,
                              const char *sides, benchseg_result **results);

#endif
