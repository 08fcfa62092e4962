/* From changes to verdicts. Less is better, and a `threshold` is the least change that matters, in
 * percent. */
#ifndef BENCHSEG_CORE_STATS_VERDICT_H
#define BENCHSEG_CORE_STATS_VERDICT_H

#include "core/stats/inference.h"

/* Nothing falls by more than 100%. So a threshold from here on is a factor, in both directions: 200
 * stands for three times as much, and for a third. */
#define BENCHSEG_LEAST_FACTOR_PERCENT 100

typedef enum {
    BENCHSEG_BETTER,
    BENCHSEG_WORSE,
    BENCHSEG_SAME,
    BENCHSEG_INCONCLUSIVE,
} benchseg_verdict;

extern const char *const benchseg_verdict_names[BENCHSEG_INCONCLUSIVE + 1];

typedef struct {
    benchseg_verdict typical;
    benchseg_verdict mean;
    benchseg_verdict overall;
    bool is_clear; /* a change that gives the overall verdict is clear */
    /* How many times as long an inconclusive measurement should be to end in a verdict, four times
     * in five, if the changes are what they seem. Infinite or NAN when no length would do. */
    double effort_to_settle;
} benchseg_judgement;

benchseg_verdict benchseg_judge(benchseg_change change, double threshold);

/* A user waits for the typical request, and a server pays for the mean. Either can make B worse,
 * and "same" and "better" need both. */
benchseg_judgement benchseg_judge_both(benchseg_change typical, benchseg_change mean,
                                       double threshold);

#endif
