/* What check --update-budgets does once the scenarios have been measured. */
#ifndef BENCHSEG_CLI_COMMANDS_BUDGET_UPDATE_H
#define BENCHSEG_CLI_COMMANDS_BUDGET_UPDATE_H

#include "cli/judging/suite.h"

/* This writes budgets for the measured scenarios into the project's file, and holds their outcomes
 * against those instead. It returns a message that says what has changed. It fails, and writes
 * nothing, if the file is no longer as it was read. */
const char *benchseg_update_budgets(const benchseg_project *project, benchseg_suite *suite);

#endif
