/* The user's own commands: --setup and --prepare. Each fails with the command's last words unless
 * it succeeds, and does nothing for NULL. `place` has its folder and its environment. */
#ifndef BENCHSEG_CLI_TARGET_SHELL_COMMAND_H
#define BENCHSEG_CLI_TARGET_SHELL_COMMAND_H

#include "cli/support/process.h"

/* What it leaves running, such as a database server, lives until the workspace is closed. */
void benchseg_run_setup(const char *command, benchseg_launch place);

/* `script` is the one that is about to serve a request. */
void benchseg_run_prepare(const char *command, const char *script, benchseg_launch place);

#endif
