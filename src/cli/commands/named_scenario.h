/* The scenario of benchseg.json that --scenario names, for "run" and "profile". */
#ifndef BENCHSEG_CLI_COMMANDS_NAMED_SCENARIO_H
#define BENCHSEG_CLI_COMMANDS_NAMED_SCENARIO_H

#include "cli/scenario/option_parser.h"
#include "cli/scheduler/open_project.h"

/* This opens the project with that one scenario, which has the command line's options over its
 * keys, the command line's outputs, and no budgets. It fails if they contradict each other. */
benchseg_open_project *benchseg_open_named_scenario(const benchseg_options *options,
                                                    benchseg_command_id command);

#endif
