/* A project that a command works on: its scenarios with their options, its repository, and its
 * checkouts. All of it is in the arena. */
#ifndef BENCHSEG_CLI_SCHEDULER_OPEN_PROJECT_H
#define BENCHSEG_CLI_SCHEDULER_OPEN_PROJECT_H

#include "cli/checkout/checkouts.h"

typedef struct {
    benchseg_project file; /* with only the scenarios that were asked for */
    size_t jobs;           /* scenarios to measure at a time, or 0 for one on each core */
    benchseg_repository repository;
    benchseg_checkouts *checkouts; /* NULL until they are opened */
    bool is_from_options;          /* its one scenario is that of a command line */
    bool is_in_place;              /* it gets no checkouts */
    bool copies_ignored_files;     /* into its checkouts */
} benchseg_open_project;

/* Opens the nearest benchseg.json, with the scenarios that match the `names`, or all for none. */
benchseg_open_project *benchseg_open_project_file(const benchseg_options *options,
                                                  benchseg_list names);

/* Opens one that has been read already. */
benchseg_open_project *benchseg_open_project_of(const benchseg_options *options,
                                                benchseg_project file);

/* Opens a project around the one scenario of a command line, whose paths are from the current
 * folder. Without --setup and --copy, any benchseg.json says how a checkout is built. Without
 * --against, it is measured in place. */
benchseg_open_project *benchseg_open_project_around(benchseg_scenario scenario);

bool benchseg_has_a_command(const benchseg_open_project *project);

/* A command needs nothing else in its project file. If that does not say how a checkout is made, it
 * gets what git ignores, and its own packages if the commit `base` locks others. */
void benchseg_use_usual_recipe(benchseg_open_project *project, const char *base);

/* Gets ready to make checkouts. If none will be of a commit, and the project does not say what they
 * need, they get the files that git ignores too. */
void benchseg_open_checkouts(benchseg_open_project *project, bool has_commits);

/* What may explain a failure in a checkout, as a further line of its message; or "". */
const char *benchseg_checkout_hint(const benchseg_open_project *project, const char *failure);

#endif
