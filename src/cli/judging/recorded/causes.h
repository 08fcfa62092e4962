/* The outcome of a command as a whole, from those of its tests and routes. */
#ifndef BENCHSEG_CLI_JUDGING_RECORDED_CAUSES_H
#define BENCHSEG_CLI_JUDGING_RECORDED_CAUSES_H

#include "cli/judging/recorded/pairs.h"

/* This names the failed tests and routes that are worth tracing: one for each operation that is
 * held against any, and those whose calls have risen most. */
benchseg_list benchseg_worth_tracing(const benchseg_recorded_pairs *pairs);

/* This gives the outcome one reason for each cause, however many it hits, and holds each test and
 * route against the budgets. The pairs that have failed should have their suspects by now. */
void benchseg_sum_up_pairs(benchseg_outcome *outcome);

/* This finds the outcome that one of those reasons is from; or NULL for a budget's. */
const benchseg_outcome *benchseg_outcome_behind(const benchseg_outcome *whole,
                                                const benchseg_reason *reason);

#endif
