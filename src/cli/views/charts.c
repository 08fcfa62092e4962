#include "cli/views/charts.h"

/* More than a screen has room for. Longer series are thinned out evenly. */
enum {
    MAX_POINTS = 2000,
    MAX_PROCESSES = 40,
};

void benchseg_chart_rows(benchseg_page *page, const char *kind, benchseg_unit unit,
                         benchseg_grid *grid)
{
    benchseg_text data = {0};

    benchseg_text_add(&data, "\"rows\":");
    benchseg_grid_write_json(grid, &data);
    benchseg_grid_destroy(grid);
    benchseg_page_chart(page, kind, unit, &data);
}

benchseg_grid benchseg_bars_start(void)
{
    benchseg_grid grid = {.alignment = "lr"};

    benchseg_grid_cells(&grid, "name\tvalue");
    return grid;
}

static void add_points(benchseg_text *data, const double *values, size_t count, bool is_first)
{
    size_t kept = count < MAX_POINTS ? count : MAX_POINTS;

    benchseg_text_add(data, is_first ? "[" : ",[");
    for (size_t i = 0; i < kept; i++) {
        benchseg_text_format(data, "%s%.16g", i ? "," : "",
                             values[kept > 1 ? i * (count - 1) / (kept - 1) : 0]);
    }
    benchseg_text_add(data, "]");
}

static void add_processes(benchseg_text *data, const benchseg_result *result, benchseg_phase phase,
                          benchseg_metric_info metric)
{
    benchseg_series series = benchseg_group_series(&result->phases[phase], metric);
    double highest = 0;

    benchseg_text_format(data, ",\"%s\":{\"processes\":[", benchseg_phase_names[phase]);
    for (size_t i = 0; i < series.processes && i < MAX_PROCESSES; i++) {
        size_t start = benchseg_series_start(&series, i);
        add_points(data, series.values + start, series.ends[i] - start, i == 0);
    }
    for (size_t i = 0; i < series.count; i++) {
        highest = fmax(highest, series.values[i]);
    }
    benchseg_text_format(data, "],\"count\":%zu,\"highest\":%.16g}", series.count, highest);
    benchseg_series_release(&series);
}

void benchseg_chart_series(benchseg_page *page, const benchseg_result *result,
                           benchseg_metric_info metric)
{
    benchseg_text data = {0};

    benchseg_text_format(&data, "\"warmupLength\":%zu,\"steadyLength\":%zu", result->plan.warmup,
                         result->plan.runs);
    add_processes(&data, result, BENCHSEG_PHASE_WARMUP, metric);
    add_processes(&data, result, BENCHSEG_PHASE_STEADY, metric);
    benchseg_page_heading(page, "Requests in order, after the first");
    benchseg_page_chart(page, "series", metric.unit, &data);
}

static void add_sorted(benchseg_text *data, const benchseg_result *result,
                       benchseg_metric_info metric, bool is_first)
{
    benchseg_series series = benchseg_group_series(benchseg_steady_requests(result), metric);

    benchseg_sort(series.values, series.count);
    add_points(data, series.values, series.count, is_first);
    benchseg_series_release(&series);
}

void benchseg_chart_distribution(benchseg_page *page, const benchseg_result *result,
                                 const benchseg_result *other, benchseg_metric_info metric)
{
    benchseg_text data = {0};

    benchseg_text_add(&data, "\"sides\":[");
    add_sorted(&data, result, metric, true);
    if (other) {
        add_sorted(&data, other, metric, false);
    }
    benchseg_text_add(&data, "]");
    benchseg_page_heading(page, benchseg_string("Steady requests by %s", metric.title));
    benchseg_page_chart(page, "distribution", metric.unit, &data);
}
