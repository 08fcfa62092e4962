/* The changes that fail by their size. docs/reference/gate.md has the limits. */
#ifndef BENCHSEG_CLI_JUDGING_GATE_COST_LIMITS_H
#define BENCHSEG_CLI_JUDGING_GATE_COST_LIMITS_H

#include "cli/judging/comparison.h"
#include "cli/judging/reason.h"

/* This is the usual limit for work, and for memory at the peak. */
#define BENCHSEG_MORE_PERCENT 10

typedef struct {
    benchseg_thresholds thresholds;
    bool follows_verdict; /* a metric that the verdict is of fails for any change that is worse */
    bool is_only_verdict; /* and no other has a limit, unless it has a threshold of its own */
    bool is_strict;       /* a metric that may be beyond its limit fails too */
    bool is_one_of_many;  /* times that are judged, each of which is a chance of a false alarm */
} benchseg_cost_limits;

/* This adds a reason for each metric that has risen by its limit. `part` is the name of a benchmark
 * or a label of jobs, or NULL. It returns whether a count seems to have done so too, but varies
 * too much to tell. */
bool benchseg_add_excesses(benchseg_reasons *reasons, const benchseg_comparison *comparison,
                           const char *part, benchseg_cost_limits limits);

/* This gives words such as "12% more instructions" or "1 more SQL query". */
const char *benchseg_describe_rise(const benchseg_metric_change *compared);

#endif
