/* How much room a budget leaves above what was measured. docs/how-to/accept-a-change.md has the
 * figures. */
#ifndef BENCHSEG_CLI_SCENARIO_BUDGET_ROOM_H
#define BENCHSEG_CLI_SCENARIO_BUDGET_ROOM_H

#include "cli/scenario/project.h"

typedef struct {
    double limit;
    const char *json; /* a number for a count, and else a string with a unit */
} benchseg_written_limit;

/* This rounds a limit up to two digits, in the unit that suits it. */
benchseg_written_limit benchseg_limit_for(const char *metric, double measured);

/* This says whether a budget is neither tight nor far too loose. The limit above always is. */
bool benchseg_budget_suits(benchseg_cost_budget budget, double measured);

#endif
