/* Profiles made from profiles. Those that return a bool return false if memory ran out. A profile
 * that one fills starts out zeroed, and the caller destroys it either way. */
#ifndef BENCHSEG_CORE_PROFILE_RESHAPE_H
#define BENCHSEG_CORE_PROFILE_RESHAPE_H

#include "core/profile/flat.h"

#define BENCHSEG_NO_PLACE_NAME "(none)"

/* Makes `name` the root: in place of a nominal one, else above the one there is. */
bool benchseg_profile_add_top(benchseg_profile *profile, const char *name);

/* If their roots differ, gives both a nominal one. */
bool benchseg_profiles_share_root(benchseg_profile *profile, benchseg_profile *other);

/* A nominal root with one child gives way to it. */
void benchseg_profile_drop_nominal_root(benchseg_profile *profile);

/* Each function's self cost as a stack of one frame: all the stacks that a call graph has. */
bool benchseg_profile_of_flat(benchseg_profile *profile, const benchseg_flat *flat);

/* The same costs, with files or binaries in place of functions. */
bool benchseg_profile_by_place(benchseg_profile *grouped, const benchseg_profile *profile,
                               bool by_binary);

/* The stacks read from the leaf up, each to this many frames. */
#define BENCHSEG_MAX_INVERTED_DEPTH 64
bool benchseg_profile_invert(benchseg_profile *inverted, const benchseg_profile *profile);

/* The columns of a difference. Functions are paired as matching.h says. */
enum {
    BENCHSEG_CHANGE_COLUMN,
    BENCHSEG_BEFORE_COLUMN,
};

/* Of their first metrics, root to root. */
bool benchseg_profile_subtract(benchseg_profile *difference, const benchseg_profile *before,
                               const benchseg_profile *after);

#endif
