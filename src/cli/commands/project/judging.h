/* From scenarios to their outcomes. */
#ifndef BENCHSEG_CLI_COMMANDS_PROJECT_JUDGING_H
#define BENCHSEG_CLI_COMMANDS_PROJECT_JUDGING_H

#include "cli/commands/project/scenario_jobs.h"
#include "cli/model/suite.h"

/* Of what has been measured, without its budgets or its causes. The base may have been put in from
 * another measurement. */
benchseg_outcome benchseg_judge_measurement(const benchseg_workshop *workshop,
                                            const benchseg_measurement *measurement);

/* Gives an outcome the causes that its results can show. */
void benchseg_explain_outcome(const benchseg_workshop *workshop, benchseg_outcome *outcome);

/* Measures a scenario again, alone and with its functions. Noise or a neighbour seldom strikes
 * twice, so the second outcome is the one that counts. */
void benchseg_confirm(benchseg_workshop *workshop, benchseg_sides sides, benchseg_outcome *outcome);

/* Measures the workshop's scenarios against their budgets, and against any --against. */
benchseg_suite benchseg_run_suite(benchseg_workshop *workshop);

#endif
