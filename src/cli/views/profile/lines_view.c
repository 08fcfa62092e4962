#include "cli/views/profile/lines_view.h"

#include <inttypes.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/views/profile/listings.h"
#include "cli/views/profile/memory_view.h"
#include "cli/views/profile/short_names.h"

enum {
    USUAL_LINES = 20,
    USUAL_FUNCTIONS = 20,
};

/* The first metric has a share and a total too. */
static void add_cost_headings(benchseg_grid *grid, const benchseg_metric_set *metrics)
{
    for (size_t i = 0; i < metrics->count; i++) {
        const char *heading = benchseg_heap_heading(metrics->names[i]);

        benchseg_grid_column(grid, heading ? heading : i ? metrics->names[i] : "Self", true);
        if (i == 0) {
            benchseg_grid_column(grid, "%", true);
            benchseg_grid_column(grid, "With callees", true);
        }
    }
}

static void add_figure(benchseg_grid *grid, const int64_t *costs, size_t metric, benchseg_unit unit)
{
    benchseg_grid_add(grid,
                      costs && costs[metric] ? benchseg_quantity((double)costs[metric], unit) : "");
}

/* `cost` is NULL for a line that has none. */
static void add_costs(benchseg_grid *grid, const benchseg_flat *flat,
                      const benchseg_line_cost *cost)
{
    for (size_t i = 0; i < flat->metrics->count; i++) {
        benchseg_unit unit = benchseg_metric_unit(flat->metrics->names[i]);

        add_figure(grid, cost ? cost->self : NULL, i, unit);
        if (i == 0) {
            bool has_share = cost && cost->self[0] > 0 && cost->self[0] <= flat->totals[0];

            benchseg_grid_add(grid, has_share
                                        ? benchseg_string("%.1f%%", 100 * (double)cost->self[0] /
                                                                        (double)flat->totals[0])
                                        : "");
            add_figure(grid, cost ? cost->inclusive : NULL, 0, unit);
        }
    }
}

static void warn_of_sources(benchseg_document *document, benchseg_listings files)
{
    benchseg_warn_of_newer_source(document, files);
    BENCHSEG_EACH (const benchseg_listing, file, files) {
        if (file->lines.count == 0 && *file->path == '/' &&
            !benchseg_ends_with(file->path, "eval()'d code")) {
            benchseg_add_text(document, BENCHSEG_NORMAL,
                              "The text of %s cannot be read here. --save-source keeps it in a "
                              "saved profile.",
                              file->path);
            return;
        }
    }
}

void benchseg_show_costliest_lines(benchseg_document *document,
                                   const benchseg_loaded_profile *loaded)
{
    benchseg_line_costs costs = benchseg_line_costs_of(loaded);
    size_t limit = benchseg_row_limit(document, USUAL_LINES);
    benchseg_listings files = {0};
    benchseg_grid grid = {0};

    add_cost_headings(&grid, loaded->flat.metrics);
    benchseg_grid_column(&grid, "Line", false);
    benchseg_grid_column(&grid, "Function", false);
    benchseg_grid_column(&grid, "Source", false);
    for (size_t i = 0; i < costs.count && i < limit; i++) {
        const benchseg_line_cost *cost = &costs.items[i];
        benchseg_place place = cost->place;

        add_costs(&grid, &loaded->flat, cost);
        benchseg_grid_add(&grid, place.line ? benchseg_describe_place(place) : "(no line)");
        benchseg_grid_add(&grid, benchseg_shortest_name(cost->function.name));
        benchseg_grid_add(&grid, place.line ? benchseg_text_of_line(
                                                  benchseg_listing_of(&files, loaded, place.file),
                                                  place.line, false)
                                            : "");
    }
    benchseg_add_text(document, BENCHSEG_HEADING, "Lines");
    benchseg_add_table(document, &grid, costs.count > limit ? costs.count - limit : 0);
    warn_of_sources(document, files);
}

void benchseg_name_costliest_line(benchseg_document *document,
                                  const benchseg_loaded_profile *loaded)
{
    benchseg_line_costs costs = benchseg_line_costs_of(loaded);
    benchseg_unit unit = benchseg_metric_unit(benchseg_loaded_profile_metric(loaded));
    const benchseg_line_cost *costliest = NULL;

    BENCHSEG_EACH (const benchseg_line_cost, cost, costs) {
        if (cost->place.line && cost->self[0] > (costliest ? costliest->self[0] : 0)) {
            costliest = cost;
        }
    }
    if (costliest) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "The costliest line is %s, in `%s`, with %s.",
                          benchseg_describe_place(costliest->place),
                          benchseg_shortest_name(costliest->function.name),
                          benchseg_quantity((double)costliest->self[0], unit));
    }
}

static void show_listing(benchseg_document *document, const benchseg_flat *flat,
                         const benchseg_function_lines *lines, benchseg_listing file)
{
    benchseg_listed_lines rows = benchseg_list_lines(lines, file);
    benchseg_grid grid = {0};

    add_cost_headings(&grid, flat->metrics);
    benchseg_grid_column(&grid, "Line", true);
    benchseg_grid_column(&grid, "Source", false);
    BENCHSEG_EACH (const benchseg_listed_line, row, rows) {
        add_costs(&grid, flat, row->cost);
        benchseg_grid_add(&grid, row->number ? benchseg_string("%" PRIu32, row->number) : "");
        benchseg_grid_add(&grid,
                          row->number ? benchseg_text_of_line(file, row->number, true) : "...");
    }
    benchseg_add_break(document);
    benchseg_add_text(document, BENCHSEG_STRONG, "%s", "");
    benchseg_name_function(document, lines->function);
    benchseg_add_table(document, &grid, 0);
}

void benchseg_show_listings(benchseg_document *document, const benchseg_loaded_profile *loaded)
{
    const char *glob = loaded->options.function;
    size_t limit = benchseg_row_limit(document, USUAL_FUNCTIONS);
    benchseg_line_costs costs = benchseg_line_costs_of(loaded);
    benchseg_line_costs wanted = {0};
    benchseg_listings files = {0};

    BENCHSEG_EACH (const benchseg_line_cost, cost, costs) {
        const char *name = cost->function.name;

        if (cost->place.line && (benchseg_name_matches(glob, name) || strcmp(glob, name) == 0)) {
            BENCHSEG_APPEND(wanted, *cost);
        }
    }
    benchseg_lines_by_function all = benchseg_sort_lines_by_function(wanted);

    benchseg_add_text(document, BENCHSEG_HEADING, "Source");
    for (size_t i = 0; i < all.count && i < limit; i++) {
        show_listing(document, &loaded->flat, &all.items[i],
                     benchseg_listing_of(&files, loaded, all.items[i].function.file));
    }
    warn_of_sources(document, files);
}

benchseg_grid benchseg_tabulate_lines(const benchseg_loaded_profile *loaded)
{
    const benchseg_metric_set *metrics = loaded->flat.metrics;
    benchseg_line_costs costs = benchseg_line_costs_of(loaded);
    benchseg_grid grid = {.alignment = "llr"};

    benchseg_grid_cells(&grid, "name\tfile\tline");
    for (size_t i = 0; i < metrics->count; i++) {
        benchseg_grid_column(&grid, benchseg_string("self_%s", metrics->names[i]), true);
        benchseg_grid_column(&grid, benchseg_string("inclusive_%s", metrics->names[i]), true);
    }
    BENCHSEG_EACH (const benchseg_line_cost, cost, costs) {
        benchseg_grid_add(&grid, cost->function.name);
        benchseg_grid_add(&grid, cost->place.file);
        benchseg_grid_exact(&grid, cost->place.line ? (double)cost->place.line : NAN);
        for (size_t i = 0; i < metrics->count; i++) {
            benchseg_grid_exact(&grid, (double)cost->self[i]);
            benchseg_grid_exact(&grid, (double)cost->inclusive[i]);
        }
    }
    return grid;
}
