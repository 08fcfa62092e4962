/* Reasons to doubt a fresh result. Each warning names a likely cause and something to try. */
#ifndef BENCHSEG_CLI_JUDGING_DIAGNOSIS_H
#define BENCHSEG_CLI_JUDGING_DIAGNOSIS_H

#include "cli/model/result.h"

/* What the measurement saw and the result does not hold. */
typedef struct {
    benchseg_warmup warmup;
    const char *notice;      /* what a request wrote to standard error, or NULL */
    double exceeded_seconds; /* the budget, if the least plan did not fit in it; else 0 */
    bool is_compared; /* it took turns with another side, which cancels the machine's noise */
    bool ran_alone;   /* but only process by process, because the sides disturb each other */
} benchseg_observations;

/* Adds to the result's warnings. Fails if its steady requests did not all get the same status:
 * their median would be that of no request at all. */
void benchseg_diagnose(benchseg_result *result, benchseg_observations seen);

/* The same for a result of jobs. Fails if none of its steady jobs succeeded. */
void benchseg_diagnose_jobs(benchseg_result *result);

/* The next step, for a label that leaks. */
const char *benchseg_how_to_find_leak(benchseg_label_leak found);

/* A sentence, if a request's status suggests that it is not the page that is meant. Else NULL. */
const char *benchseg_doubt_of_status(const benchseg_measured_run *run);

/* If a scenario's default had to do without the counter, this says why, and what it cannot see
 * then. Otherwise it is NULL. */
const char *benchseg_why_no_instructions(const benchseg_result *result);

#endif
