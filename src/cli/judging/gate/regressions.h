/* The changes that fail by their kind, whatever they cost on the data at hand: a query in a loop, a
 * lost index and the like. docs/reference/gate.md has each rule. */
#ifndef BENCHSEG_CLI_JUDGING_GATE_REGRESSIONS_H
#define BENCHSEG_CLI_JUDGING_GATE_REGRESSIONS_H

#include "cli/judging/comparison.h"
#include "cli/judging/gate/query_changes.h"
#include "cli/judging/reason.h"
#include "cli/scenario/options.h"

/* One query that became a loop of five is the least that counts. */
#define BENCHSEG_MORE_CALLS 4

/* Whether one more operation of a kind fails. */
static inline bool benchseg_one_is_too_many(benchseg_operation_kind kind)
{
    return kind == BENCHSEG_SLEEP || kind == BENCHSEG_PROCESS || kind == BENCHSEG_HTTP;
}

/* This gives the shapes in the request of a side that a comparison compares; there may be none. */
benchseg_operation_list benchseg_compared_shapes(const benchseg_comparison *comparison,
                                                 const benchseg_result *side);

/* This pairs the queries among them. */
benchseg_query_changes benchseg_changed_queries(const benchseg_comparison *comparison);

/* This adds a reason for each, the gravest first. */
void benchseg_add_regressions(benchseg_reasons *reasons, const benchseg_comparison *comparison,
                              const benchseg_options *options);

#endif
