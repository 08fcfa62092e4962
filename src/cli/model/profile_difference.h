/* What changed from one prepared profile to another. */
#ifndef BENCHSEG_CLI_MODEL_PROFILE_DIFFERENCE_H
#define BENCHSEG_CLI_MODEL_PROFILE_DIFFERENCE_H

#include "cli/model/loaded_profile.h"
#include "core/profile/changes.h"

typedef struct {
    const benchseg_loaded_profile *before, *after;
    const char *metric;
    benchseg_function_change *changes; /* largest first */
    size_t count;
    size_t changed; /* how many of them are not 0 */
    benchseg_profile
        stacks; /* as core/profile/reshape.h makes it; empty unless both sides have them */
} benchseg_profile_difference;

/* In the arena. Fails if they do not measure the same. It may give both a nominal root. */
benchseg_profile_difference *benchseg_profile_difference_of(benchseg_loaded_profile *before,
                                                            benchseg_loaded_profile *after);

#endif
