/* The costs of a profile by line of source. A line's own cost includes the built-in functions that
 * it calls, as those have no lines. A template's lines are those of its source. */
#ifndef BENCHSEG_CLI_PROFILES_LINE_COSTS_H
#define BENCHSEG_CLI_PROFILES_LINE_COSTS_H

#include "cli/profiles/loaded_profile.h"

typedef struct {
    benchseg_place function;         /* as it is shown; or the engine's work, which has no line */
    benchseg_place place;            /* its line is 0 for a cost that has none */
    const int64_t *self, *inclusive; /* by metric */
} benchseg_line_cost;

typedef BENCHSEG_VECTOR(benchseg_line_cost) benchseg_line_costs;

/* Of a prepared profile that has lines, the costliest first. They are in the arena. */
benchseg_line_costs benchseg_line_costs_of(const benchseg_loaded_profile *loaded);

#endif
