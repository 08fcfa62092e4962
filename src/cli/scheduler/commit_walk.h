/* Compares scenarios between commits, for bisect and history.
 *
 * Counts and instructions are measured once for each commit, always at the same path and with the
 * same number of requests. That number is small for a page whose requests all cost alike at both
 * ends of the range. A time is only worth comparing if the two took turns, so it is measured for
 * each pair. */
#ifndef BENCHSEG_CLI_SCHEDULER_COMMIT_WALK_H
#define BENCHSEG_CLI_SCHEDULER_COMMIT_WALK_H

#include "cli/judging/history.h"
#include "cli/scheduler/suite_run.h"

typedef struct benchseg_commit_walk benchseg_commit_walk;

/* In the arena. It is for the commits from the `first` to the `last`. */
benchseg_commit_walk *benchseg_commit_walk_new(benchseg_open_project *project,
                                               const benchseg_commit *first,
                                               const benchseg_commit *last);

/* `base` may be NULL. The outcome has an error if either commit does not build, and has no causes.
 * All of it but that error is freed by the next comparison. */
benchseg_outcome benchseg_walk_compare(benchseg_commit_walk *walk,
                                       const benchseg_scenario *scenario,
                                       const benchseg_commit *base, const benchseg_commit *commit);

/* The same with its causes. A time is measured again for these, which may change the verdict. */
benchseg_outcome benchseg_walk_explain(benchseg_commit_walk *walk,
                                       const benchseg_scenario *scenario,
                                       const benchseg_commit *base, const benchseg_commit *commit);

/* Frees the room that a scenario's result takes on the disk. It must not be compared again. */
void benchseg_walk_forget(benchseg_commit_walk *walk, const benchseg_scenario *scenario,
                          const benchseg_commit *commit);

/* While a commit is checked out, all the project's scenarios are measured. From now on, only this
 * one is. */
void benchseg_walk_only(benchseg_commit_walk *walk, const benchseg_scenario *scenario);

/* How many commits have been measured, or tried. */
size_t benchseg_walk_length(const benchseg_commit_walk *walk);

#endif
