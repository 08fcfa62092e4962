/* What the command must not leave behind, however it ends: a temporary folder, and processes. */
#ifndef BENCHSEG_CLI_SUPPORT_WORKSPACE_H
#define BENCHSEG_CLI_SUPPORT_WORKSPACE_H

#include <stdbool.h>
#include <sys/types.h>

/* A new path in the temporary folder, which the first call makes. `name` need not be unique. */
const char *benchseg_workspace_path(const char *name);

/* Process groups to kill, if they are still listed at the end. */
void benchseg_workspace_add_group(pid_t leader);
void benchseg_workspace_remove_group(pid_t leader);

/* A job, which is asked to end and is waited for, so that it can clean up too. */
void benchseg_workspace_add_job(pid_t job);
void benchseg_workspace_remove_job(pid_t job);

/* Another folder to remove at the end. The string has to last. */
void benchseg_workspace_add_folder(const char *path);

/* In a job: all that there is so far is its parent's. */
void benchseg_workspace_disown(void);

/* Removes a file, or a folder with all that is in it. It follows no link. */
void benchseg_remove_tree(const char *path);

/* While the folder exists, Ctrl-C and its like are only noted. This acts on one: it cleans up, and
 * dies of the signal. Whoever waits calls it now and then. */
void benchseg_workspace_heed_signals(void);

/* While this is on, the first Ctrl-C only makes the second function true. Another ends the command.
 */
void benchseg_workspace_spare_interrupt(bool is_on);
bool benchseg_workspace_was_interrupted(void);

/* Cleans up, and lets signals act at once again. main() does so too, however the command ended. */
void benchseg_workspace_close(void);

#endif
