#include "format/row_table.h"

#include <math.h>

#include "format/grid.h"

void benchseg_row_table(benchseg_text *out, const benchseg_rows *rows)
{
    benchseg_grid grid = {.alignment = "lrrrrrrr"};

    benchseg_grid_cells(&grid, "Name\tCalls\tTotal\tMin\tEach\tMax\t%\tMem");
    for (size_t i = 0; i < rows->count; i++) {
        const benchseg_row *row = &rows->rows[i];
        const benchseg_name *name = &rows->symbols.names[row->symbol];
        double total_us = benchseg_real(row->total.wall_ns) / 1e3;

        benchseg_grid_bytes(&grid, name->bytes, name->length);
        benchseg_grid_number(&grid, benchseg_real(row->calls), 0, "");
        benchseg_grid_number(&grid, total_us, 1, "");
        benchseg_grid_number(&grid, benchseg_real(row->min_wall_ns) / 1e3, 1, "");
        benchseg_grid_number(&grid, row->calls > 0 ? total_us / (double)row->calls : NAN, 1, "");
        benchseg_grid_number(&grid, benchseg_real(row->max_wall_ns) / 1e3, 1, "");
        benchseg_grid_number(&grid, benchseg_percent(row->total.wall_ns, rows->whole.wall_ns), 2,
                             "");
        benchseg_grid_number(&grid, benchseg_real(row->total.memory_bytes), 0, "");
    }
    benchseg_grid_write(&grid, out, "");
    benchseg_grid_destroy(&grid);
}
