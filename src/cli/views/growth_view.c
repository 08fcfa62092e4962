#include "cli/views/growth_view.h"

#include <string.h>

#include "cli/views/charts.h"
#include "cli/views/findings_view.h"
#include "cli/views/plot.h"
#include "cli/views/profile/short_names.h"
#include "format/text/escape.h"

enum {
    USUAL_ROWS = 6,
    NAME_BYTES = 48,
    OUTLOOK = 10, /* times the largest size */
    SHOWN_DIGITS = 2,
};

static bool is_main(const benchseg_result *result, const benchseg_curve *curve)
{
    return strcmp(curve->metric, benchseg_result_main_metric(result).name) == 0;
}

/* Returns NULL if the result has no such curve. A `name` of NULL is the whole request. */
static const benchseg_curve *curve_named(const benchseg_result *result, const char *name,
                                         const char *metric)
{
    BENCHSEG_EACH (const benchseg_curve, curve, result->growth) {
        if (strcmp(curve->metric, metric) == 0 &&
            (name && curve->name ? strcmp(name, curve->name) == 0 : name == curve->name)) {
            return curve;
        }
    }
    return NULL;
}

/* An estimate has no more digits than it deserves. */
static const char *outlook_of(const benchseg_result *result, const benchseg_curve *curve)
{
    benchseg_metric_info metric = benchseg_metric_named(curve->metric);
    double value = benchseg_extrapolate(&result->sizes, curve->values, curve->order,
                                        OUTLOOK * benchseg_largest_size(&result->sizes));
    double step = value > 1000 ? pow(10, floor(log10(value)) + 1 - SHOWN_DIGITS) : 1;

    return benchseg_string("%s %s%s%s",
                           curve->order == BENCHSEG_WORSE_THAN_QUADRATIC ? "more than" : "about",
                           benchseg_quantity(round(value / step) * step, metric.unit),
                           metric.unit == BENCHSEG_COUNT ? " " : "",
                           metric.unit == BENCHSEG_COUNT ? metric.title : "");
}

static bool is_all_constant(const benchseg_result *result)
{
    BENCHSEG_EACH (const benchseg_curve, curve, result->growth) {
        if (curve->order != BENCHSEG_CONSTANT) {
            return false;
        }
    }
    return true;
}

static void show_outlook(benchseg_document *document, const benchseg_result *result,
                         const benchseg_curve *whole, const char *subject)
{
    static const char *const verbs[BENCHSEG_ORDER_COUNT] = {
        [BENCHSEG_CONSTANT] = "does not grow with the size",
        [BENCHSEG_LINEAR] = "grows in step with the size",
        [BENCHSEG_UNCLEAR] = "has no clear order of growth",
        [BENCHSEG_QUADRATIC] = "grows with the square of the size",
        [BENCHSEG_WORSE_THAN_QUADRATIC] = "grows faster than the square of the size",
    };
    const benchseg_curve *queries =
        curve_named(result, NULL, benchseg_metric_of(BENCHSEG_SQL_QUERIES).name);

    benchseg_add_text(document, BENCHSEG_NORMAL, "%s %s.", subject, verbs[whole->order]);
    if (whole->order == BENCHSEG_UNCLEAR) {
        benchseg_extend_text(document, " Try larger sizes, or a fourth one%s.",
                             benchseg_result_is_timed(result) ? ", or --instructions" : "");
    } else if (is_all_constant(result)) {
        benchseg_extend_text(document, " If it should, check that the script, --setup or a "
                                       "project's \"seed\" reads BENCHSEG_SIZE.");
    } else if (whole->order != BENCHSEG_CONSTANT) {
        benchseg_extend_text(
            document, " At size %s it would take %s",
            benchseg_quantity(OUTLOOK * benchseg_largest_size(&result->sizes), BENCHSEG_COUNT),
            outlook_of(result, whole));
        if (queries && queries->order != BENCHSEG_CONSTANT && queries->order != BENCHSEG_UNCLEAR) {
            benchseg_extend_text(document, " and %s", outlook_of(result, queries));
        }
        benchseg_extend_text(document, ".");
    }
}

/* Counts that only stand in for the main metric would say the same again. */
static bool is_worth_a_row(const benchseg_result *result, const benchseg_curve *curve)
{
    const benchseg_curve *main =
        curve_named(result, curve->name, benchseg_result_main_metric(result).name);

    if (is_main(result, curve)) {
        return true;
    }
    return benchseg_is_stand_in(benchseg_metric_named(curve->metric))
               ? benchseg_is_superlinear(curve->order) &&
                     !(main && benchseg_is_superlinear(main->order))
               : curve->order != BENCHSEG_CONSTANT && curve->name;
}

static const char *title_of(const benchseg_document *document, const benchseg_curve *curve)
{
    return !curve->name          ? "whole request"
           : *curve->name == '{' ? benchseg_shortest_name(curve->name)
                                 : benchseg_shortened_operation(document, curve->name, NAME_BYTES);
}

static void add_row(benchseg_document *document, benchseg_grid *grid, const benchseg_result *result,
                    const benchseg_curve *curve, const char *side)
{
    benchseg_metric_info metric = benchseg_metric_named(curve->metric);

    benchseg_grid_add(grid, benchseg_string("%s%s", side, title_of(document, curve)));
    benchseg_grid_add(grid, metric.title);
    for (size_t i = 0; i < result->sizes.count; i++) {
        const char *value = benchseg_quantity(curve->values[i], metric.unit);
        double percent = 100 * curve->margins[i] / curve->values[i];

        benchseg_grid_add(grid, metric.unit == BENCHSEG_NANOSECONDS && percent >= 0
                                    ? benchseg_string("%s ±%.0f%%", value, ceil(percent))
                                    : value);
    }
    benchseg_grid_add(grid, benchseg_order_names[curve->order]);
}

/* The whole request comes first, then what is superlinear, and then the rest. */
static int rank_of(const benchseg_curve *curve)
{
    return !curve->name ? 0 : benchseg_is_superlinear(curve->order) ? 1 : 2;
}

static void show_table(benchseg_document *document, const benchseg_result *base,
                       const benchseg_result *result, size_t limit)
{
    benchseg_grid grid = {0};
    benchseg_side_names names = benchseg_names_of(base, result);
    size_t wanted = 0;

    benchseg_grid_column(&grid, "growth of", false);
    benchseg_grid_column(&grid, "in", false);
    for (size_t i = 0; i < result->sizes.count; i++) {
        benchseg_grid_column(&grid, benchseg_string("size %.0f", result->sizes.items[i]), true);
    }
    benchseg_grid_column(&grid, "order", false);
    for (int rank = 0; rank < 3; rank++) {
        BENCHSEG_EACH (const benchseg_curve, curve, result->growth) {
            const benchseg_curve *before =
                base ? curve_named(base, curve->name, curve->metric) : NULL;

            if (rank_of(curve) != rank || !(document->wants_all || is_worth_a_row(result, curve)) ||
                wanted++ >= limit) {
                continue;
            }
            if (before) {
                add_row(document, &grid, base, before, benchseg_string("%s: ", names.a.column));
            }
            add_row(document, &grid, result, curve,
                    base ? benchseg_string("%s: ", names.b.column) : "");
        }
    }
    benchseg_add_table(document, &grid, wanted > limit ? wanted - limit : 0);
}

static void add_points(benchseg_grid *grid, const benchseg_result *result,
                       const benchseg_curve *curve, const char *name)
{
    for (size_t i = 0; curve && i < result->sizes.count; i++) {
        benchseg_grid_add(grid, name);
        benchseg_grid_exact(grid, result->sizes.items[i]);
        benchseg_grid_exact(grid, curve->values[i]);
    }
}

/* A page has a line for each side of the whole request, or else for each benchmark. */
static void show_chart(benchseg_document *document, const benchseg_result *base,
                       const benchseg_result *result, const benchseg_curve *whole)
{
    benchseg_metric_info metric = benchseg_result_main_metric(result);
    benchseg_chart chart = {"curves", .unit = metric.unit};
    benchseg_grid grid = {.alignment = "lrr"};
    benchseg_side_names names = benchseg_names_of(base, result);

    benchseg_grid_cells(&grid, "name\tsize\tvalue");
    if (whole) {
        add_points(&grid, base, base ? curve_named(base, NULL, metric.name) : NULL, names.a.text);
        add_points(&grid, result, whole, base ? names.b.text : metric.title);
    }
    BENCHSEG_EACH (const benchseg_curve, curve, result->growth) {
        add_points(&grid, result, !whole && is_main(result, curve) ? curve : NULL, curve->name);
    }
    if (whole && whole->order != BENCHSEG_CONSTANT) {
        const char *title =
            base ? benchseg_string("%s of %s", metric.title, names.b.text) : metric.title;

        benchseg_escape_line(&chart.sketch, title, strlen(title));
        benchseg_text_add(&chart.sketch, " by size\n");
        benchseg_plot_curve(&chart.sketch, &result->sizes, whole->values, metric.unit);
    }
    benchseg_chart_rows(document, chart, &grid);
}

void benchseg_show_growth(benchseg_document *document, const benchseg_result *base,
                          const benchseg_result *result)
{
    const char *metric = benchseg_result_main_metric(result).name;
    const benchseg_curve *whole = curve_named(result, NULL, metric);
    benchseg_side_names names = benchseg_names_of(base, result);

    if (result->growth.count == 0) {
        return;
    }
    if (base && (base->sizes.count != result->sizes.count ||
                 memcmp(base->sizes.items, result->sizes.items,
                        base->sizes.count * sizeof *base->sizes.items) != 0)) {
        base = NULL;
    }
    benchseg_add_text(document, BENCHSEG_HEADING, "Growth");
    if (base && curve_named(base, NULL, metric)) {
        show_outlook(document, base, curve_named(base, NULL, metric), names.a.opening);
    }
    if (whole) {
        show_outlook(document, result, whole, base ? names.b.opening : "The request");
    }
    show_table(document, base, result,
               benchseg_row_limit(document, whole ? USUAL_ROWS : result->growth.count));
    show_chart(document, base, result, whole);
    benchseg_add_break(document);
}
