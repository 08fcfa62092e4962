/* Records a scenario's command on each side, and runs the tests that seem to have got worse again.
 */
#ifndef BENCHSEG_CLI_SCHEDULER_COMMAND_RUN_H
#define BENCHSEG_CLI_SCHEDULER_COMMAND_RUN_H

#include "cli/scheduler/scheduler.h"

/* The outcome has its pairs or an error, but no reasons yet. */
benchseg_outcome benchseg_run_command_scenario(benchseg_open_project *project,
                                               const benchseg_scenario *scenario,
                                               benchseg_sides sides, const benchseg_suite *suite);

/* This runs it only up to its first test or request, to see which databases it connects to. It
 * need not work. */
void benchseg_try_command(benchseg_open_project *project, const benchseg_scenario *scenario,
                          benchseg_checkout checkout);

#endif
