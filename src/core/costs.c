#include "core/costs.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"

void benchseg_costs_destroy(benchseg_costs *costs)
{
    free(costs->cells);
    *costs = (benchseg_costs){0};
}

bool benchseg_costs_extend(benchseg_costs *costs, size_t rows)
{
    size_t row_size = costs->width * sizeof *costs->cells;
    if (rows <= costs->rows) {
        return true;
    }
    int64_t *cells = benchseg_array_reserve(costs->cells, &costs->capacity, rows, row_size);
    if (!cells) {
        return false;
    }
    costs->cells = cells;
    memset(benchseg_costs_row(costs, costs->rows), 0, (rows - costs->rows) * row_size);
    costs->rows = rows;
    return true;
}

int64_t benchseg_costs_total(const benchseg_costs *costs, size_t metric)
{
    int64_t total = 0;
    for (size_t row = 0; row < costs->rows; row++) {
        total += benchseg_costs_row(costs, row)[metric];
    }
    return total;
}

bool benchseg_costs_go_below_zero(const benchseg_costs *costs, size_t metric)
{
    for (size_t row = 0; row < costs->rows; row++) {
        if (benchseg_costs_row(costs, row)[metric] < 0) {
            return true;
        }
    }
    return false;
}
