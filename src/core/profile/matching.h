/* Which function of one profile is which of another, when the code may have been edited, or be
 * another checkout in another folder.
 *
 * Files are paired by their longest common ending, or else by a function that both have. Functions
 * are paired by name within those. A closure's name holds its file and line, so the closures of a
 * file are paired in order instead. What is left is paired by name, and then by name without any
 * hash in it. */
#ifndef BENCHSEG_CORE_PROFILE_MATCHING_H
#define BENCHSEG_CORE_PROFILE_MATCHING_H

#include "core/profile/costs.h"
#include "core/profile/functions.h"

/* For each function of `before`, its number in `after`, or BENCHSEG_NONE. The caller frees it. NULL
 * if memory ran out. `costs`, unless it is NULL, has the self costs before and after. Where
 * closures were added or removed, equal costs tell more than lines do. */
uint32_t *benchseg_match_functions(const benchseg_functions *before,
                                   const benchseg_functions *after,
                                   const benchseg_costs *const *costs);

#endif
