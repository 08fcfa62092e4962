/* One request's calls and allocations by function, as --counts keeps them.
 *
 * A developer can change only PHP code. So a built-in's allocations count for the PHP function that
 * called it, and a callback counts as called by that function too. */
#ifndef BENCHSEG_CLI_PROFILES_CALL_COUNTS_H
#define BENCHSEG_CLI_PROFILES_CALL_COUNTS_H

#include "cli/profiles/function_costs.h"
#include "cli/profiles/profile_difference.h"

typedef struct {
    size_t caller, callee; /* among the functions */
    int64_t calls;
    int64_t work; /* those calls, and all calls and allocations beneath them */
} benchseg_counted_call;

typedef struct {
    benchseg_cost_list *functions; /* whose self costs are allocations */
    BENCHSEG_VECTOR(benchseg_counted_call) calls;
} benchseg_call_counts;

/* In the arena, from a trace. If that has no allocations, they are all 0. */
benchseg_call_counts *benchseg_call_counts_of(const benchseg_profile *profile);

/* The functions that are called, call or allocate more or less often, the likeliest culprit first.
 * That is the one that does more in each of its own calls, and not those that it calls more often.
 */
benchseg_function_change_list benchseg_compare_call_counts(const benchseg_call_counts *a,
                                                           const benchseg_call_counts *b);

#endif
