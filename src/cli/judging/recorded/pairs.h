/* Each test and route of a command beside its former self, and what the gate holds against it. All
 * of it is in the arena. docs/reference/recordings.md has the rules. */
#ifndef BENCHSEG_CLI_JUDGING_RECORDED_PAIRS_H
#define BENCHSEG_CLI_JUDGING_RECORDED_PAIRS_H

#include "cli/judging/suite.h"
#include "cli/model/recording.h"

/* All but the first are why a test or a route is not compared. */
typedef enum {
    BENCHSEG_COMPARED,
    BENCHSEG_NEW,
    BENCHSEG_REMOVED,
    BENCHSEG_EDITED,
    BENCHSEG_NOT_RUN,
    BENCHSEG_FAILING,
    BENCHSEG_WITHOUT_BASE, /* nothing is compared */
    BENCHSEG_STANDING_COUNT
} benchseg_standing;

extern const char *const benchseg_standing_names[BENCHSEG_STANDING_COUNT];

typedef struct {
    const benchseg_recording *recordings[2]; /* the first may be NULL */
    const benchseg_recorded *sides[2];       /* one of them may be NULL */
    benchseg_standing standing;
    benchseg_verdict verdict;
    benchseg_outcome *failure; /* NULL unless the gate has reasons against it */
    bool would_fail;           /* but for being edited; so its former self is worth a run */
} benchseg_recorded_pair;

typedef struct benchseg_recorded_pairs {
    const benchseg_scenario *scenario;
    const benchseg_recording *recordings[2];
    BENCHSEG_VECTOR(benchseg_recorded_pair) all;
    bool has_more_calls_in_total;    /* by the gate's limit, in all that are compared */
    benchseg_shared_findings shared; /* B's, of which those are new that no test of A has */
} benchseg_recorded_pairs;

/* This pairs them, and applies the gate to each. `a` may be NULL. */
benchseg_recorded_pairs *benchseg_pair_recordings(const benchseg_scenario *scenario,
                                                  const benchseg_recording *a,
                                                  const benchseg_recording *b);

/* This does the same for one name in two other recordings. */
benchseg_recorded_pair benchseg_pair_again(const benchseg_recorded_pairs *pairs, const char *name,
                                           benchseg_recording *const *recordings);

/* This makes a pair's outcome anew, with its reasons only if it has failed. */
benchseg_outcome benchseg_outcome_of_pair(const benchseg_recorded_pairs *pairs,
                                          const benchseg_recorded_pair *pair);

/* This compares a pair that can be compared, by function too if both sides have a trace. */
benchseg_comparison *benchseg_traced_comparison(const benchseg_recorded_pairs *pairs,
                                                const benchseg_recorded_pair *pair);

/* This says whether the gate would fail a test of so many calls for so many more. */
bool benchseg_are_too_many_calls(const benchseg_recorded_pairs *pairs, double calls, double more);

static inline const benchseg_recorded *benchseg_either_side(const benchseg_recorded_pair *pair)
{
    return pair->sides[pair->sides[1] != NULL];
}

/* This gives how often the typical run of a test or a route has an operation. */
int64_t benchseg_calls_of_operation(const benchseg_recorded *item, const char *text);

/* This gives B's median of a figure less A's. */
static inline double benchseg_rise_in_pair(const benchseg_recorded_pair *pair, int figure)
{
    return benchseg_recorded_figure(pair->sides[1], figure) -
           benchseg_recorded_figure(pair->sides[0], figure);
}

#endif
