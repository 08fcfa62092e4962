#include "cli/views/result_view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/model/result.h"
#include "cli/views/charts.h"
#include "cli/views/function_view.h"
#include "cli/views/plot.h"

#define EXACT "exact"
#define TELLING_MEAN 10 /* times its metric's threshold above the median */

static const char *const phase_titles[BENCHSEG_PHASE_COUNT] = {
    [BENCHSEG_PHASE_STARTUP] = "startup",   [BENCHSEG_PHASE_FIRST] = "first request",
    [BENCHSEG_PHASE_WARMUP] = "warm-up",    [BENCHSEG_PHASE_STEADY] = "steady requests",
    [BENCHSEG_PHASE_SHUTDOWN] = "shutdown",
};

static const char *on_or_off(const json_t *environment, const char *key)
{
    return json_is_true(json_object_get(environment, key)) ? "on" : "off";
}

const char *benchseg_describe_php(const json_t *result)
{
    const json_t *environment = json_object_get(result, "environment");
    return benchseg_string("PHP %s (%s), OPcache %s, JIT %s%s",
                           benchseg_json_string_at(environment, "php"),
                           benchseg_json_string_at(environment, "sapi"),
                           on_or_off(environment, "opcache"), on_or_off(environment, "jit"),
                           benchseg_result_has_frames(result)   ? ", under Callgrind with frames"
                           : benchseg_result_is_counted(result) ? ", under Callgrind"
                                                                : "");
}

const char *benchseg_describe_turned_off(const json_t *environment)
{
    const char *names = benchseg_json_join(json_object_get(environment, "turned_off"), ", ");
    return *names ? benchseg_string("Turned off for this measurement: %s. A -d for it keeps it on.",
                                    names)
                  : NULL;
}

const char *benchseg_describe_plan(const json_t *result)
{
    const json_t *plan = json_object_get(result, "plan");
    double processes = benchseg_json_real_at(plan, "processes");
    return benchseg_string("%.0f process%s with a first request, %.0f to warm up and %.0f steady",
                           processes, processes == 1 ? "" : "es, each",
                           benchseg_json_real_at(plan, "warmup"),
                           benchseg_json_real_at(plan, "runs"));
}

static void add_figure(benchseg_grid *grid, const json_t *summary, const char *key,
                       benchseg_unit unit)
{
    benchseg_grid_add(grid, benchseg_quantity(benchseg_json_real_at(summary, key), unit));
}

static const char *interval_of(const json_t *summary, benchseg_unit unit)
{
    double low = benchseg_json_real_at(summary, "ci_low");
    double high = benchseg_json_real_at(summary, "ci_high");
    const char *from = benchseg_quantity(low, unit);
    const char *to = benchseg_quantity(high, unit);

    if (unit != BENCHSEG_NANOSECONDS &&
        (low == high || benchseg_json_real_at(summary, "stddev") == 0)) {
        return EXACT;
    }
    if (isnan(low)) {
        return "-";
    }
    return strcmp(from, to) == 0
               ? benchseg_string("±%s", benchseg_quantity(ceil((high - low) / 2), unit))
               : benchseg_string("%s to %s", from, to);
}

static void show_phases(benchseg_page *page, const json_t *result)
{
    bool is_counted = benchseg_result_is_counted(result);
    const char *const columns[] = {benchseg_result_main_metric(result), "peak_memory_bytes",
                                   "cpu_ns"};
    size_t column_count = is_counted ? 2 : 3;
    benchseg_grid grid = {.alignment = is_counted ? "lrrr" : "lrrrr"};
    json_t *bars = json_array();

    benchseg_grid_cells(&grid, "median of\truns");
    for (size_t column = 0; column < column_count; column++) {
        benchseg_grid_add(&grid, benchseg_metric_named(columns[column]).title);
    }
    for (int phase = 0; phase < BENCHSEG_PHASE_COUNT; phase++) {
        const json_t *summaries =
            json_object_get(json_object_get(result, "phases"), benchseg_phase_names[phase]);
        if (!json_object_get(summaries, columns[0])) {
            continue;
        }
        benchseg_json_append(
            bars, json_pack("[sO]", phase_titles[phase],
                            json_object_get(json_object_get(summaries, columns[0]), "median")));
        benchseg_grid_add(&grid, phase_titles[phase]);
        add_figure(&grid, json_object_get(summaries, columns[0]), "count", BENCHSEG_COUNT);
        for (size_t column = 0; column < column_count; column++) {
            add_figure(&grid, json_object_get(summaries, columns[column]), "median",
                       benchseg_metric_named(columns[column]).unit);
        }
    }
    benchseg_page_heading(page, "Phases");
    benchseg_page_chart(page, "bars", benchseg_metric_named(columns[0]).unit,
                        json_pack("{so}", "rows", bars));
    benchseg_page_table(page, &grid);
}

static benchseg_grid statistics_grid(const char *first_heading)
{
    benchseg_grid grid = {.alignment = "lrrrrrrrr"};
    benchseg_grid_add(&grid, first_heading);
    benchseg_grid_cells(&grid, "median\t95% interval\tmin\tmean\tdeviation\tp90\tp99\toutliers");
    return grid;
}

static void add_statistics(benchseg_grid *grid, const char *name, const json_t *summary,
                           benchseg_unit unit)
{
    static const char *const keys[] = {"min", "mean", "stddev", "p90", "p99"};

    benchseg_grid_add(grid, name);
    add_figure(grid, summary, "median", unit);
    benchseg_grid_add(grid, interval_of(summary, unit));
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        add_figure(grid, summary, keys[i], unit);
    }
    add_figure(grid, summary, "outliers", BENCHSEG_COUNT);
}

static void show_steady_requests(benchseg_page *page, const json_t *result)
{
    benchseg_grid grid = statistics_grid("steady");
    const char *name;
    const json_t *summary;

    json_object_foreach (json_object_get(result, "summary"), name, summary) {
        benchseg_metric_info metric = benchseg_metric_named(name);
        if (metric.is_prominent) {
            add_statistics(&grid, metric.title, summary, metric.unit);
        }
    }
    benchseg_page_table(page, &grid);
}

static void show_segments(benchseg_page *page, const json_t *result, benchseg_metric_info metric)
{
    json_t *segments = json_object_get(result, "segments");
    const char *label;
    const json_t *summaries;

    if (json_object_size(segments) == 0) {
        return;
    }
    benchseg_grid grid = statistics_grid(benchseg_string("%s by segment", metric.title));
    json_object_foreach (segments, label, summaries) {
        add_statistics(&grid, label, json_object_get(summaries, metric.name), metric.unit);
    }
    benchseg_page_table(page, &grid);
}

/* Appends, for each place in a process, the median over the processes. Returns how many. */
static size_t add_typical_process(double *typical, const benchseg_series *series)
{
    size_t length = series->processes ? series->ends[0] : 0;
    double *column = benchseg_doubles(series->processes);

    if (length * series->processes != series->count) {
        length = 0;
    }
    for (size_t i = 0; i < length; i++) {
        for (size_t process = 0; process < series->processes; process++) {
            column[process] = series->values[process * length + i];
        }
        typical[i] = benchseg_summarize(column, series->processes).median;
    }
    free(column);
    return length;
}

static void show_plots(benchseg_page *page, const json_t *result, benchseg_metric_info metric)
{
    benchseg_series warmup = benchseg_series_of_phase(result, BENCHSEG_PHASE_WARMUP, metric.name);
    benchseg_series steady = benchseg_series_of_phase(result, BENCHSEG_PHASE_STEADY, metric.name);
    double *typical = benchseg_doubles(warmup.count + steady.count);
    size_t marked = add_typical_process(typical, &warmup);
    size_t length = marked + add_typical_process(typical + marked, &steady);
    benchseg_text figure = {0};

    if (length > marked) {
        benchseg_text_format(
            &figure, "%s after the first request, as the median of the processes\n", metric.title);
        benchseg_plot_series(&figure, typical, length, marked, metric.unit);
    }
    benchseg_sort(steady.values, steady.count);
    benchseg_text_format(&figure, "\nsteady requests by %s\n", metric.title);
    benchseg_plot_histogram(&figure, steady.values, steady.count, metric.unit);
    benchseg_page_figure(page, &figure);

    free(typical);
    benchseg_series_release(&warmup);
    benchseg_series_release(&steady);
}

static void show_headline(benchseg_page *page, const json_t *result, benchseg_metric_info metric)
{
    const json_t *summary = json_object_get(json_object_get(result, "summary"), metric.name);
    const char *interval = interval_of(summary, metric.unit);
    double median = benchseg_json_real_at(summary, "median");
    double mean = benchseg_json_real_at(summary, "mean");
    double period = benchseg_json_real_at(result, "period");

    benchseg_page_line(
        page, BENCHSEG_STRONG, "%s: %s%s a request (%s)", benchseg_json_string_at(result, "script"),
        benchseg_quantity(median, metric.unit),
        benchseg_result_is_counted(result) ? " instructions" : "",
        strcmp(interval, EXACT) == 0 ? EXACT
        : strcmp(interval, "-") == 0 ? "too few requests for an interval"
                                     : benchseg_string("95%% interval: %s", interval));
    if (100 * (mean / median - 1) > TELLING_MEAN * metric.threshold) {
        benchseg_page_line(
            page, BENCHSEG_NORMAL,
            "That is the typical request. The mean, which is what a server pays, is %.1f%% more: "
            "%s. %s",
            100 * (mean / median - 1), benchseg_quantity(mean, metric.unit),
            period > 0
                ? benchseg_string("About one request in %.0f costs more than the others.", period)
                : benchseg_string(
                      "The slowest 1%% of requests cost %s or more.",
                      benchseg_quantity(benchseg_json_real_at(summary, "p99"), metric.unit)));
    }
}

static void show(benchseg_page *page, const void *result)
{
    benchseg_metric_info metric = benchseg_metric_named(benchseg_result_main_metric(result));
    const char *turned_off = benchseg_describe_turned_off(json_object_get(result, "environment"));

    show_headline(page, result, metric);
    benchseg_page_line(page, BENCHSEG_NORMAL, "%s", benchseg_describe_php(result));
    if (turned_off) {
        benchseg_page_line(page, BENCHSEG_NORMAL, "%s", turned_off);
    }
    if (json_object_get(result, "timing")) {
        benchseg_page_line(
            page, BENCHSEG_NORMAL, "Without Valgrind, a request takes %s",
            benchseg_quantity(benchseg_result_median_time(result), BENCHSEG_NANOSECONDS));
    }
    benchseg_page_line(page, BENCHSEG_NORMAL, "%s; %.1f s in all", benchseg_describe_plan(result),
                       benchseg_json_real_at(result, "seconds"));
    show_phases(page, result);
    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_chart_series(page, result, metric);
        benchseg_chart_distribution(page, result, NULL, metric);
    }
    show_steady_requests(page, result);
    show_segments(page, result, metric);
    if (page->style == BENCHSEG_PLAIN_PAGE || page->style == BENCHSEG_COLORED_PAGE) {
        show_plots(page, result, metric);
    }
    benchseg_show_function_costs(page, result);
    benchseg_page_warnings(page, result);
}

/* One row for each run. */
static void tabulate(benchseg_text *out, const void *result)
{
    benchseg_list metrics = {0};
    benchseg_list columns = {0};
    const char *name;
    const json_t *value;
    size_t i;

    json_object_foreach (json_object_get(result, "summary"), name, value) {
        benchseg_list_add(&metrics, name);
    }
    BENCHSEG_LIST_ADD(&columns, "process", "phase", "kind", "index", "label", "started_at",
                      "http_status");
    size_t plain_count = columns.count;
    benchseg_list_extend(&columns, metrics);

    benchseg_csv_heading(out, columns);
    json_array_foreach (json_object_get(result, "runs"), i, value) {
        for (size_t column = 0; column < columns.count; column++) {
            name = columns.items[column];
            json_t *cell = column < plain_count
                               ? json_incref(json_object_get(value, name))
                               : benchseg_json_number(benchseg_metric_value(value, name));
            benchseg_csv_cell(out, cell, column + 1 == columns.count);
            json_decref(cell);
        }
    }
}

const benchseg_view benchseg_result_view = {show, tabulate, benchseg_export_document};
