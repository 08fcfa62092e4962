/* The one way to measure. Every command that measures puts a scenario and its sides in here. */
#ifndef BENCHSEG_CLI_SCHEDULER_MEASURE_SCENARIO_H
#define BENCHSEG_CLI_SCHEDULER_MEASURE_SCENARIO_H

#include "cli/model/result.h"
#include "cli/scheduler/scenario_targets.h"

/* Gives a result for each side, with its functions, and closes the workspace. Returns what should
 * be said about the scenario. */
benchseg_list benchseg_measure_scenario(const benchseg_scenario *scenario, benchseg_sides sides,
                                        benchseg_result **results);

/* This is the same for the first pass of `check`, in a fork. It is brief, and leaves the workspace
 * open, with processes in it for the fork's next scenario. It may keep `cores` busy. */
benchseg_list benchseg_take_first_look(const benchseg_scenario *scenario, benchseg_sides sides,
                                       size_t cores, benchseg_result **results);

#endif
