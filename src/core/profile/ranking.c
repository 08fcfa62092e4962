#include "core/profile/ranking.h"

#include <stdlib.h>

static int largest_first(const void *left, const void *right)
{
    const benchseg_rank *a = left;
    const benchseg_rank *b = right;
    if (a->size != b->size) {
        return a->size > b->size ? -1 : 1;
    }
    return (a->row > b->row) - (a->row < b->row);
}

benchseg_rank *benchseg_rank_rows(const benchseg_costs *costs, size_t metric)
{
    benchseg_rank *ranking = calloc(costs->rows + 1, sizeof *ranking);
    if (ranking) {
        for (uint32_t row = 0; row < costs->rows; row++) {
            ranking[row] = (benchseg_rank){llabs(benchseg_costs_row(costs, row)[metric]), row};
        }
        qsort(ranking, costs->rows, sizeof *ranking, largest_first);
    }
    return ranking;
}
