#include "format/row_table.h"

#include <math.h>
#include <stdlib.h>

#include "core/profile/flat.h"
#include "core/profile/ranking.h"
#include "format/grid.h"

static benchseg_grid start_table(void)
{
    benchseg_grid grid = {.alignment = "lrrrrrrr"};
    benchseg_grid_cells(&grid, "Name\tCalls\tTotal\tMin\tEach\tMax\t%\tMem");
    return grid;
}

static void add_row(benchseg_grid *grid, const benchseg_row *row, int64_t cost, int64_t whole,
                    bool is_time)
{
    double total = benchseg_real(cost) / (is_time ? 1e3 : 1);

    benchseg_grid_bytes(grid, row->name.bytes, row->name.length);
    benchseg_grid_number(grid, benchseg_real(row->calls), 0, "");
    benchseg_grid_number(grid, total, is_time, "");
    benchseg_grid_number(grid, benchseg_real(row->min_wall_ns) / 1e3, 1, "");
    benchseg_grid_number(grid, row->calls > 0 ? total / (double)row->calls : NAN, 1, "");
    benchseg_grid_number(grid, benchseg_real(row->max_wall_ns) / 1e3, 1, "");
    benchseg_grid_number(grid, benchseg_percent(cost, whole), 2, "");
    benchseg_grid_number(grid, benchseg_real(row->total.memory_bytes), 0, "");
}

void benchseg_row_table(benchseg_text *out, const benchseg_rows *rows)
{
    benchseg_grid grid = start_table();

    for (size_t i = 0; i < rows->count; i++) {
        add_row(&grid, &rows->rows[i], rows->rows[i].total.wall_ns, rows->whole.wall_ns, true);
    }
    benchseg_grid_write(&grid, out, "");
    benchseg_grid_destroy(&grid);
}

static void function_table(benchseg_text *out, const benchseg_flat *flat)
{
    bool is_time = benchseg_metric_unit(flat->metrics->names[0]) == BENCHSEG_NANOSECONDS;
    benchseg_rank *ranking = benchseg_rank_rows(&flat->inclusive, 0);
    benchseg_grid grid = start_table();

    for (size_t i = 0; ranking && i < flat->functions->count; i++) {
        uint32_t function = ranking[i].row;
        if (flat->tallies[function].occurs) {
            benchseg_row row = benchseg_flat_row(flat, function);
            add_row(&grid, &row, *benchseg_costs_row(&flat->inclusive, function), flat->totals[0],
                    is_time);
        }
    }
    out->out_of_memory |= !ranking;
    benchseg_grid_write(&grid, out, "");
    benchseg_grid_destroy(&grid);
    free(ranking);
}

void benchseg_profile_table(benchseg_text *out, const benchseg_profile *profile)
{
    benchseg_flat flat;

    if (benchseg_flat_of_profile(&flat, profile)) {
        function_table(out, &flat);
    } else {
        out->out_of_memory = true;
    }
    benchseg_flat_destroy(&flat);
}
