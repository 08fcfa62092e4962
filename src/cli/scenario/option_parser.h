/* Options from a command line, or from the keys of a scenario. Nothing changes them afterwards. */
#ifndef BENCHSEG_CLI_SCENARIO_OPTION_PARSER_H
#define BENCHSEG_CLI_SCENARIO_OPTION_PARSER_H

#include "cli/scenario/option_table.h"
#include "cli/scenario/project_keys.h"

/* `arguments` are the program's name, the command's, and what follows them. This fails on wrong
 * usage, and stops at --help. */
benchseg_options benchseg_options_parse(benchseg_command_id command, int count, char **arguments);

/* The options that benchseg.json may have as keys. */
benchseg_keys benchseg_option_keys(void);

/* The options of a scenario in the file of a project in `folder`, overruled by the command line's.
 * The outputs are the scenario's alone. This fails for a variable that is not set. */
benchseg_options benchseg_options_of_keys(const benchseg_scenario *scenario, const char *folder,
                                          const benchseg_options *typed);

#endif
