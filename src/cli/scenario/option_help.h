/* What --help says of the options, and what leads from a wrong guess to the right one. */
#ifndef BENCHSEG_CLI_SCENARIO_OPTION_HELP_H
#define BENCHSEG_CLI_SCENARIO_OPTION_HELP_H

#include "cli/scenario/option_table.h"

/* `names` are those of the options that most people need, separated by spaces. */
const char *benchseg_common_options_help(benchseg_command_id command, const char *names);

/* The command's options that are not among `names`, under headings. */
const char *benchseg_other_options_help(benchseg_command_id command, const char *names);

/* The end of a message about a word such as "--memory", which the command does not take. */
const char *benchseg_advice_for_missing(benchseg_command_id command, const char *word);

/* The end of a message about an option whose name suggests another meaning, or else "". */
const char *benchseg_advice_for_misread(const char *name);

#endif
