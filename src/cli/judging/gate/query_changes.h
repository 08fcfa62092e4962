/* Pairs each query that a change has reworded with its former self. */
#ifndef BENCHSEG_CLI_JUDGING_GATE_QUERY_CHANGES_H
#define BENCHSEG_CLI_JUDGING_GATE_QUERY_CHANGES_H

#include "cli/model/operation_list.h"

typedef enum {
    BENCHSEG_LOST_NOTHING,
    BENCHSEG_LOST_WHERE,
    BENCHSEG_LOST_LIMIT,
    BENCHSEG_LOST_A_CONDITION,
    BENCHSEG_LOSS_COUNT
} benchseg_loss;

static inline bool benchseg_is_a_clause(benchseg_loss loss)
{
    return loss == BENCHSEG_LOST_WHERE || loss == BENCHSEG_LOST_LIMIT;
}

/* Each of these goes on after "lost". */
extern const char *const benchseg_loss_names[BENCHSEG_LOSS_COUNT];

/* All of it is in the arena. */
typedef struct {
    benchseg_operation before, after; /* as benchseg_shapes_of() gives them */
    benchseg_loss lost;
    const char *effect;  /* goes on after "its query", as "no longer joins tag" does */
    benchseg_list words; /* that only one of the two has */
} benchseg_query_change;

typedef BENCHSEG_VECTOR(benchseg_query_change) benchseg_query_changes;

/* This takes the shapes of each side. A query that runs more often than it did is paired with the
 * likest of those that run less often. */
benchseg_query_changes benchseg_pair_queries(benchseg_operation_list a, benchseg_operation_list b);

/* This finds the change that led to a shape, or gives NULL. */
const benchseg_query_change *benchseg_change_of_query(benchseg_query_changes changes,
                                                      const char *text);

#endif
