/* B against A: two results, how they differ, and the verdict. All of it is in the arena.
 * docs/reference/formats.md has each member. */
#ifndef BENCHSEG_CLI_JUDGING_COMPARISON_H
#define BENCHSEG_CLI_JUDGING_COMPARISON_H

#include "cli/judging/metric_change.h"
#include "cli/model/result.h"
#include "cli/model/thresholds.h"
#include "cli/profiles/difference/profile_difference.h"

#define BENCHSEG_USUAL_PERCENT 1

typedef struct {
    benchseg_list metrics; /* to judge; if it is empty, the usual ones that both sides have */
    benchseg_thresholds thresholds; /* a metric that has none there has its usual one */
    bool in_turns;                  /* the sides were measured together */
    bool shares_processes;          /* with other scenarios */
} benchseg_comparison_terms;

/* What the verdict rests on; or, from the status on, why there is none. */
typedef enum {
    BENCHSEG_BY_TYPICAL,
    BENCHSEG_BY_MEAN,
    BENCHSEG_BY_TIME,
    BENCHSEG_BY_STATUS,
    BENCHSEG_BY_REDIRECT,
    BENCHSEG_BY_OUTPUT,
    BENCHSEG_BY_PERIOD,
    BENCHSEG_GROUND_COUNT
} benchseg_ground;

typedef enum {
    BENCHSEG_OF_MEDIAN,
    BENCHSEG_OF_MEAN,
} benchseg_compared_request;

typedef struct benchseg_comparison {
    benchseg_list judged;
    const char *metric; /* the one of those that decides, which is among `metrics` */
    const char *label;  /* of the jobs that decide, which `metrics` are about; else NULL */
    BENCHSEG_VECTOR(const struct benchseg_comparison *) labels; /* of all jobs; not saved */
    bool has_counts; /* the functions of both sides are in counts */
    bool in_turns;
    benchseg_ground decided_by;
    benchseg_metric_changes metrics, segments;
    benchseg_metric_change *timing; /* wall time, which a count is checked against; or NULL */

    benchseg_function_change_list *functions; /* the likeliest culprit first; or NULL */
    benchseg_compared_request functions_of;
    benchseg_operation_changes *operations; /* or NULL */
    bool
        is_of_costliest; /* those, and the functions of --counts, are not of the typical requests */

    /* As explanation.h works them out. NULL unless both sides have functions; the second needs
     * stacks. */
    const benchseg_profile_difference *difference;
    benchseg_causes *causes;
    bool has_another_view; /* options ask for the difference in place of `functions` */

    benchseg_findings findings; /* B's */
    benchseg_list warnings;
    benchseg_list caveats; /* those of the warnings that undermine the verdict */
    benchseg_result *a, *b;
} benchseg_comparison;

/* Compares results of requests, or of one label's jobs. It gives the figures alone: caveats.h has
 * what may undermine them, and explanation.h the functions. Fails if a result lacks a metric. */
benchseg_comparison *benchseg_compare_requests(benchseg_result *a, benchseg_result *b,
                                               benchseg_comparison_terms terms);

/* Any metric, or any label, can make B worse, and "better" and "same" need all of them. */
bool benchseg_verdict_prevails(benchseg_verdict verdict, benchseg_verdict other);

/* For one of many times that are judged, each of which is another chance of a false alarm: its
 * change needs more than its 95%. */
void benchseg_withdraw_unless_clear(benchseg_comparison *comparison);

/* Whether instructions decide it, and are not the same. */
bool benchseg_differs_in_instructions(const benchseg_comparison *comparison);

/* NULL if the sides do not both have the metric. */
benchseg_metric_change *benchseg_change_named(const benchseg_comparison *comparison,
                                              const char *name);

/* The request of a side whose operations and calls are compared, or NULL. */
const benchseg_request_details *benchseg_compared_details(const benchseg_comparison *comparison,
                                                          const benchseg_result *side);

/* The change of the metric that decides. NULL only in a comparison that is not whole. */
benchseg_metric_change *benchseg_comparison_outcome(const benchseg_comparison *comparison);

#endif
