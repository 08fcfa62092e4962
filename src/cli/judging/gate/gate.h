/* Decides whether what a scenario's verdict has found should stop a change.
 * docs/reference/gate.md has the rules. */
#ifndef BENCHSEG_CLI_JUDGING_GATE_GATE_H
#define BENCHSEG_CLI_JUDGING_GATE_GATE_H

#include "cli/judging/suite.h"

typedef enum {
    BENCHSEG_FOR_A_REVIEWER, /* thresholds are the gate's, and the verdict keeps its own */
    BENCHSEG_FOR_ANY_WORSE,  /* thresholds are the verdict's, and the gate follows that */
} benchseg_gate_kind;

/* This gives an outcome its reasons anew, from its comparisons and its budgets. */
void benchseg_apply_gate(benchseg_outcome *outcome, benchseg_gate_kind kind);

/* This adds only the reasons of its budgets. */
void benchseg_add_broken_budgets(benchseg_outcome *outcome);

/* This gives a note for each threshold whose metric the scenario does not measure. */
benchseg_list benchseg_idle_thresholds(const benchseg_outcome *outcome);

#endif
