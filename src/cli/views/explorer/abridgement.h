/* As much of a profile as a page has room for. What is smallest, in all metrics together, is added
 * up as "other", so the totals stay exact, and so do the figures of each function that is kept. */
#ifndef BENCHSEG_CLI_VIEWS_EXPLORER_ABRIDGEMENT_H
#define BENCHSEG_CLI_VIEWS_EXPLORER_ABRIDGEMENT_H

#include "cli/support/arena.h"
#include "core/graph/graph.h"
#include "core/profile/flat.h"

typedef struct {
    /* For each row, its function in the flat view. A last row of BENCHSEG_NONE has all the rest. */
    BENCHSEG_VECTOR(uint32_t) functions;
    uint32_t *rows;                 /* by function: its row, or `other` */
    uint32_t other;                 /* the number after the last row */
    benchseg_costs self, inclusive; /* by row; the rest has no inclusive cost */

    /* These two have no functions, but the numbers of rows, or `other`. */
    benchseg_profile stacks;
    benchseg_graph calls;
} benchseg_abridgement;

/* In the arena. `stacks` and `calls` number their functions as `flat` does. Either may be NULL, and
 * its abridgement is then empty. `room` is the page's. */
benchseg_abridgement *benchseg_abridge(const benchseg_flat *flat, const benchseg_profile *stacks,
                                       const benchseg_graph *calls, size_t room);

/* For each row of a table of one column, whether it is among the `count` largest. Of those that are
 * equal, the first win. The answer is in the arena. It destroys the table. */
bool *benchseg_choose_largest(benchseg_costs *sizes, size_t count);

#endif
