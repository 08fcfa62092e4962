#include "cli/views/comparison_view.h"

#include <string.h>

#include "cli/storage/comparison_file.h"
#include "cli/views/charts.h"
#include "cli/views/findings_view.h"
#include "cli/views/functions_view.h"
#include "cli/views/growth_view.h"
#include "cli/views/operations_view.h"
#include "cli/views/profile/cause_view.h"
#include "cli/views/result_view.h"
#include "cli/views/verdict_text.h"

#define NOTICED_SHARE 0.1
#define TIME_BESIDE "wall time " /* how the name of the row of `timing` begins */

static void show_side(benchseg_document *document, const char *side, const benchseg_result *result,
                      const benchseg_environment *other)
{
    benchseg_list defines = result->environment.defines;
    benchseg_list parts = {0};
    const char *commit = benchseg_string(" at %s", side); /* which need not be named twice */
    size_t length =
        strlen(result->script) -
        (result->side_name && benchseg_ends_with(result->script, commit) ? strlen(commit) : 0);

    benchseg_list_add(&parts, benchseg_describe_php(result));
    if (strcmp(result->environment.binary, other->binary) != 0) {
        benchseg_list_add(&parts, result->environment.binary);
    }
    for (size_t i = 0; i < defines.count; i++) {
        if (i >= other->defines.count || strcmp(defines.items[i], other->defines.items[i]) != 0) {
            benchseg_list_add(&parts, defines.items[i]);
        }
    }
    benchseg_add_text(document, BENCHSEG_NORMAL, "%s: %.*s on %s", side, (int)length,
                      result->script, benchseg_list_join(parts, ", "));
}

static void show_sides(benchseg_document *document, const benchseg_comparison *comparison)
{
    const benchseg_result *a = comparison->a;
    const benchseg_result *b = comparison->b;
    const char *off_in_a = benchseg_describe_turned_off(&a->environment);
    const char *off_in_b = benchseg_describe_turned_off(&b->environment);
    benchseg_side_names names = benchseg_names_of(a, b);

    show_side(document, names.a.opening, a, &b->environment);
    show_side(document, names.b.opening, b, &a->environment);
    if (off_in_a && off_in_b && strcmp(off_in_a, off_in_b) == 0) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s", off_in_a);
    } else if (off_in_a || off_in_b) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s: %s %s: %s", names.a.opening,
                          off_in_a ? off_in_a : "Nothing was turned off.", names.b.opening,
                          off_in_b ? off_in_b : "Nothing was turned off.");
    }
    if (comparison->in_turns) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "Each side had %s, in turns; %.1f s in all",
                          benchseg_describe_plan(a), a->seconds);
    }
}

static benchseg_grid change_grid(const benchseg_comparison *comparison, const char *first_heading)
{
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    benchseg_grid grid = {.alignment = "lrrrrl"};

    benchseg_grid_add(&grid, first_heading);
    benchseg_grid_add(&grid, names.a.column);
    benchseg_grid_add(&grid, names.b.column);
    benchseg_grid_cells(&grid, "change\t95% interval\tverdict");
    return grid;
}

static void add_sides(benchseg_grid *grid, const char *name, benchseg_pair sides,
                      benchseg_unit unit)
{
    benchseg_grid_add(grid, name);
    benchseg_grid_quantity(grid, sides.a, unit);
    benchseg_grid_quantity(grid, sides.b, unit);
}

/* A threshold other than the headline's has to be named. */
static void add_estimate(benchseg_grid *grid, const char *name, const benchseg_estimate *estimate,
                         const benchseg_metric_change *compared, benchseg_unit unit)
{
    add_sides(grid, name, estimate->sides, unit);
    benchseg_grid_add(grid, benchseg_describe_percent(estimate->change.percent, compared));
    benchseg_grid_add(grid, benchseg_describe_interval(estimate, compared));
    benchseg_grid_add(
        grid,
        benchseg_starts_with(name, TIME_BESIDE) && estimate->verdict == BENCHSEG_SAME
            ? benchseg_string("within %s", benchseg_describe_threshold(compared->threshold_percent))
            : benchseg_verdict_names[estimate->verdict]);
}

static double percent_between(benchseg_pair sides)
{
    return sides.a > 0 ? 100 * (sides.b / sides.a - 1) : NAN;
}

/* The typical request, and in full or where it has a verdict of its own, the mean. */
static void add_change(benchseg_grid *grid, const char *name,
                       const benchseg_metric_change *compared, benchseg_unit unit, bool in_full)
{
    const benchseg_estimate *mean = compared->mean;

    add_estimate(grid, name, &compared->typical, compared, unit);
    if (in_full || (benchseg_mean_decides(compared) && mean->verdict != BENCHSEG_INCONCLUSIVE)) {
        add_estimate(grid, benchseg_string("%s, mean", name), mean, compared, unit);
    }
    if (in_full) {
        add_sides(grid, benchseg_string("%s, p99", name), compared->p99, unit);
        benchseg_grid_add(grid,
                          benchseg_describe_percent(percent_between(compared->p99), compared));
        benchseg_grid_cells(grid, "\t");
    }
}

static void add_exact_change(benchseg_grid *grid, benchseg_change change)
{
    benchseg_grid_exact(grid, change.percent);
    benchseg_grid_exact(grid, change.ci_low);
    benchseg_grid_exact(grid, change.ci_high);
}

static void add_chart_row(benchseg_grid *chart, const char *title,
                          const benchseg_metric_change *compared)
{
    const benchseg_estimate *estimate = benchseg_deciding_estimate(compared);

    benchseg_grid_add(
        chart, benchseg_string("%s%s", estimate == &compared->typical ? "" : "mean ", title));
    add_exact_change(chart, estimate->change);
    benchseg_grid_exact(chart, compared->threshold_percent);
    benchseg_grid_add(chart, benchseg_verdict_names[compared->verdict]);
}

/* For a reader who divides the two medians, and gets another figure than the change. */
static void explain_medians(benchseg_document *document, const benchseg_comparison *comparison,
                            const benchseg_metric_change *compared, const char *title)
{
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    double change = compared->typical.change.percent;
    double between = percent_between(compared->typical.sides);

    if (fabs(between - change) > NOTICED_SHARE * fmax(fabs(change), compared->threshold_percent)) {
        benchseg_add_text(
            document, BENCHSEG_NORMAL, "The two medians of %s differ by %s. The change of %s %s",
            title, benchseg_describe_percent(between, compared),
            benchseg_describe_percent(change, compared),
            comparison->in_turns
                ? benchseg_string("is more precise: it compares each request of %s with the one of "
                                  "%s that ran beside it.",
                                  names.b.text, names.a.text)
                : "is worked out process by process, from the typical request of each.");
    }
}

static void show_metrics(benchseg_document *document, const benchseg_comparison *comparison)
{
    const benchseg_metric_change *outcome = benchseg_comparison_outcome(comparison);
    benchseg_grid grid = change_grid(
        comparison, comparison->label ? benchseg_string("typical job of %s", comparison->label)
                                      : "typical request");
    benchseg_grid chart = {.alignment = "lrrrrl"};
    bool has_counts = benchseg_result_has_counts(comparison->a);
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    benchseg_chart changes = {"changes", .unit = BENCHSEG_COUNT};

    benchseg_grid_cells(&chart, "name\tchange\tlow\thigh\tthreshold\tverdict");
    BENCHSEG_EACH (const benchseg_metric_change, compared, comparison->metrics) {
        benchseg_metric_info metric = benchseg_metric_named(compared->name);

        bool is_leak = benchseg_is_leak_metric(metric.name);
        bool was_asked_for = !has_counts && benchseg_list_has(comparison->judged, metric.name);

        if (is_leak) {
            add_change(&grid, metric.title, compared, metric.unit, false);
        } else if (benchseg_result_shows(comparison->a, metric) ||
                   benchseg_result_shows(comparison->b, metric) || was_asked_for ||
                   compared == outcome) {
            add_change(&grid, metric.title, compared, metric.unit,
                       compared == outcome && !has_counts);
            add_chart_row(&chart, metric.title, compared);
        }
    }
    if (comparison->timing) {
        const char *name = comparison->label                     ? TIME_BESIDE "while counting"
                           : comparison->a->environment.valgrind ? TIME_BESIDE "without Valgrind"
                                                                 : TIME_BESIDE "without counting";

        add_change(&grid, name, comparison->timing, BENCHSEG_NANOSECONDS, false);
        add_chart_row(&chart, name, comparison->timing);
    }
    benchseg_add_text(document, BENCHSEG_HEADING, "%s against %s, with 95%% intervals",
                      names.b.opening, names.a.text);
    benchseg_chart_name_sides(&changes, names);
    benchseg_chart_rows(document, changes, &chart);
    benchseg_add_table(document, &grid, 0);
    if (!comparison->label) {
        explain_medians(document, comparison, outcome,
                        benchseg_metric_named(comparison->metric).title);
    }
    if (comparison->timing) {
        explain_medians(document, comparison, comparison->timing, "wall time");
    }
}

static void show_segments(benchseg_document *document, const benchseg_comparison *comparison,
                          benchseg_metric_info metric)
{
    benchseg_metric_changes segments = comparison->segments;

    if (segments.count <= (comparison->label ? 1 : 0)) {
        return;
    }
    benchseg_grid grid =
        change_grid(comparison, benchseg_string(comparison->label ? "%s by label"
                                                                  : "%s by segment, per request",
                                                metric.title));
    BENCHSEG_EACH (const benchseg_metric_change, compared, segments) {
        add_change(&grid, compared->name, compared, metric.unit, false);
    }
    benchseg_add_table(document, &grid, 0);
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_comparison *comparison = model;
    benchseg_metric_info deciding = benchseg_metric_named(comparison->metric);

    benchseg_show_verdict(document, comparison);
    if (comparison->causes && comparison->difference) {
        benchseg_show_causes(document, *comparison->causes,
                             comparison->difference->evidence == BENCHSEG_NOISY_COSTS);
    }
    benchseg_show_operation_changes(document, comparison);
    benchseg_show_findings(document, comparison->findings, true);
    benchseg_show_growth(document, comparison->a, comparison->b);
    benchseg_add_break(document);
    show_sides(document, comparison);
    show_metrics(document, comparison);
    show_segments(document, comparison, deciding);
    benchseg_show_function_changes(document, comparison);
    if (!comparison->label) {
        benchseg_chart_distribution(document, comparison->a, comparison->b, deciding);
    }
    benchseg_add_break(document);
    benchseg_add_warnings(document, comparison->warnings, comparison->caveats);
}

static void add_exact_estimate(benchseg_grid *grid, const benchseg_estimate *estimate)
{
    benchseg_grid_exact(grid, estimate->sides.a);
    benchseg_grid_exact(grid, estimate->sides.b);
    add_exact_change(grid, estimate->change);
}

/* One row for each metric. */
static benchseg_grid tabulate(const void *model)
{
    const benchseg_comparison *comparison = model;
    benchseg_grid grid = {.alignment = "lrrrrrlrrrrr"};

    benchseg_grid_cells(&grid, "metric\ta\tb\tchange_percent\tci_low\tci_high\tverdict\t"
                               "mean_a\tmean_b\tmean_change_percent\tmean_ci_low\tmean_ci_high");
    BENCHSEG_EACH (const benchseg_metric_change, compared, comparison->metrics) {
        benchseg_grid_add(&grid, compared->name);
        add_exact_estimate(&grid, &compared->typical);
        benchseg_grid_add(&grid, benchseg_verdict_names[compared->verdict]);
        add_exact_estimate(&grid, compared->mean);
    }
    return grid;
}

static void export(benchseg_text *out, const void *comparison, const char *format)
{
    benchseg_need_json(format);
    benchseg_comparison_write(out, comparison);
}

const benchseg_view benchseg_comparison_view = {show, tabulate, export};
