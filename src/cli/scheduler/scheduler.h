/* Decides when each scenario of a project is measured, and beside which others. Each is measured in
 * a fork of the command, so that one which fails leaves the others alone. */
#ifndef BENCHSEG_CLI_SCHEDULER_SCHEDULER_H
#define BENCHSEG_CLI_SCHEDULER_SCHEDULER_H

#include "cli/judging/suite.h"
#include "cli/scheduler/open_project.h"
#include "cli/scheduler/scenario_targets.h"

typedef struct benchseg_measurement {
    const benchseg_scenario *scenario;
    benchseg_method method; /* another than the scenario's is for a budget */
    benchseg_sides sides;
    bool wants_functions; /* of time or of instructions, even with nothing to explain */
    bool is_first_look;   /* of `check`, which measures a scenario again if it is in doubt */
    bool is_brief;        /* no time is judged */
    benchseg_plan plan;   /* to follow, if it has runs, whatever the clock and the options say */
    bool leaves_file;     /* for one side: `result_path` stands in for `result` */
    double size;          /* 0 for the scenario's largest, or else the project's usual one */
    bool is_for_growth;   /* it needs its functions, whatever else is to be explained */
    const struct benchseg_measurement *smaller; /* one for each other size: see sizes.h */

    /* Afterwards. There is a result unless there is an error. */
    const char *error;
    benchseg_result *base, *result; /* no base for one side, or for a page that the base lacks */
    const char *result_path;        /* for benchseg_take_result() */
    benchseg_list notes;
    bool ran_beside_others, shares_processes;
} benchseg_measurement;

/* Counts are measured side by side where that is safe, and in a first look one after another in the
 * same processes. One that fails there is measured again alone. One that may write comes after
 * those that only read, and the next gets fresh checkouts. So does each size of the data, if the
 * project has a seed. A command is left to command_run.h. */
void benchseg_schedule(benchseg_open_project *project, benchseg_measurement *all, size_t count);

/* This gets the checkouts of one measurement ready as benchseg_schedule() does, for a caller that
 * measures by itself. It returns the sides at their size. */
benchseg_sides benchseg_get_ready(const benchseg_open_project *project,
                                  benchseg_measurement measurement);

/* Reads a result that was left in a file. The file stays. */
benchseg_result *benchseg_take_result(const char *path);

#endif
