/* The search for the first commit that is worse, among commits of which some cannot be measured. */
#ifndef BENCHSEG_CLI_MODEL_BISECTION_H
#define BENCHSEG_CLI_MODEL_BISECTION_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    BENCHSEG_GOOD_COMMIT,
    BENCHSEG_BAD_COMMIT,
    BENCHSEG_SKIPPED_COMMIT,
} benchseg_commit_test;

typedef struct {
    size_t good, bad; /* any commit between the two was skipped */
} benchseg_bracket;

/* Narrows a bracket as far as it can. `test` gets each commit at most once. */
benchseg_bracket benchseg_bisect(benchseg_bracket bracket,
                                 benchseg_commit_test (*test)(void *context, size_t commit),
                                 void *context);

#endif
