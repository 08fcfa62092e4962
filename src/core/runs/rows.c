#include "core/runs/rows.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

void benchseg_rows_destroy(benchseg_rows *rows)
{
    benchseg_symbols_destroy(&rows->symbols);
    free(rows->rows);
    *rows = (benchseg_rows){0};
}

benchseg_row *benchseg_rows_get(benchseg_rows *rows, const char *name, size_t length)
{
    benchseg_row *grown =
        benchseg_array_reserve(rows->rows, &rows->capacity, rows->count + 1, sizeof *grown);
    if (!grown) {
        return NULL;
    }
    rows->rows = grown;

    benchseg_symbol symbol = benchseg_symbols_intern(&rows->symbols, name, length);
    if (symbol == BENCHSEG_NO_SYMBOL) {
        return NULL;
    }
    if (symbol == rows->count) {
        rows->rows[rows->count++] = (benchseg_row){
            .name = rows->symbols.names[symbol],
            .total = BENCHSEG_NO_ROW_COST,
            .min_wall_ns = BENCHSEG_ABSENT,
            .max_wall_ns = BENCHSEG_ABSENT,
        };
    }
    return &rows->rows[symbol];
}

static int by_wall_time(const void *left, const void *right)
{
    const benchseg_row *a = left;
    const benchseg_row *b = right;
    if (a->total.wall_ns != b->total.wall_ns) {
        return a->total.wall_ns > b->total.wall_ns ? -1 : 1;
    }
    return strcmp(a->name.bytes, b->name.bytes);
}

void benchseg_rows_sort(benchseg_rows *rows)
{
    if (rows->count > 1) {
        qsort(rows->rows, rows->count, sizeof *rows->rows, by_wall_time);
    }
}

void benchseg_row_cost_add(benchseg_row_cost *sum, benchseg_row_cost term)
{
    benchseg_add_present(&sum->wall_ns, term.wall_ns);
    benchseg_add_present(&sum->cpu_ns, term.cpu_ns);
    benchseg_add_present(&sum->memory_bytes, term.memory_bytes);
}

double benchseg_percent(int64_t part, int64_t whole)
{
    return whole == 0 ? NAN : 100 * benchseg_real(part) / benchseg_real(whole);
}
