#include "cli/views/functions_view.h"

#include "cli/model/benchmarks.h"
#include "cli/profiles/difference/call_counts.h"
#include "cli/profiles/function_costs.h"
#include "cli/views/profile/difference_view.h"
#include "cli/views/profile/notes_view.h"
#include "format/text/cost_table.h"

enum {
    USUAL_ROWS = 10
};

static double median_instructions(const benchseg_result *result)
{
    return result->median_request ? result->median_request->instructions : NAN;
}

/* Returns the flat view that it showed. */
static const benchseg_flat *show_costs(benchseg_document *document, const benchseg_result *result,
                                       const benchseg_loaded_profile *costs, const char *heading)
{
    const benchseg_loaded_profile *shown = benchseg_shown_costs(costs, result->sources);
    bool are_libraries = costs == result->libraries;
    const benchseg_column columns[] = {
        {heading, .shows = BENCHSEG_SHORT_NAME_COLUMN},
        {benchseg_result_lists_counts(result) ? "allocations" : "self",
         .shows = BENCHSEG_SELF_COLUMN},
        {"share", .shows = BENCHSEG_SELF_SHARE_COLUMN},
        {"inclusive", .shows = BENCHSEG_INCLUSIVE_COLUMN, .is_hidden = !shown->has_inclusive},
        {"calls", .shows = BENCHSEG_CALLS_COLUMN, .is_hidden = are_libraries},
        {"in", .shows = BENCHSEG_PLACE_COLUMN, .is_hidden = are_libraries},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), BENCHSEG_GROUPED_NOTATION,
                                 .whole = (double)shown->flat.totals[0],
                                 .limit = benchseg_row_limit(document, USUAL_ROWS)};

    benchseg_table_start(&table);
    benchseg_table_add_functions(&table, &shown->flat, true);
    benchseg_table_add_rest(&table);
    benchseg_add_table(document, &table.grid, 0);
    return &shown->flat;
}

void benchseg_show_function_costs(benchseg_document *document, const benchseg_result *result)
{
    if (benchseg_result_lists_counts(result) && result->profile) {
        benchseg_add_text(document, BENCHSEG_HEADING, "By function");
        show_costs(document, result, benchseg_allocations_by_function(result->profile),
                   "PHP function");
    }
    if (!benchseg_result_lists_instructions(result)) {
        return;
    }
    benchseg_add_text(document, BENCHSEG_HEADING, "By function");
    benchseg_add_break(document);
    benchseg_add_text(
        document, BENCHSEG_NORMAL, "The median request has %s instructions.%s",
        benchseg_quantity(median_instructions(result), BENCHSEG_COUNT),
        benchseg_result_has_php_functions(result) ? "" : " Add --frames to see its PHP functions.");
    if (benchseg_result_has_php_functions(result)) {
        show_costs(document, result, result->profile, "PHP function");
    }
    if (result->native) {
        benchseg_show_missing_symbols(document,
                                      show_costs(document, result, result->native, "C function"));
    }
    if (result->libraries) {
        show_costs(document, result, result->libraries, "library");
    }
}

/* A request for benchmarks is only what benchseg runs them in. */
static bool is_of_benchmarks(const benchseg_comparison *comparison)
{
    return benchseg_benchmarks_of(comparison->b).count > 0;
}

static benchseg_column share_column(const benchseg_comparison *comparison)
{
    return (benchseg_column){is_of_benchmarks(comparison) ? "of total" : "of request",
                             .shows = BENCHSEG_SELF_CHANGE_SHARE_COLUMN};
}

static void show_changes(benchseg_document *document, const benchseg_comparison *comparison,
                         benchseg_cost_table *table, const char *requests)
{
    table->notation = BENCHSEG_GROUPED_NOTATION;
    table->limit = benchseg_row_limit(document, USUAL_ROWS);
    table->shows_noise = document->wants_all;
    benchseg_table_start(table);
    benchseg_table_add_changes(table, comparison->functions->items, comparison->functions->count);
    benchseg_table_add_rest(table);
    if (table->shown > 0) {
        benchseg_add_text(document, BENCHSEG_HEADING, "What changed most, between the %s %s",
                          requests, is_of_benchmarks(comparison) ? "samples" : "requests");
        benchseg_add_table(document, &table->grid, 0);
    } else {
        benchseg_grid_destroy(&table->grid);
    }
}

static void show_changed_counts(benchseg_document *document, const benchseg_comparison *comparison)
{
    const benchseg_column columns[] = {
        {comparison->is_of_costliest ? "function, in the costliest request" : "function",
         .shows = BENCHSEG_SHORT_NAME_COLUMN},
        {"calls", .shows = BENCHSEG_CALLS_CHANGE_COLUMN},
        {"calls that it makes", .shows = BENCHSEG_CALLS_MADE_CHANGE_COLUMN},
        {"allocations", .shows = BENCHSEG_SELF_FROM_TO_COLUMN},
        {"called from", .shows = BENCHSEG_CALLER_COLUMN},
        {"in", .shows = BENCHSEG_PLACE_COLUMN},
    };
    show_changes(document, comparison, &(benchseg_cost_table){BENCHSEG_COLUMNS(columns)},
                 comparison->is_of_costliest ? "costliest" : "median");
}

static void show_changed_instructions(benchseg_document *document,
                                      const benchseg_comparison *comparison)
{
    const benchseg_result *a = comparison->a;
    bool are_of_php =
        benchseg_result_has_php_functions(a) && benchseg_result_has_php_functions(comparison->b);
    bool of_means = comparison->functions_of == BENCHSEG_OF_MEAN;
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    const benchseg_column columns[] = {
        {benchseg_string("%s function%s", are_of_php ? "PHP" : "C",
                         of_means ? ", in the mean request" : ""),
         .shows = BENCHSEG_SHORT_NAME_COLUMN},
        {benchseg_string("self %s", names.a.in_column), .shows = BENCHSEG_SELF_BEFORE_COLUMN},
        {benchseg_string("self %s", names.b.in_column), .shows = BENCHSEG_SELF_COLUMN},
        {"change", .shows = BENCHSEG_SELF_CHANGE_COLUMN},
        share_column(comparison),
        {"calls", .shows = BENCHSEG_CALLS_CHANGE_COLUMN},
        {"in", .shows = BENCHSEG_PLACE_COLUMN},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns),
                                 .whole = of_means ? benchseg_steady(a, BENCHSEG_INSTRUCTIONS).mean
                                                   : median_instructions(a)};

    show_changes(document, comparison, &table, of_means ? "mean" : "median");
    if (table.shown > 0 && !are_of_php && comparison->b->native) {
        benchseg_show_missing_symbols(
            document, &benchseg_shown_costs(comparison->b->native, comparison->b->sources)->flat);
    }
}

static void show_changed_times(benchseg_document *document, const benchseg_comparison *comparison)
{
    const benchseg_profile_difference *difference = comparison->difference;
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    const benchseg_column columns[] = {
        {"function, while traced", .shows = BENCHSEG_SHORT_NAME_COLUMN},
        {benchseg_string("self %s", names.a.in_column), .shows = BENCHSEG_SELF_BEFORE_COLUMN},
        {benchseg_string("self %s", names.b.in_column), .shows = BENCHSEG_SELF_COLUMN},
        share_column(comparison),
        {"95% interval", .shows = BENCHSEG_SELF_CHANGE_INTERVAL_COLUMN},
        {"verdict", .shows = BENCHSEG_VERDICT_COLUMN},
        {"calls", .shows = BENCHSEG_CALLS_CHANGE_COLUMN},
        {"in", .shows = BENCHSEG_PLACE_COLUMN},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .unit = BENCHSEG_NANOSECONDS,
                                 .whole = (double)difference->before->flat.totals[0] /
                                          difference->scale};

    show_changes(document, comparison, &table,
                 comparison->functions_of == BENCHSEG_OF_MEAN ? "mean" : "typical");
}

static void show_another_view(benchseg_document *document, const void *model)
{
    const benchseg_comparison *comparison = model;
    const benchseg_profile_difference *difference = comparison->difference;

    benchseg_add_text(document, BENCHSEG_HEADING, "By function");
    benchseg_add_break(document);
    benchseg_add_text(document, BENCHSEG_NORMAL,
                      "The change in %s:", benchseg_metric_of_event(difference->metric).title);
    benchseg_show_difference(document, difference, benchseg_names_of(comparison->a, comparison->b),
                             benchseg_row_limit(document, USUAL_ROWS));
}

void benchseg_show_function_changes(benchseg_document *document,
                                    const benchseg_comparison *comparison)
{
    const benchseg_profile_difference *difference = comparison->difference;

    if (difference && comparison->has_another_view) {
        show_another_view(document, comparison);
        return;
    }
    if (comparison->functions && comparison->has_counts) {
        show_changed_counts(document, comparison);
    } else if (comparison->functions && benchseg_result_has_instructions(comparison->a)) {
        show_changed_instructions(document, comparison);
    } else if (comparison->functions && difference) {
        show_changed_times(document, comparison);
    }
    if (difference && difference->stacks) {
        benchseg_offer(document, show_another_view, NULL, comparison);
    }
}
