#include "cli/model/function_costs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/support/arena.h"
#include "cli/support/fail.h"
#include "core/graph/frame_graph.h"
#include "core/graph/graph_views.h"
#include "core/profile/changes.h"
#include "core/profile/ranking.h"
#include "core/stats/statistics.h"
#include "core/util/array.h"

#define GENERATED_CODE "(generated code)"
#define MAX_COUNT ((json_int_t)1 << 53)

/* A change is noise unless it is this many times the spreads of both sides. Below this share of the
 * threshold it is noise too: where memory happens to lie moves the allocator and memcpy() as much.
 */
#define SPREADS_OF_A_CHANGE 2
#define SHARE_OF_THRESHOLD 0.2

/* The columns of a series. */
enum {
    SUM_OF_SELF,
    SUM_OF_CALLS,
    FIRST_REQUEST,
    SERIES_WIDTH = FIRST_REQUEST + BENCHSEG_REQUESTS_FOR_A_SPREAD,
};

static const benchseg_metric_set instructions = {.names = {"instructions"}, .count = 1};

/* Functions with their self cost, and no calls between them. */
typedef struct {
    benchseg_functions functions;
    benchseg_flat flat;
    benchseg_costs spreads;
} cost_list;

static json_t *symbol_or_null(const benchseg_functions *functions, benchseg_symbol symbol)
{
    return benchseg_json_text(
        symbol == BENCHSEG_NO_SYMBOL ? NULL : benchseg_symbol_text(functions, symbol));
}

/* A new object with a function's name and what is known of its place. */
static json_t *describe(const benchseg_functions *functions, uint32_t index)
{
    const benchseg_function *function = &functions->items[index];
    json_t *row = json_object();

    benchseg_json_set(row, "name", symbol_or_null(functions, function->name));
    if (function->file != BENCHSEG_NO_SYMBOL) {
        benchseg_json_set(row, "file", symbol_or_null(functions, function->file));
    }
    if (function->line > 0) {
        benchseg_json_set(row, "line", json_integer(function->line));
    }
    if (function->binary != BENCHSEG_NO_SYMBOL) {
        benchseg_json_set(row, "binary", symbol_or_null(functions, function->binary));
    }
    return row;
}

static void flatten(benchseg_flat *flat, benchseg_graph *graph, bool is_native)
{
    uint32_t generated = benchseg_graph_admit(
        graph, benchseg_functions_named(&graph->functions, GENERATED_CODE, strlen(GENERATED_CODE)));

    benchseg_need_memory(generated != BENCHSEG_NONE && benchseg_flat_of_graph(flat, graph));
    /* Its addresses differ from one process to the next, and mean nothing to a reader. */
    for (uint32_t i = 0; is_native && i < graph->functions.count; i++) {
        if (benchseg_is_generated_code(&graph->functions, i)) {
            *benchseg_costs_row(&flat->self, generated) += *benchseg_costs_row(&flat->self, i);
            *benchseg_costs_row(&flat->self, i) = 0;
        }
    }
}

static int64_t *row_in_series(benchseg_cost_series *series, const benchseg_flat *flat,
                              uint32_t function)
{
    uint32_t row = benchseg_functions_import(&series->functions, flat->functions, function);

    series->table.width = SERIES_WIDTH;
    benchseg_need_memory(row != BENCHSEG_NONE &&
                         benchseg_costs_extend(&series->table, series->functions.count));
    return benchseg_costs_row(&series->table, row);
}

void benchseg_cost_series_add(benchseg_cost_series *series, benchseg_graph *request, bool is_native)
{
    benchseg_flat flat;

    flatten(&flat, request, is_native);
    for (uint32_t i = 0; i < flat.self.rows; i++) {
        int64_t self = *benchseg_costs_row(&flat.self, i);
        int64_t *row = self ? row_in_series(series, &flat, i) : NULL;

        if (row) {
            row[SUM_OF_SELF] += self;
            row[SUM_OF_CALLS] += flat.tallies[i].calls > 0 ? flat.tallies[i].calls : 0;
        }
        if (row && series->requests < BENCHSEG_REQUESTS_FOR_A_SPREAD) {
            row[FIRST_REQUEST + series->requests] = self;
        }
    }
    series->requests++;
    benchseg_flat_destroy(&flat);
}

void benchseg_cost_series_destroy(benchseg_cost_series *series)
{
    benchseg_functions_destroy(&series->functions);
    benchseg_costs_destroy(&series->table);
}

/* The interquartile range, which a cost that few requests pay does not widen. Left out if it is 0.
 */
static void add_spread(json_t *description, const benchseg_cost_series *series, const int64_t *row)
{
    double values[BENCHSEG_REQUESTS_FOR_A_SPREAD];
    size_t count = 0;

    for (; count < series->requests && count < BENCHSEG_REQUESTS_FOR_A_SPREAD; count++) {
        values[count] = (double)row[FIRST_REQUEST + count];
    }
    benchseg_sort(values, count);
    double spread = benchseg_quantile(values, count, 0.75) - benchseg_quantile(values, count, 0.25);
    if (spread > 0) {
        benchseg_json_set(description, "spread", benchseg_json_number(ceil(spread)));
    }
}

/* Largest self cost first. */
static json_t *list_flat(const benchseg_flat *flat, bool with_inclusive,
                         benchseg_cost_series *series)
{
    benchseg_rank *ranks = benchseg_rank_rows(&flat->self, 0);
    json_t *rows = json_array();

    benchseg_need_memory(ranks);
    for (size_t i = 0; i < flat->self.rows && ranks[i].size > 0; i++) {
        uint32_t function = ranks[i].row;
        json_t *row = describe(flat->functions, function);

        benchseg_json_set(row, "calls", benchseg_json_integer(flat->tallies[function].calls));
        benchseg_json_set(row, "self", json_integer(*benchseg_costs_row(&flat->self, function)));
        if (with_inclusive) {
            benchseg_json_set(row, "inclusive",
                              json_integer(*benchseg_costs_row(&flat->inclusive, function)));
        }
        if (series) {
            add_spread(row, series, row_in_series(series, flat, function));
        }
        benchseg_json_append(rows, row);
    }
    free(ranks);
    return rows;
}

void benchseg_list_php_costs(json_t *result, benchseg_graph *php, benchseg_cost_series *series)
{
    benchseg_flat flat;

    flatten(&flat, php, false);
    benchseg_json_set(result, "functions", list_flat(&flat, true, series));
    benchseg_flat_destroy(&flat);
}

void benchseg_list_mean_costs(json_t *result, const benchseg_cost_series *series)
{
    benchseg_rank *ranks = benchseg_rank_rows(&series->table, SUM_OF_SELF);
    int64_t requests = (int64_t)series->requests;
    json_t *rows = json_array();

    benchseg_need_memory(ranks);
    for (size_t i = 0; i < series->table.rows && ranks[i].size >= requests; i++) {
        const int64_t *sums = benchseg_costs_row(&series->table, ranks[i].row);
        json_t *row = describe(&series->functions, ranks[i].row);
        bool has_whole_calls = sums[SUM_OF_CALLS] % requests == 0;

        benchseg_json_set(row, "calls",
                          has_whole_calls ? json_integer(sums[SUM_OF_CALLS] / requests)
                                          : json_null());
        benchseg_json_set(row, "self", json_integer(sums[SUM_OF_SELF] / requests));
        add_spread(row, series, sums);
        benchseg_json_append(rows, row);
    }
    free(ranks);
    benchseg_json_set(result, "mean_functions", rows);
}

static json_t *list_libraries(const benchseg_flat *flat)
{
    const benchseg_functions *functions = flat->functions;
    benchseg_costs sums = {.width = 1};
    size_t none = functions->symbols.count;
    json_t *rows = json_array();

    benchseg_need_memory(benchseg_costs_extend(&sums, none + 1));
    for (size_t i = 0; i < functions->count; i++) {
        benchseg_symbol binary = functions->items[i].binary;
        benchseg_costs_add(&sums, binary == BENCHSEG_NO_SYMBOL ? none : binary,
                           benchseg_costs_row(&flat->self, i));
    }
    benchseg_rank *ranks = benchseg_rank_rows(&sums, 0);
    benchseg_need_memory(ranks);
    for (size_t i = 0; i < sums.rows && ranks[i].size > 0; i++) {
        const char *name =
            ranks[i].row == none ? GENERATED_CODE : benchseg_symbol_text(functions, ranks[i].row);
        benchseg_json_append(rows, json_pack("{so sI}", "name", benchseg_json_text(name), "self",
                                             (json_int_t)ranks[i].size));
    }
    free(ranks);
    benchseg_costs_destroy(&sums);
    return rows;
}

void benchseg_list_native_costs(json_t *result, benchseg_graph *native,
                                benchseg_cost_series *series)
{
    benchseg_flat flat;

    flatten(&flat, native, true);
    benchseg_json_set(result, "c_functions", list_flat(&flat, false, series));
    benchseg_json_set(result, "libraries", list_libraries(&flat));
    benchseg_flat_destroy(&flat);
}

void benchseg_check_function_costs(const json_t *result, const char *path)
{
    static const char *const keys[] = {"functions", "c_functions", "libraries", "mean_functions"};

    for (size_t key = 0; key < BENCHSEG_COUNT_OF(keys); key++) {
        json_int_t room = MAX_COUNT;
        size_t i;
        const json_t *row;

        json_array_foreach (json_object_get(result, keys[key]), i, row) {
            const json_t *self = json_object_get(row, "self");
            json_int_t cost = json_integer_value(self);
            if (!json_is_string(json_object_get(row, "name")) || !json_is_integer(self) ||
                cost < -room || cost > room) {
                benchseg_fail("%s: row %zu of \"%s\" lacks its \"name\", or a \"self\" in range",
                              path, i + 1, keys[key]);
            }
            room -= llabs(cost);
        }
    }
}

static benchseg_symbol intern_member(benchseg_functions *functions, const json_t *row,
                                     const char *key)
{
    const json_t *value = json_object_get(row, key);
    return json_is_string(value)
               ? benchseg_symbols_intern(&functions->symbols, json_string_value(value),
                                         strlen(json_string_value(value)))
               : BENCHSEG_NO_SYMBOL;
}

static uint32_t intern_row(benchseg_functions *functions, const json_t *row)
{
    benchseg_function function = {.line =
                                      (uint32_t)json_integer_value(json_object_get(row, "line"))};

    function.name = intern_member(functions, row, "name");
    function.file = intern_member(functions, row, "file");
    function.binary = intern_member(functions, row, "binary");
    uint32_t index = benchseg_functions_intern(functions, function);
    benchseg_need_memory(index != BENCHSEG_NONE);
    return index;
}

static void load(cost_list *list, const json_t *rows)
{
    size_t i;
    const json_t *row;

    json_array_foreach (rows, i, row) {
        intern_row(&list->functions, row);
    }
    benchseg_need_memory(benchseg_flat_init(&list->flat, &list->functions, &instructions));
    list->spreads.width = 1;
    benchseg_need_memory(benchseg_costs_extend(&list->spreads, list->functions.count));
    json_array_foreach (rows, i, row) {
        uint32_t function = intern_row(&list->functions, row);
        const json_t *calls = json_object_get(row, "calls");

        list->flat.tallies[function].occurs = true;
        list->flat.tallies[function].calls =
            json_is_integer(calls) ? json_integer_value(calls) : BENCHSEG_ABSENT;
        *benchseg_costs_row(&list->flat.self, function) +=
            json_integer_value(json_object_get(row, "self"));
        *benchseg_costs_row(&list->spreads, function) =
            json_integer_value(json_object_get(row, "spread"));
    }
}

static double spread_of(const benchseg_function_change *change, const cost_list *sides)
{
    double spread = 0;

    for (size_t side = 0; side < 2; side++) {
        if (change->places[side] != BENCHSEG_NONE) {
            spread += (double)*benchseg_costs_row(&sides[side].spreads, change->places[side]);
        }
    }
    return spread;
}

static json_t *describe_change(const benchseg_function_change *change, double least_change)
{
    json_t *row = describe(change->functions, change->function);

    benchseg_json_set(row, "change", json_integer(change->self[1] - change->self[0]));
    benchseg_json_set(row, "a", json_integer(change->self[0]));
    benchseg_json_set(row, "b", json_integer(change->self[1]));
    benchseg_json_set(row, "calls_a", benchseg_json_integer(change->calls[0]));
    benchseg_json_set(row, "calls_b", benchseg_json_integer(change->calls[1]));
    benchseg_json_set(row, "noise", json_boolean((double)change->size <= least_change));
    return row;
}

static bool both_have(const json_t *a, const json_t *b, const char *key)
{
    return json_array_size(json_object_get(a, key)) && json_array_size(json_object_get(b, key));
}

/* A result whose requests are alike has no list for the mean: that of the median serves. */
static const json_t *list_of(const json_t *result, const char *key, bool of_mean)
{
    const json_t *means = json_object_get(result, "mean_functions");
    return of_mean && json_array_size(means) ? means : json_object_get(result, key);
}

void benchseg_add_function_changes(json_t *comparison, const json_t *a, const json_t *b,
                                   bool of_means, bool same)
{
    const char *key = both_have(a, b, "functions") ? "functions" : "c_functions";
    double total = benchseg_json_real_at(json_object_get(a, "median_request"), "instructions");
    double least_change = total * benchseg_metric_named("instructions").threshold / 100 *
                          (same ? 1 : SHARE_OF_THRESHOLD);
    cost_list sides[2] = {0};
    size_t count;

    if (!both_have(a, b, key)) {
        return;
    }
    load(&sides[0], list_of(a, key, of_means));
    load(&sides[1], list_of(b, key, of_means));
    benchseg_function_change *changes =
        benchseg_function_changes(&sides[0].flat, &sides[1].flat, true, &count);
    json_t *rows = json_array();

    benchseg_need_memory(changes);
    for (size_t i = 0; i < count && changes[i].size > 0; i++) {
        benchseg_json_append(
            rows,
            describe_change(&changes[i], fmax(least_change, SPREADS_OF_A_CHANGE *
                                                                spread_of(&changes[i], sides))));
    }
    free(changes);
    for (size_t side = 0; side < 2; side++) {
        benchseg_flat_destroy(&sides[side].flat);
        benchseg_functions_destroy(&sides[side].functions);
        benchseg_costs_destroy(&sides[side].spreads);
    }
    benchseg_json_set(comparison, "functions_of", json_string(of_means ? "mean" : "median"));
    benchseg_json_set(comparison, "functions", rows);
}
