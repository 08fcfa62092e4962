#include "format/text/row_table.h"

#include "format/text/cost_table.h"

static const benchseg_column columns[] = {
    {"Name", .shows = BENCHSEG_NAME_COLUMN},         {"Calls", .shows = BENCHSEG_CALLS_COLUMN},
    {"Total", .shows = BENCHSEG_INCLUSIVE_COLUMN},   {"Min", .shows = BENCHSEG_MIN_COLUMN},
    {"Each", .shows = BENCHSEG_EACH_COLUMN},         {"Max", .shows = BENCHSEG_MAX_COLUMN},
    {"%", .shows = BENCHSEG_INCLUSIVE_SHARE_COLUMN}, {"Mem", .shows = BENCHSEG_MEMORY_COLUMN},
};

static benchseg_cost_table start_table(benchseg_unit unit, int64_t whole)
{
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_XHPROF_NOTATION,
                                 .unit = unit, .whole = benchseg_real(whole)};

    benchseg_table_start(&table);
    return table;
}

static void finish_table(benchseg_text *out, benchseg_cost_table *table)
{
    benchseg_grid_write(&table->grid, out, "");
    benchseg_grid_destroy(&table->grid);
}

void benchseg_row_table(benchseg_text *out, const benchseg_rows *rows)
{
    benchseg_cost_table table = start_table(BENCHSEG_NANOSECONDS, rows->whole.wall_ns);

    for (size_t i = 0; i < rows->count; i++) {
        benchseg_table_add(&table,
                           &(benchseg_table_row){.call_totals = rows->rows[i],
                                                 .inclusive = &rows->rows[i].total.wall_ns});
    }
    finish_table(out, &table);
}

void benchseg_profile_table(benchseg_text *out, const benchseg_profile *profile)
{
    benchseg_flat flat;

    if (benchseg_flat_of_profile(&flat, profile)) {
        benchseg_cost_table table =
            start_table(benchseg_metric_unit(flat.metrics->names[0]), flat.totals[0]);

        benchseg_table_add_functions(&table, &flat, false);
        finish_table(out, &table);
    } else {
        out->out_of_memory = true;
    }
    benchseg_flat_destroy(&flat);
}
