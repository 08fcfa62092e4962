/* The table of options, from which come the parsing of a command line, --help, and the keys of
 * benchseg.json. Nothing changes options once they have been parsed. */
#ifndef BENCHSEG_CLI_SCENARIO_OPTION_TABLE_H
#define BENCHSEG_CLI_SCENARIO_OPTION_TABLE_H

#include "cli/scenario/project_keys.h"

/* Each is one bit. */
typedef enum {
    BENCHSEG_RUN = 1,
    BENCHSEG_COMPARE = 2,
    BENCHSEG_PROFILE = 4,
    BENCHSEG_REPORT = 8,
    BENCHSEG_INIT = 16,
    BENCHSEG_CHECK = 32,
    BENCHSEG_BISECT = 64,
    BENCHSEG_HISTORY = 128,
    BENCHSEG_BENCH = 256,
    BENCHSEG_RECORD = 512,
} benchseg_command_id;

/* `arguments` are the program's name, the command's, and what follows them. This fails on wrong
 * usage, and stops at --help. */
benchseg_options benchseg_options_parse(benchseg_command_id command, int count, char **arguments);

/* The options that benchseg.json may have as keys. */
benchseg_keys benchseg_option_keys(void);

/* The options of a scenario in the file of a project in `folder`, overruled by the command line's.
 * The outputs are the scenario's alone. This fails for a variable that is not set. */
benchseg_options benchseg_options_of_keys(const benchseg_scenario *scenario, const char *folder,
                                          const benchseg_options *command_line);

/* The part of --help that lists a command's options. */
const char *benchseg_options_help(benchseg_command_id command);

#endif
