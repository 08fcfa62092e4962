/* A growing table of costs: a row for each node, function or edge, a column for each metric. */
#ifndef BENCHSEG_CORE_PROFILE_COSTS_H
#define BENCHSEG_CORE_PROFILE_COSTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Set `width`, which is at least 1, in a zeroed struct. */
typedef struct {
    size_t width;
    int64_t *cells; /* owned */
    size_t rows;
    size_t capacity;
} benchseg_costs;

void benchseg_costs_destroy(benchseg_costs *costs);

/* Adds rows of zeros until there are `rows`. Returns false if memory ran out. */
bool benchseg_costs_extend(benchseg_costs *costs, size_t rows);

/* Adds columns of zeros until there are `width`. Returns false if memory ran out. */
bool benchseg_costs_widen(benchseg_costs *costs, size_t width);

/* Leaves one column: the sum of the chosen ones. */
void benchseg_costs_narrow(benchseg_costs *costs, const bool *chosen);

static inline int64_t *benchseg_costs_row(const benchseg_costs *costs, size_t row)
{
    return costs->cells + row * costs->width;
}

static inline void benchseg_costs_add(benchseg_costs *costs, size_t row, const int64_t *terms)
{
    int64_t *sums = benchseg_costs_row(costs, row);
    for (size_t i = 0, width = costs->width; i < width; i++) {
        sums[i] += terms[i];
    }
}

/* The sum of a column. */
int64_t benchseg_costs_total(const benchseg_costs *costs, size_t metric);

/* Whether any cost in a column is negative, as memory that was freed is. */
bool benchseg_costs_go_below_zero(const benchseg_costs *costs, size_t metric);

#endif
