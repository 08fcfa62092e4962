#include "cli/function_costs.h"

#include <stdlib.h>
#include <string.h>

#include "cli/arena.h"
#include "cli/fail.h"
#include "core/array.h"
#include "core/changes.h"
#include "core/frame_graph.h"
#include "core/graph_views.h"
#include "core/ranking.h"

#define GENERATED_CODE "(generated code)"
#define MAX_COUNT ((json_int_t)1 << 53)

static const benchseg_metric_set instructions = {.names = {"instructions"}, .count = 1};

/* Functions with their self cost, and no calls between them. */
typedef struct {
    benchseg_functions functions;
    benchseg_flat flat;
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

/* Largest self cost first. */
static json_t *list_flat(const benchseg_flat *flat, bool with_inclusive)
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
        benchseg_json_append(rows, row);
    }
    free(ranks);
    return rows;
}

void benchseg_list_php_costs(json_t *result, benchseg_graph *php)
{
    benchseg_flat flat;

    benchseg_need_memory(benchseg_flat_of_graph(&flat, php));
    benchseg_json_set(result, "functions", list_flat(&flat, true));
    benchseg_flat_destroy(&flat);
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

void benchseg_list_native_costs(json_t *result, benchseg_graph *native)
{
    uint32_t generated =
        benchseg_graph_admit(native, benchseg_functions_named(&native->functions, GENERATED_CODE,
                                                              strlen(GENERATED_CODE)));
    benchseg_flat flat;

    benchseg_need_memory(generated != BENCHSEG_NONE && benchseg_flat_of_graph(&flat, native));
    /* Its addresses differ from one process to the next, and mean nothing to a reader. */
    for (uint32_t i = 0; i < native->functions.count; i++) {
        if (benchseg_is_generated_code(&native->functions, i)) {
            *benchseg_costs_row(&flat.self, generated) += *benchseg_costs_row(&flat.self, i);
            *benchseg_costs_row(&flat.self, i) = 0;
        }
    }
    benchseg_json_set(result, "c_functions", list_flat(&flat, false));
    benchseg_json_set(result, "libraries", list_libraries(&flat));
    benchseg_flat_destroy(&flat);
}

void benchseg_check_function_costs(const json_t *result, const char *path)
{
    static const char *const keys[] = {"functions", "c_functions", "libraries"};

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
    json_array_foreach (rows, i, row) {
        uint32_t function = intern_row(&list->functions, row);
        const json_t *calls = json_object_get(row, "calls");

        list->flat.tallies[function].occurs = true;
        list->flat.tallies[function].calls =
            json_is_integer(calls) ? json_integer_value(calls) : BENCHSEG_ABSENT;
        *benchseg_costs_row(&list->flat.self, function) +=
            json_integer_value(json_object_get(row, "self"));
    }
}

static json_t *describe_change(const benchseg_function_change *change)
{
    json_t *row = describe(change->functions, change->function);

    benchseg_json_set(row, "change", json_integer(change->self[1] - change->self[0]));
    benchseg_json_set(row, "a", json_integer(change->self[0]));
    benchseg_json_set(row, "b", json_integer(change->self[1]));
    benchseg_json_set(row, "calls_a", benchseg_json_integer(change->calls[0]));
    benchseg_json_set(row, "calls_b", benchseg_json_integer(change->calls[1]));
    return row;
}

static bool both_have(const json_t *a, const json_t *b, const char *key)
{
    return json_array_size(json_object_get(a, key)) && json_array_size(json_object_get(b, key));
}

json_t *benchseg_list_function_changes(const json_t *a, const json_t *b)
{
    const char *key = both_have(a, b, "functions") ? "functions" : "c_functions";
    cost_list sides[2] = {0};
    size_t count;

    if (!both_have(a, b, key)) {
        return NULL;
    }
    load(&sides[0], json_object_get(a, key));
    load(&sides[1], json_object_get(b, key));
    benchseg_function_change *changes =
        benchseg_function_changes(&sides[0].flat, &sides[1].flat, true, &count);
    json_t *rows = json_array();

    benchseg_need_memory(changes);
    for (size_t i = 0; i < count && changes[i].size > 0; i++) {
        benchseg_json_append(rows, describe_change(&changes[i]));
    }
    free(changes);
    for (size_t side = 0; side < 2; side++) {
        benchseg_flat_destroy(&sides[side].flat);
        benchseg_functions_destroy(&sides[side].functions);
    }
    return rows;
}
