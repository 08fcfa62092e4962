/* Profiles made from profiles. Those that return a bool return false if memory ran out. A profile
 * that one fills starts out zeroed, and the caller destroys it either way. */
#ifndef BENCHSEG_CORE_PROFILE_RESHAPE_H
#define BENCHSEG_CORE_PROFILE_RESHAPE_H

#include "core/profile/flat.h"

/* Makes `name` the root: in place of a nominal one, else above the one there is. */
bool benchseg_profile_add_top(benchseg_profile *profile, const char *name);

/* If their roots differ, gives both a nominal one. */
bool benchseg_profiles_share_root(benchseg_profile *profile, benchseg_profile *other);

/* A nominal root with one child gives way to it. */
void benchseg_profile_drop_nominal_root(benchseg_profile *profile);

/* Each function's self cost as a stack of one frame: all the stacks that a call graph has. */
bool benchseg_profile_of_flat(benchseg_profile *profile, const benchseg_flat *flat);

/* The same costs under other functions, which `replaced` has already. `replacements` has one for
 * each function of `profile`, or BENCHSEG_NONE to count it as a part of its caller. The root needs
 * one. */
bool benchseg_profile_replace(benchseg_profile *replaced, const benchseg_profile *profile,
                              const uint32_t *replacements);

/* The same with groups of functions, beneath a nominal root. A call within a group is no frame. */
bool benchseg_profile_group(benchseg_profile *grouped, const benchseg_profile *profile,
                            const uint32_t *groups);

/* Without the children of the root that have this name, and all beneath them. */
bool benchseg_profile_drop_branch(benchseg_profile *profile, const char *name);

/* Makes a metric the first, in exchange for the one that was. */
void benchseg_profile_lead_with(benchseg_profile *profile, size_t metric);

/* Multiplies all costs and calls. Each is rounded so that its total is right. */
void benchseg_profile_scale(benchseg_profile *profile, double factor);

/* The stacks read from the leaf up, each to this many frames. */
#define BENCHSEG_MAX_INVERTED_DEPTH 64
bool benchseg_profile_invert(benchseg_profile *inverted, const benchseg_profile *profile);

/* The columns of a difference. */
enum {
    BENCHSEG_CHANGE_COLUMN,
    BENCHSEG_BEFORE_COLUMN,
};

/* Of their first metrics, root to root. `partners` pairs the functions, as matching.h gives it.
 * `places` gets, for each node of `before` and then of `after`, its node in the difference. */
bool benchseg_profile_subtract(benchseg_profile *difference, const benchseg_profile *before,
                               const benchseg_profile *after, const uint32_t *partners,
                               uint32_t *places);

#endif
