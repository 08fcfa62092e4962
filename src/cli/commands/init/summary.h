/* What "init" tells its user. */
#ifndef BENCHSEG_CLI_COMMANDS_INIT_SUMMARY_H
#define BENCHSEG_CLI_COMMANDS_INIT_SUMMARY_H

#include "cli/commands/init/draft.h"

/* This lists the scenarios, what was left out and why, and the next command. The caller destroys
 * the text. */
benchseg_text benchseg_draft_summary(const benchseg_draft *draft, benchseg_repository repository);

#endif
