#include "core/profile/costs.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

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

bool benchseg_costs_widen(benchseg_costs *costs, size_t width)
{
    benchseg_costs wider = {.width = width};
    if (width == costs->width) {
        return true;
    }
    if (!benchseg_costs_extend(&wider, costs->rows)) {
        return false;
    }
    for (size_t row = 0; row < costs->rows; row++) {
        memcpy(benchseg_costs_row(&wider, row), benchseg_costs_row(costs, row),
               costs->width * sizeof *costs->cells);
    }
    free(costs->cells);
    *costs = wider;
    return true;
}

void benchseg_costs_narrow(benchseg_costs *costs, const bool *chosen)
{
    for (size_t row = 0; row < costs->rows; row++) {
        int64_t sum = 0;
        for (size_t i = 0; i < costs->width; i++) {
            sum += chosen[i] ? benchseg_costs_row(costs, row)[i] : 0;
        }
        costs->cells[row] = sum;
    }
    costs->width = 1;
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
