#include "cli/comparison_view.h"

#include <math.h>
#include <string.h>

#include "cli/charts.h"
#include "cli/comparison.h"
#include "cli/function_view.h"
#include "cli/result_view.h"

/* A figure gets one decimal more than the threshold that it is held against. */
static const char *percent_at(const json_t *entry, const char *key)
{
    double value = benchseg_json_real_at(entry, key);
    int decimals = benchseg_json_real_at(entry, "threshold_percent") < 0.1 ? 3 : 2;
    return isnan(value) ? "-" : benchseg_string("%+.*f%%", decimals, value);
}

static const char *interval_of(const json_t *entry)
{
    if (isnan(benchseg_json_real_at(entry, "ci_low"))) {
        return "-";
    }
    return benchseg_string("%s to %s", percent_at(entry, "ci_low"), percent_at(entry, "ci_high"));
}

static void show_side(benchseg_page *page, const json_t *comparison, const char *key,
                      const char *other_key)
{
    const json_t *result = json_object_get(comparison, key);
    const json_t *environment = json_object_get(result, "environment");
    const json_t *other = json_object_get(json_object_get(comparison, other_key), "environment");
    const json_t *defines = json_object_get(environment, "defines");
    const char *binary = benchseg_json_string_at(environment, "binary");
    benchseg_list parts = {0};
    size_t i;
    const json_t *define;

    benchseg_list_add(&parts, benchseg_describe_php(result));
    if (strcmp(binary, benchseg_json_string_at(other, "binary")) != 0) {
        benchseg_list_add(&parts, binary);
    }
    json_array_foreach (defines, i, define) {
        if (json_is_string(define) &&
            !json_equal(define, json_array_get(json_object_get(other, "defines"), i))) {
            benchseg_list_add(&parts, json_string_value(define));
        }
    }
    benchseg_page_line(page, BENCHSEG_NORMAL, "%c: %s on %s", *key == 'a' ? 'A' : 'B',
                       benchseg_json_string_at(result, "script"), benchseg_list_join(parts, ", "));
}

static benchseg_grid change_grid(const char *first_heading)
{
    benchseg_grid grid = {.alignment = "lrrrrl"};
    benchseg_grid_add(&grid, first_heading);
    benchseg_grid_cells(&grid, "A\tB\tchange\t95% interval\tverdict");
    return grid;
}

static void add_change(benchseg_grid *grid, const char *name, const json_t *entry,
                       benchseg_unit unit)
{
    benchseg_grid_add(grid, name);
    benchseg_grid_add(grid, benchseg_quantity(benchseg_json_real_at(entry, "a"), unit));
    benchseg_grid_add(grid, benchseg_quantity(benchseg_json_real_at(entry, "b"), unit));
    benchseg_grid_add(grid, percent_at(entry, "change_percent"));
    benchseg_grid_add(grid, interval_of(entry));
    benchseg_grid_add(grid, benchseg_json_string_at(entry, "verdict"));
}

static void show_changes(benchseg_page *page, const json_t *comparison,
                         benchseg_metric_info deciding)
{
    json_t *segments = json_object_get(comparison, "segments");
    benchseg_grid grid = change_grid("steady requests");
    json_t *rows = json_array();
    const char *name;
    json_t *entry;

    json_object_foreach (json_object_get(comparison, "metrics"), name, entry) {
        benchseg_metric_info metric = benchseg_metric_named(name);
        if (metric.is_prominent || strcmp(name, deciding.name) == 0) {
            add_change(&grid, metric.title, entry, metric.unit);
            benchseg_json_append(rows, json_pack("[sO]", metric.title, entry));
        }
    }
    benchseg_page_heading(page, "B against A, with 95% intervals");
    benchseg_page_chart(page, "changes", BENCHSEG_COUNT, json_pack("{so}", "rows", rows));
    benchseg_page_table(page, &grid);

    if (json_object_size(segments) > 0) {
        grid = change_grid(benchseg_string("%s by segment, per request", deciding.title));
        json_object_foreach (segments, name, entry) {
            add_change(&grid, name, entry, deciding.unit);
        }
        benchseg_page_table(page, &grid);
    }
}

static void show_verdict(benchseg_page *page, const json_t *entry, const char *title)
{
    const char *verdict = benchseg_json_string_at(entry, "verdict");
    double threshold = benchseg_json_real_at(entry, "threshold_percent");
    double seconds = benchseg_json_real_at(entry, "seconds_to_settle");
    const char *change = benchseg_string("%s %s (95%% interval: %s)", title,
                                         percent_at(entry, "change_percent"), interval_of(entry));

    if (strcmp(verdict, "same") == 0) {
        benchseg_page_line(page, BENCHSEG_STRONG, "B is the same as A to within %g%%: %s.",
                           threshold, change);
    } else if (strcmp(verdict, "inconclusive") != 0) {
        benchseg_page_line(page, strcmp(verdict, "worse") == 0 ? BENCHSEG_BAD : BENCHSEG_GOOD,
                           "B is %s than A: %s.", verdict, change);
    } else {
        benchseg_page_line(page, BENCHSEG_STRONG, "The comparison is inconclusive: %s.", change);
        benchseg_page_line(
            page, BENCHSEG_NORMAL, "%s",
            !isnan(seconds) ? benchseg_string("About --time %.0f would settle it.", seconds)
            : isnan(benchseg_json_real_at(entry, "ci_low"))
                ? "There are too few runs for an interval. Try more --processes."
                : "More time is unlikely to settle it. Try another --threshold, or --callgrind.");
    }
}

static void show(benchseg_page *page, const void *comparison)
{
    benchseg_metric_info deciding =
        benchseg_metric_named(benchseg_json_string_at(comparison, "metric"));
    const json_t *a = json_object_get(comparison, "a");

    show_verdict(page, benchseg_comparison_outcome(comparison), deciding.title);
    benchseg_page_break(page);
    show_side(page, comparison, "a", "b");
    show_side(page, comparison, "b", "a");
    if (json_is_true(json_object_get(comparison, "in_turns"))) {
        benchseg_page_line(page, BENCHSEG_NORMAL, "Each side had %s, in turns; %.1f s in all",
                           benchseg_describe_plan(a), benchseg_json_real_at(a, "seconds"));
    }
    show_changes(page, comparison, deciding);
    benchseg_show_function_changes(page, comparison);
    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_chart_distribution(page, a, json_object_get(comparison, "b"), deciding);
    }
    benchseg_page_warnings(page, comparison);
}

/* One row for each metric. */
static void tabulate(benchseg_text *out, const void *comparison)
{
    benchseg_list columns = {0};
    const char *name;
    const json_t *entry;

    BENCHSEG_LIST_ADD(&columns, "metric", "a", "b", "change_percent", "ci_low", "ci_high",
                      "verdict");
    benchseg_csv_heading(out, columns);
    json_object_foreach (json_object_get(comparison, "metrics"), name, entry) {
        benchseg_csv_text(out, name, false);
        for (size_t column = 1; column < columns.count; column++) {
            benchseg_csv_cell(out, json_object_get(entry, columns.items[column]),
                              column + 1 == columns.count);
        }
    }
}

const benchseg_view benchseg_comparison_view = {show, tabulate, benchseg_export_document};
