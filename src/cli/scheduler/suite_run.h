/* From a project's scenarios to their outcomes: what is measured again, and in which other ways.
 * The rules are in judging/suite.h. */
#ifndef BENCHSEG_CLI_SCHEDULER_SUITE_RUN_H
#define BENCHSEG_CLI_SCHEDULER_SUITE_RUN_H

#include "cli/judging/gate/gate.h"
#include "cli/scheduler/scheduler.h"

/* The outcome has neither budgets nor causes. The base may have been put in from another
 * measurement. */
benchseg_outcome benchseg_judge_measurement(const benchseg_measurement *measurement);

/* Gives an outcome the causes that its results can show. */
void benchseg_explain_outcome(benchseg_outcome *outcome);

/* This gives the outcome of a command its reasons, each with its suspects. */
void benchseg_conclude_pairs(benchseg_outcome *outcome, const benchseg_suite *suite);

/* Measures the scenarios against their budgets, and against the commit `base` unless it is NULL. */
benchseg_suite benchseg_run_suite(benchseg_open_project *project, const char *base,
                                  benchseg_gate_kind gate);

#endif
