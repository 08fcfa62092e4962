/* What the command must not leave behind, however it ends: a temporary folder, and processes. */
#ifndef BENCHSEG_CLI_SUPPORT_WORKSPACE_H
#define BENCHSEG_CLI_SUPPORT_WORKSPACE_H

#include <stdbool.h>
#include <sys/types.h>

/* A new path in the temporary folder, which the first call makes. `name` need not be unique. */
const char *benchseg_workspace_path(const char *name);

/* A path that is the same for the command and all its forks, whenever `key` is. */
const char *benchseg_workspace_shared_path(const char *key);

/* The command's temporary folder. Those of forks lie beneath it. */
const char *benchseg_workspace_folder(void);

/* Process groups to kill, if they are still listed at the end. */
void benchseg_workspace_add_group(pid_t leader);
void benchseg_workspace_remove_group(pid_t leader);

/* A fork, which is asked to end and is waited for, so that it can clean up too. */
void benchseg_workspace_add_fork(pid_t one);
void benchseg_workspace_remove_fork(pid_t one);

/* Another folder to remove at the end. The string has to last. */
void benchseg_workspace_add_folder(const char *path);

/* This moves a folder to `to` at the end, before any is removed. The strings have to last. */
void benchseg_workspace_save_folder(const char *path, const char *to);

/* This moves a folder in place of whatever is at `to`, unless a link is in its path. */
void benchseg_move_folder(const char *path, const char *to);

/* Another folder whose disk must not be full. `variable` is what moves it elsewhere. Both strings
 * have to last. */
void benchseg_workspace_watch_disk(const char *path, const char *variable);

/* If the disk of one of these folders is full, this fails with that as the reason. A program that
 * cannot write seldom says so itself, and may not even fail. */
void benchseg_workspace_need_room(void);

/* The message to show for a failure: that a disk is full if one is, or else its own, in which the
 * temporary folders have their shown names and nothing is secret. Call it before cleaning up. */
const char *benchseg_workspace_explain(const char *failure);

/* In a fork: all that there is so far is its parent's. */
void benchseg_workspace_disown(void);

/* Removes a file, or a folder with all that is in it. It follows no link. */
void benchseg_remove_tree(const char *path);

/* While the folder exists, Ctrl-C and its like are only noted. This acts on one: it cleans up, and
 * dies of the signal. Whoever waits calls it now and then. */
void benchseg_workspace_heed_signals(void);

typedef enum {
    BENCHSEG_SPARES_NOTHING,
    BENCHSEG_SPARES_CTRL_C,
    BENCHSEG_SPARES_TERMINATION_TOO, /* SIGTERM and SIGQUIT, with which scripts stop a server */
} benchseg_sparing;

/* The first signal that is spared only makes the second function true. Another ends the command. */
void benchseg_workspace_spare_interrupt(benchseg_sparing spared);
bool benchseg_workspace_was_interrupted(void);

/* Cleans up, and lets signals act at once again. main() does so too, however the command ended. */
void benchseg_workspace_close(void);

#endif
