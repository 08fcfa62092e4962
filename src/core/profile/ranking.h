/* The rows of a table of costs, in order of size. */
#ifndef BENCHSEG_CORE_PROFILE_RANKING_H
#define BENCHSEG_CORE_PROFILE_RANKING_H

#include "core/profile/costs.h"

typedef struct {
    int64_t size; /* without its sign: in a difference, a saving counts as much as a cost */
    uint32_t row;
} benchseg_rank;

/* Every row, largest first; ties keep their order. The caller frees it. NULL if memory ran out. */
benchseg_rank *benchseg_rank_rows(const benchseg_costs *costs, size_t metric);

#endif
