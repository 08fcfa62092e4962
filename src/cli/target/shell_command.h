/* The user's own commands: --setup and --prepare. Each fails with the command's last words unless
 * it succeeds, and does nothing for NULL. */
#ifndef BENCHSEG_CLI_TARGET_SHELL_COMMAND_H
#define BENCHSEG_CLI_TARGET_SHELL_COMMAND_H

/* What it leaves running, such as a database server, lives until the workspace is closed. */
void benchseg_run_setup(const char *command);

/* `script` is the one that is about to serve a request. */
void benchseg_run_prepare(const char *command, const char *script);

#endif
