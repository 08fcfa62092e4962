#include "cli/views/result_view.h"

#include <string.h>

#include "cli/storage/result_file.h"
#include "cli/views/charts.h"
#include "cli/views/findings_view.h"
#include "cli/views/functions_view.h"
#include "cli/views/growth_view.h"
#include "cli/views/jobs_view.h"
#include "cli/views/operations_view.h"

#define EXACT "exact"
#define TELLING_MEAN 10 /* times its metric's threshold above the median */

static const char *const phase_titles[BENCHSEG_PHASE_COUNT] = {
    [BENCHSEG_PHASE_STARTUP] = "startup",   [BENCHSEG_PHASE_FIRST] = "first request",
    [BENCHSEG_PHASE_WARMUP] = "warm-up",    [BENCHSEG_PHASE_STEADY] = "steady requests",
    [BENCHSEG_PHASE_SHUTDOWN] = "shutdown",
};

const char *benchseg_describe_php(const benchseg_result *result)
{
    const benchseg_environment *environment = &result->environment;

    return benchseg_string("PHP %s (%s), OPcache %s, JIT %s%s", environment->php, environment->sapi,
                           environment->opcache ? "on" : "off", environment->jit ? "on" : "off",
                           environment->frames ? ", under Callgrind with frames"
                           : benchseg_result_is_under_callgrind(result) ? ", under Callgrind"
                           : environment->valgrind                      ? ", under Valgrind"
                                                                        : "");
}

const char *benchseg_describe_turned_off(const benchseg_environment *environment)
{
    if (environment->turned_off.count == 0) {
        return NULL;
    }
    return benchseg_string(
        "Turned off for this measurement: %s. To keep it on, give its setting with -d.",
        benchseg_list_join(environment->turned_off, ", "));
}

const char *benchseg_describe_plan(const benchseg_result *result)
{
    benchseg_plan plan = result->plan;

    if (result->is_of_jobs) {
        return benchseg_string("%zu process%s of %zu jobs, less up to %zu of each label to warm up",
                               plan.processes, plan.processes == 1 ? "" : "es", plan.runs,
                               plan.warmup);
    }
    return benchseg_string("%zu process%s with a first request, %zu to warm up and %zu steady",
                           plan.processes, plan.processes == 1 ? "" : "es, each", plan.warmup,
                           plan.runs);
}

static const char *interval_of(benchseg_summary summary, benchseg_unit unit)
{
    double low = summary.ci_low;
    double high = summary.ci_high;
    const char *from = benchseg_quantity(low, unit);
    const char *to = benchseg_quantity(high, unit);

    if (unit != BENCHSEG_NANOSECONDS && (low == high || summary.stddev == 0)) {
        return EXACT;
    }
    if (isnan(low)) {
        return "-";
    }
    return strcmp(from, to) == 0
               ? benchseg_string("±%s", benchseg_quantity(ceil((high - low) / 2), unit))
               : benchseg_string("%s to %s", from, to);
}

static void show_phases(benchseg_document *document, const benchseg_result *result)
{
    const benchseg_metric_info columns[] = {benchseg_result_main_metric(result),
                                            benchseg_metric_of(BENCHSEG_PEAK_MEMORY_BYTES),
                                            benchseg_metric_of(BENCHSEG_CPU_NS)};
    size_t column_count = benchseg_result_is_timed(result) ? 3 : 2;
    benchseg_grid grid = {.alignment = "lr"};
    benchseg_grid bars = benchseg_bars_start();

    benchseg_grid_cells(&grid, "median of\truns");
    for (size_t column = 0; column < column_count; column++) {
        benchseg_grid_column(&grid, columns[column].title, true);
    }
    for (int phase = 0; phase < BENCHSEG_PHASE_COUNT; phase++) {
        const benchseg_run_group *group = &result->phases[phase];
        benchseg_summary main = benchseg_group_summary(group, columns[0].name).figures;

        if (main.count == 0) {
            continue;
        }
        benchseg_grid_add(&bars, phase_titles[phase]);
        benchseg_grid_exact(&bars, main.median);
        benchseg_grid_add(&grid, phase_titles[phase]);
        benchseg_grid_quantity(&grid, (double)main.count, BENCHSEG_COUNT);
        for (size_t column = 0; column < column_count; column++) {
            benchseg_grid_quantity(
                &grid, benchseg_group_summary(group, columns[column].name).figures.median,
                columns[column].unit);
        }
    }
    benchseg_add_text(document, BENCHSEG_HEADING, "Phases");
    benchseg_chart_rows(document, (benchseg_chart){"bars", .unit = columns[0].unit}, &bars);
    benchseg_add_table(document, &grid, 0);
}

static benchseg_grid statistics_grid(const char *first_heading)
{
    benchseg_grid grid = {.alignment = "lrrrrrrrr"};
    benchseg_grid_add(&grid, first_heading);
    benchseg_grid_cells(&grid, "median\t95% interval\tmin\tmean\tdeviation\tp90\tp99\toutliers");
    return grid;
}

static void add_statistics(benchseg_grid *grid, const char *name, benchseg_metric_summary summary,
                           benchseg_unit unit)
{
    benchseg_summary all = summary.figures;
    const double figures[] = {all.min, all.mean, all.stddev, all.p90, all.p99};

    benchseg_grid_add(grid, name);
    benchseg_grid_quantity(grid, all.median, unit);
    benchseg_grid_add(grid, interval_of(all, unit));
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(figures); i++) {
        benchseg_grid_quantity(grid, figures[i], unit);
    }
    benchseg_grid_quantity(grid, all.count ? (double)summary.outliers : NAN, BENCHSEG_COUNT);
}

static void show_steady_requests(benchseg_document *document, const benchseg_result *result)
{
    benchseg_grid grid = statistics_grid("steady");

    benchseg_add_text(document, BENCHSEG_HEADING, "Steady requests");
    BENCHSEG_EACH (const benchseg_metric_summary, summary,
                   benchseg_steady_requests(result)->summaries) {
        benchseg_metric_info metric = benchseg_metric_named(summary->metric);
        if (benchseg_result_shows(result, metric)) {
            add_statistics(&grid, metric.title, *summary, metric.unit);
        }
    }
    benchseg_add_table(document, &grid, 0);
}

static void show_segments(benchseg_document *document, const benchseg_result *result,
                          benchseg_metric_info metric)
{
    if (result->segments.count == 0) {
        return;
    }
    benchseg_grid grid = statistics_grid(benchseg_string("%s by segment", metric.title));
    BENCHSEG_EACH (const benchseg_run_group, group, result->segments) {
        add_statistics(&grid, group->label, benchseg_group_summary(group, metric.name),
                       metric.unit);
    }
    benchseg_add_table(document, &grid, 0);
}

/* A row for each label, with the median of every further metric that a report shows. */
static void show_labels(benchseg_document *document, const benchseg_result *result,
                        benchseg_metric_info main)
{
    BENCHSEG_VECTOR(benchseg_metric_info) others = {0};
    benchseg_grid grid = {.alignment = "lrrrrr"};
    benchseg_grid bars = benchseg_bars_start();

    benchseg_grid_cells(&grid,
                        benchseg_string("label\tjobs\t%s\t95%% interval\tmean\tp99", main.title));
    BENCHSEG_EACH (const benchseg_metric_summary, summary,
                   benchseg_steady_requests(result)->summaries) {
        benchseg_metric_info metric = benchseg_metric_named(summary->metric);

        if (benchseg_result_shows(result, metric) && metric.figure != main.figure &&
            summary->figures.max > 0) {
            BENCHSEG_APPEND(others, metric);
            benchseg_grid_column(&grid, metric.title, true);
        }
    }
    benchseg_grid_column(&grid, benchseg_metric_named(BENCHSEG_LEAK_METRIC).title, false);
    BENCHSEG_EACH (const benchseg_run_group, jobs, result->segments) {
        benchseg_summary cost = benchseg_group_summary(jobs, main.name).figures;

        benchseg_grid_add(&bars, jobs->label);
        benchseg_grid_exact(&bars, cost.count ? cost.median : 0);
        benchseg_grid_add(&grid, jobs->label);
        benchseg_grid_quantity(&grid, (double)jobs->runs.count, BENCHSEG_COUNT);
        benchseg_grid_quantity(&grid, cost.median, main.unit);
        benchseg_grid_add(&grid, interval_of(cost, main.unit));
        benchseg_grid_quantity(&grid, cost.mean, main.unit);
        benchseg_grid_quantity(&grid, cost.p99, main.unit);
        BENCHSEG_EACH (const benchseg_metric_info, metric, others) {
            benchseg_grid_quantity(&grid, benchseg_group_summary(jobs, metric->name).figures.median,
                                   metric->unit);
        }
        benchseg_grid_add(&grid,
                          benchseg_describe_leak(benchseg_leak_in(
                              benchseg_result_leak(result, jobs->label), BENCHSEG_LEAK_METRIC)));
    }
    benchseg_chart_rows(document, (benchseg_chart){"bars", .unit = main.unit}, &bars);
    benchseg_add_table(document, &grid, 0);
}

static void show_headline(benchseg_document *document, const benchseg_result *result,
                          benchseg_metric_info metric)
{
    benchseg_summary steady = benchseg_steady(result, metric.figure);
    const char *interval = interval_of(steady, metric.unit);
    double excess = 100 * (steady.mean / steady.median - 1);

    benchseg_add_text(document, BENCHSEG_STRONG, "%s: %s%s a request (%s)", result->script,
                      benchseg_quantity(steady.median, metric.unit),
                      metric.unit == BENCHSEG_COUNT ? benchseg_string(" %s", metric.title) : "",
                      strcmp(interval, EXACT) == 0 ? EXACT
                      : strcmp(interval, "-") == 0
                          ? "too few requests for an interval"
                          : benchseg_string("95%% interval: %s", interval));
    if (excess > TELLING_MEAN * metric.threshold) {
        benchseg_add_text(
            document, BENCHSEG_NORMAL,
            "That is the typical request. The mean, which determines a server's load, is %.1f%% "
            "more: %s. %s",
            excess, benchseg_quantity(steady.mean, metric.unit),
            result->period ? benchseg_string("About one request in %zu costs more than the others.",
                                             result->period)
                           : benchseg_string("The slowest 1%% of requests cost %s or more.",
                                             benchseg_quantity(steady.p99, metric.unit)));
    }
}

static void show_requests(benchseg_document *document, const benchseg_result *result,
                          benchseg_metric_info metric)
{
    benchseg_show_findings(document, result->findings, false);
    benchseg_show_growth(document, NULL, result);
    show_phases(document, result);
    show_steady_requests(document, result);
    show_segments(document, result, metric);
    benchseg_chart_series(document, result, metric);
    benchseg_chart_distribution(document, result, NULL, metric);
    benchseg_show_operations(document, result);
    benchseg_show_function_costs(document, result);
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_result *result = model;
    benchseg_metric_info metric = benchseg_result_main_metric(result);
    const char *turned_off = benchseg_describe_turned_off(&result->environment);

    if (result->is_of_jobs) {
        benchseg_add_text(document, BENCHSEG_STRONG, "%s: jobs with %zu label%s", result->script,
                          result->segments.count, result->segments.count == 1 ? "" : "s");
    } else {
        show_headline(document, result, metric);
    }
    benchseg_add_text(document, BENCHSEG_NORMAL, "%s", benchseg_describe_php(result));
    if (turned_off) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s", turned_off);
    }
    if (result->timing) {
        benchseg_add_text(
            document, BENCHSEG_NORMAL, "%s, a request takes %s",
            result->environment.valgrind ? "Without Valgrind" : "Without counting",
            benchseg_quantity(benchseg_result_median_time(result), BENCHSEG_NANOSECONDS));
    }
    benchseg_add_text(document, BENCHSEG_NORMAL, "%s; %.1f s in all",
                      benchseg_describe_plan(result), result->seconds);
    if (result->is_of_jobs) {
        show_labels(document, result, metric);
        benchseg_show_leaks(document, result);
    } else {
        show_requests(document, result, metric);
    }
    benchseg_add_break(document);
    benchseg_add_warnings(document, result->warnings, (benchseg_list){0});
}

/* One row for each run. */
static benchseg_grid tabulate(const void *model)
{
    const benchseg_result *result = model;
    BENCHSEG_VECTOR(benchseg_metric_info) metrics = {0};
    benchseg_grid grid = {.alignment = "rllrlrr"};

    benchseg_grid_cells(&grid, "process\tphase\tkind\tindex\tlabel\tstarted_at\thttp_status");
    BENCHSEG_EACH (const benchseg_metric_summary, summary,
                   benchseg_steady_requests(result)->summaries) {
        BENCHSEG_APPEND(metrics, benchseg_metric_named(summary->metric));
        benchseg_grid_column(&grid, summary->metric, true);
    }
    BENCHSEG_EACH (const benchseg_measured_run, run, result->runs) {
        benchseg_grid_exact(&grid, (double)run->process);
        benchseg_grid_add(&grid, benchseg_phase_names[run->phase]);
        benchseg_grid_add(&grid, benchseg_kind_names[run->kind]);
        benchseg_grid_exact(&grid, benchseg_real(run->index));
        benchseg_grid_bytes(&grid, run->label.start, run->label.length);
        benchseg_grid_exact(&grid, run->started_at);
        benchseg_grid_exact(&grid, benchseg_real(run->http_status));
        BENCHSEG_EACH (const benchseg_metric_info, metric, metrics) {
            benchseg_grid_exact(&grid, benchseg_metric_value(run, *metric));
        }
    }
    return grid;
}

static void export(benchseg_text *out, const void *result, const char *format)
{
    benchseg_need_json(format);
    benchseg_result_write(out, result);
}

const benchseg_view benchseg_result_view = {show, tabulate, export};
