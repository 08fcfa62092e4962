#include "cli/views/log_view.h"

#include "cli/model/metrics.h"
#include "cli/storage/log_file.h"
#include "cli/views/charts.h"

enum {
    MAX_BARS = 12
};

static benchseg_grid start_grid(void)
{
    benchseg_grid grid = {.alignment = "lrr"};

    benchseg_grid_cells(&grid, "name\truns\tfailed");
    for (size_t i = 0; i < BENCHSEG_LOG_FIGURE_COUNT; i++) {
        benchseg_grid_column(&grid, benchseg_log_figure_names[i], true);
    }
    return grid;
}

static void start_row(benchseg_grid *grid, const benchseg_log_row *row)
{
    benchseg_grid_bytes(grid, row->name.start, row->name.length);
    benchseg_grid_exact(grid, (double)row->runs);
    benchseg_grid_exact(grid, (double)row->failed);
}

/* Medians and the like cannot be added up. */
static void add_other_rows(benchseg_grid *grid, const benchseg_log_summary *summary, size_t first,
                           benchseg_unit unit)
{
    const char *name = benchseg_string("(%zu other)", summary->rows.count - first);
    benchseg_log_row other = {.name = {name, strlen(name)}};
    double total = 0;

    for (size_t i = first; i < summary->rows.count; i++) {
        const benchseg_log_row *row = &summary->rows.items[i];

        other.runs += row->runs;
        other.failed += row->failed;
        total += isnan(row->figures[BENCHSEG_LOG_TOTAL]) ? 0 : row->figures[BENCHSEG_LOG_TOTAL];
    }
    start_row(grid, &other);
    for (size_t figure = 0; figure < BENCHSEG_LOG_FIGURE_COUNT; figure++) {
        benchseg_grid_quantity(grid, figure == BENCHSEG_LOG_TOTAL ? total : NAN, unit);
    }
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_log_summary *summary = model;
    benchseg_metric_info metric = benchseg_metric_named(summary->metric);
    benchseg_grid grid = start_grid();
    benchseg_grid bars = benchseg_bars_start();

    benchseg_add_text(document, BENCHSEG_STRONG, "%zu runs, by %s", summary->runs, metric.title);
    for (size_t i = 0; i < summary->rows.count && i < document->row_limit; i++) {
        const benchseg_log_row *row = &summary->rows.items[i];

        start_row(&grid, row);
        for (size_t figure = 0; figure < BENCHSEG_LOG_FIGURE_COUNT; figure++) {
            benchseg_grid_quantity(&grid, row->figures[figure], metric.unit);
        }
        if (i < MAX_BARS) {
            benchseg_grid_bytes(&bars, row->name.start, row->name.length);
            benchseg_grid_exact(&bars, row->figures[BENCHSEG_LOG_TOTAL]);
        }
    }
    benchseg_chart_rows(
        document,
        (benchseg_chart){"bars", benchseg_string("Total %s", metric.title), .unit = metric.unit},
        &bars);

    size_t left_out =
        summary->rows.count > document->row_limit ? summary->rows.count - document->row_limit : 0;
    if (left_out > 0) {
        add_other_rows(&grid, summary, document->row_limit, metric.unit);
    }
    benchseg_add_table(document, &grid, left_out);
}

/* One row for each kind and label. */
static benchseg_grid tabulate(const void *model)
{
    const benchseg_log_summary *summary = model;
    benchseg_grid grid = start_grid();

    BENCHSEG_EACH (const benchseg_log_row, row, summary->rows) {
        start_row(&grid, row);
        for (size_t figure = 0; figure < BENCHSEG_LOG_FIGURE_COUNT; figure++) {
            benchseg_grid_exact(&grid, row->figures[figure]);
        }
    }
    return grid;
}

static void export(benchseg_text *out, const void *summary, const char *format)
{
    benchseg_need_json(format);
    benchseg_log_summary_write(out, summary);
}

const benchseg_view benchseg_log_view = {show, tabulate, export};
