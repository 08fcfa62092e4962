#include "cli/views/charts.h"

#include "cli/views/explorer/columns.h"
#include "cli/views/plot.h"

/* More than a screen has room for. Longer series are thinned out evenly. */
enum {
    MAX_POINTS = 2000,
    MAX_PROCESSES = 40,
};

void benchseg_chart_rows(benchseg_document *document, benchseg_chart chart, benchseg_grid *grid)
{
    benchseg_data_json(&chart.data, "rows", "");
    benchseg_grid_write_json(grid, &chart.data);
    benchseg_grid_destroy(grid);
    benchseg_add_chart(document, chart);
}

void benchseg_chart_name_sides(benchseg_chart *chart, benchseg_side_names names)
{
    benchseg_data_json(&chart->data, "names", "[");
    for (int side = 0; side < 2; side++) {
        benchseg_data_json(&chart->data, NULL, "{");
        benchseg_data_name(&chart->data, "text", (side ? names.b : names.a).text);
        benchseg_data_name(&chart->data, "column", (side ? names.b : names.a).column);
        benchseg_data_close(&chart->data, "}");
    }
    benchseg_data_close(&chart->data, "]");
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

/* These are the values beyond which a result's summary counts a request as an outlier. */
static void add_fences(benchseg_text *data, const double *sorted, size_t count)
{
    benchseg_fences fences = benchseg_fences_of(sorted, count);

    benchseg_text_format(data, "[%.17g,%.17g]", fences.low, fences.high);
}

/* The steady requests' count of outliers, and their fences. */
static void add_outliers(benchseg_text *data, const benchseg_result *result,
                         benchseg_metric_info metric)
{
    const benchseg_run_group *steady = benchseg_steady_requests(result);
    benchseg_series series = benchseg_group_series(steady, metric);

    benchseg_sort(series.values, series.count);
    benchseg_text_format(
        data, "{\"count\":%zu,\"fences\":", benchseg_group_summary(steady, metric.name).outliers);
    add_fences(data, series.values, series.count);
    benchseg_text_add(data, "}");
    benchseg_series_release(&series);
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

/* Appends, for each place in a process, the median over the processes. Returns how many. */
static size_t add_typical_process(double *typical, const benchseg_series *series)
{
    size_t length = series->processes ? series->ends[0] : 0;
    double *column = benchseg_allocate(series->processes, sizeof *column);

    if (length * series->processes != series->count) {
        length = 0;
    }
    for (size_t i = 0; i < length; i++) {
        for (size_t process = 0; process < series->processes; process++) {
            column[process] = series->values[process * length + i];
        }
        typical[i] = benchseg_summarize(column, series->processes).median;
    }
    return length;
}

static void sketch_series(benchseg_text *sketch, const benchseg_result *result,
                          benchseg_metric_info metric)
{
    benchseg_series warmup = benchseg_group_series(&result->phases[BENCHSEG_PHASE_WARMUP], metric);
    benchseg_series steady = benchseg_group_series(benchseg_steady_requests(result), metric);
    double *typical = benchseg_allocate(warmup.count + steady.count, sizeof *typical);
    size_t marked = add_typical_process(typical, &warmup);
    size_t length = marked + add_typical_process(typical + marked, &steady);

    if (length > marked) {
        benchseg_text_format(sketch, "%s after the first request, as the median of the processes\n",
                             metric.title);
        benchseg_plot_series(sketch, typical, length, marked, metric.unit);
    }
}

void benchseg_chart_series(benchseg_document *document, const benchseg_result *result,
                           benchseg_metric_info metric)
{
    benchseg_chart chart = {"series", "Requests in order, after the first", .unit = metric.unit};

    benchseg_text_format(&chart.data, "\"warmupLength\":%zu,\"steadyLength\":%zu",
                         result->plan.warmup, result->plan.runs);
    add_processes(&chart.data, result, BENCHSEG_PHASE_WARMUP, metric);
    add_processes(&chart.data, result, BENCHSEG_PHASE_STEADY, metric);
    benchseg_text_add(&chart.data, ",\"outliers\":");
    add_outliers(&chart.data, result, metric);
    if (!benchseg_result_has_counts(result)) {
        sketch_series(&chart.sketch, result, metric);
    }
    benchseg_add_chart(document, chart);
}

void benchseg_chart_distribution(benchseg_document *document, const benchseg_result *result,
                                 const benchseg_result *other, benchseg_metric_info metric)
{
    benchseg_chart chart = {"distribution", benchseg_string("Steady requests by %s", metric.title),
                            .unit = metric.unit};

    if (other) {
        benchseg_chart_name_sides(&chart, benchseg_names_of(result, other));
    }
    benchseg_data_json(&chart.data, "sides", "[");
    for (int side = 0; side < (other ? 2 : 1); side++) {
        benchseg_series series =
            benchseg_group_series(benchseg_steady_requests(side ? other : result), metric);

        benchseg_sort(series.values, series.count);
        add_points(&chart.data, series.values, series.count, side == 0);
        if (!other && !benchseg_result_has_counts(result)) {
            benchseg_text_format(&chart.sketch, "steady requests by %s\n", metric.title);
            benchseg_plot_histogram(&chart.sketch, series.values, series.count, metric.unit);
        }
        benchseg_series_release(&series);
    }
    benchseg_text_add(&chart.data, "],\"outliers\":[");
    add_outliers(&chart.data, result, metric);
    if (other) {
        benchseg_text_add(&chart.data, ",");
        add_outliers(&chart.data, other, metric);
    }
    benchseg_text_add(&chart.data, "]");
    benchseg_add_chart(document, chart);
}
