#include "cli/views/function_view.h"

#include <math.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/model/result.h"

enum {
    USUAL_ROWS = 10,
    HTML_ROWS = 50,
};

static size_t rows_to_show(const benchseg_page *page, const json_t *rows)
{
    size_t most = page->style == BENCHSEG_HTML_PAGE ? HTML_ROWS : USUAL_ROWS;
    return json_array_size(rows) < most ? json_array_size(rows) : most;
}

static const char *count_at(const json_t *row, const char *key)
{
    return benchseg_quantity(benchseg_json_real_at(row, key), BENCHSEG_COUNT);
}

/* The table has the file in its own column, so a closure's name can do without its folders. */
static const char *short_name(const json_t *row)
{
    const char *name = benchseg_json_string_at(row, "name");
    const char *file = benchseg_json_string_at(row, "file");
    const char *path = strchr(file, '/') ? strstr(name, file) : NULL;

    return path ? benchseg_string("%.*s%s%s", (int)(path - name), name, benchseg_base_name(file),
                                  path + strlen(file))
                : name;
}

/* A PHP function's file, with its folder, and line. A C function's library. */
static const char *place_of(const json_t *row)
{
    const char *file = benchseg_json_string_at(row, "file");
    const char *start = benchseg_base_name(file);
    double line = benchseg_json_real_at(row, "line");

    if (isnan(line)) {
        return benchseg_base_name(benchseg_json_string_at(row, "binary"));
    }
    for (start -= start > file; start > file && start[-1] != '/';) {
        start--;
    }
    return benchseg_string("%s:%.0f", start, line);
}

static void add_share(benchseg_grid *grid, double part, double total)
{
    benchseg_grid_number(grid, total > 0 ? 100 * part / total : NAN, 2, "%");
}

/* What the rows from `first` on add up to, so that a table's column is the whole. */
static double sum_from(const json_t *rows, size_t first, const char *key)
{
    double sum = 0;
    for (size_t i = first; i < json_array_size(rows); i++) {
        sum += benchseg_json_real_at(json_array_get(rows, i), key);
    }
    return sum;
}

static void add_name(benchseg_grid *grid, const json_t *rows, size_t index, bool is_rest)
{
    benchseg_grid_add(grid, is_rest ? benchseg_string("(%zu more)", json_array_size(rows) - index)
                                    : short_name(json_array_get(rows, index)));
}

static void show_costs(benchseg_page *page, const json_t *rows, const char *heading)
{
    const json_t *first = json_array_get(rows, 0);
    bool is_function = json_object_get(first, "calls");
    bool is_php = json_object_get(first, "inclusive");
    benchseg_grid grid = {.alignment = is_php ? "lrrrrl" : is_function ? "lrrrl" : "lrr"};
    size_t shown = rows_to_show(page, rows);
    double total = sum_from(rows, 0, "self");

    if (!first) {
        return;
    }
    benchseg_grid_add(&grid, heading);
    benchseg_grid_cells(&grid, is_php        ? "self\tshare\tinclusive\tcalls\tin"
                               : is_function ? "self\tshare\tcalls\tin"
                                             : "self\tshare");
    for (size_t i = 0; i <= shown && i < json_array_size(rows); i++) {
        const json_t *row = i < shown ? json_array_get(rows, i) : NULL;
        double self = row ? benchseg_json_real_at(row, "self") : sum_from(rows, i, "self");

        add_name(&grid, rows, i, !row);
        benchseg_grid_add(&grid, benchseg_quantity(self, BENCHSEG_COUNT));
        add_share(&grid, self, total);
        if (is_php) {
            benchseg_grid_add(&grid, row ? count_at(row, "inclusive") : "");
        }
        if (is_function) {
            benchseg_grid_add(&grid, row ? count_at(row, "calls") : "");
            benchseg_grid_add(&grid, place_of(row));
        }
    }
    benchseg_page_table(page, &grid);
}

void benchseg_show_function_costs(benchseg_page *page, const json_t *result)
{
    const json_t *native = json_object_get(result, "c_functions");

    if (json_array_size(native) == 0) {
        return;
    }
    benchseg_page_heading(page, "By function");
    benchseg_page_break(page);
    benchseg_page_line(page, BENCHSEG_NORMAL, "The median request has %s instructions.%s",
                       count_at(json_object_get(result, "median_request"), "instructions"),
                       json_object_get(result, "functions") ? ""
                                                            : " --frames names its PHP functions.");
    show_costs(page, json_object_get(result, "functions"), "PHP function");
    show_costs(page, native, "C function");
    show_costs(page, json_object_get(result, "libraries"), "library");
}

static const char *calls_of(const json_t *row)
{
    const char *a = count_at(row, "calls_a");
    const char *b = count_at(row, "calls_b");
    return strcmp(a, b) == 0 ? a : benchseg_string("%s to %s", a, b);
}

/* A new array of the changes that are not noise. */
static json_t *real_changes(const json_t *comparison)
{
    json_t *rows = json_array();
    size_t i;
    json_t *row;

    json_array_foreach (json_object_get(comparison, "functions"), i, row) {
        if (!json_is_true(json_object_get(row, "noise"))) {
            benchseg_json_append(rows, json_incref(row));
        }
    }
    return rows;
}

/* Without a `row`, it is one for several functions. */
static void add_change(benchseg_grid *grid, const char *name, const json_t *row, double change,
                       double total)
{
    benchseg_grid_add(grid, name);
    benchseg_grid_add(grid, row ? count_at(row, "a") : "");
    benchseg_grid_add(grid, row ? count_at(row, "b") : "");
    benchseg_grid_add(grid, benchseg_string("%s%s", change > 0 ? "+" : "",
                                            benchseg_quantity(change, BENCHSEG_COUNT)));
    benchseg_grid_add(grid, total > 0 ? benchseg_string("%+.3f%%", 100 * change / total) : "-");
    benchseg_grid_add(grid, row ? calls_of(row) : "");
    benchseg_grid_add(grid, place_of(row));
}

void benchseg_show_function_changes(benchseg_page *page, const json_t *comparison)
{
    const json_t *all = json_object_get(comparison, "functions");
    const json_t *a = json_object_get(comparison, "a");
    bool is_php = json_object_get(a, "functions") &&
                  json_object_get(json_object_get(comparison, "b"), "functions");
    bool of_means = strcmp(benchseg_json_string_at(comparison, "functions_of"), "mean") == 0;
    double total =
        of_means ? benchseg_result_figure(a, "instructions", "mean")
                 : benchseg_json_real_at(json_object_get(a, "median_request"), "instructions");
    json_t *rows = real_changes(comparison);
    size_t shown = rows_to_show(page, rows);
    double rest = sum_from(all, 0, "change");
    benchseg_grid grid = {.alignment = "lrrrrrl"};

    if (shown > 0) {
        benchseg_grid_add(&grid, benchseg_string("%s function%s", is_php ? "PHP" : "C",
                                                 of_means ? ", in the mean request" : ""));
        benchseg_grid_cells(&grid, "self in A\tself in B\tchange\tof request\tcalls\tin");
        for (size_t i = 0; i < shown; i++) {
            const json_t *row = json_array_get(rows, i);
            add_change(&grid, short_name(row), row, benchseg_json_real_at(row, "change"), total);
            rest -= benchseg_json_real_at(row, "change");
        }
        if (json_array_size(all) > shown) {
            add_change(&grid,
                       benchseg_string("(%zu more%s)", json_array_size(all) - shown,
                                       shown == json_array_size(rows) ? ", within noise" : ""),
                       NULL, rest, total);
        }
        benchseg_page_heading(page, benchseg_string("What changed most, between the %s requests",
                                                    of_means ? "mean" : "median"));
        benchseg_page_table(page, &grid);
    }
    json_decref(rows);
}
