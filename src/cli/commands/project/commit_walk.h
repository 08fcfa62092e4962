/* Compares scenarios between commits, for bisect and history.
 *
 * Counts and instructions are measured once for each commit, always at the same path. A time is
 * only worth comparing if the two took turns, so it is measured for each pair. */
#ifndef BENCHSEG_CLI_COMMANDS_PROJECT_COMMIT_WALK_H
#define BENCHSEG_CLI_COMMANDS_PROJECT_COMMIT_WALK_H

#include "cli/commands/project/judging.h"
#include "cli/model/history.h"

typedef struct benchseg_commit_walk benchseg_commit_walk;

/* In the arena. Fails, naming the `command`, without a repository. */
benchseg_commit_walk *benchseg_commit_walk_new(benchseg_workshop *workshop, const char *command);

/* `base` may be NULL. The outcome has an error if either commit does not build, and has no causes.
 */
benchseg_outcome benchseg_walk_compare(benchseg_commit_walk *walk,
                                       const benchseg_scenario *scenario,
                                       const benchseg_commit *base, const benchseg_commit *commit);

/* The same with its causes. A time is measured again for these, which may change the verdict. */
benchseg_outcome benchseg_walk_explain(benchseg_commit_walk *walk,
                                       const benchseg_scenario *scenario,
                                       const benchseg_commit *base, const benchseg_commit *commit);

/* While a commit is checked out, all the workshop's scenarios are measured. From now on, only this
 * one is. */
void benchseg_walk_only(benchseg_commit_walk *walk, const benchseg_scenario *scenario);

/* How many commits have been measured, or tried. */
size_t benchseg_walk_length(const benchseg_commit_walk *walk);

#endif
