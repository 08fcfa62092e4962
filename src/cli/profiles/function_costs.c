#include "cli/profiles/function_costs.h"

#include <stdlib.h>
#include <string.h>

#include "cli/profiles/bare_addresses.h"
#include "cli/support/arena.h"
#include "cli/support/fail.h"
#include "core/graph/frame_graph.h"
#include "core/graph/graph_views.h"
#include "core/profile/ranking.h"
#include "core/profile/reshape.h"
#include "core/stats/statistics.h"
#include "core/util/array.h"
#include "format/text/escape.h"

/* The columns of a series. */
enum {
    SUM_OF_SELF,
    SUM_OF_CALLS,
    FIRST_REQUEST,
    SERIES_WIDTH = FIRST_REQUEST + BENCHSEG_REQUESTS_FOR_A_SPREAD,
};

struct benchseg_cost_series {
    bool is_native;
    benchseg_functions functions;
    benchseg_costs table; /* sums, and then the self costs of the first few requests */
    size_t requests;
};

static void destroy_list(void *block)
{
    benchseg_cost_list *list = block;

    benchseg_flat_destroy(&list->flat);
    benchseg_functions_destroy(&list->functions);
    benchseg_costs_destroy(&list->spreads);
}

benchseg_cost_list *benchseg_cost_list_new(void)
{
    static const benchseg_metric_set instructions = {.names = {"instructions"}, .count = 1};
    benchseg_cost_list *list = benchseg_allocate_owner(sizeof *list, destroy_list);

    list->spreads.width = 1;
    benchseg_need_memory(benchseg_flat_init(&list->flat, &list->functions, &instructions));
    return list;
}

void benchseg_cost_list_add(benchseg_cost_list *list, uint32_t function,
                            benchseg_function_cost cost)
{
    benchseg_flat *flat = &list->flat;
    size_t count = list->functions.count;
    benchseg_tally *tallies =
        benchseg_array_reserve(flat->tallies, &list->capacity, count + 1, sizeof *tallies);

    benchseg_need_memory(tallies);
    flat->tallies = tallies;
    benchseg_need_memory(function != BENCHSEG_NONE && benchseg_costs_extend(&flat->self, count) &&
                         benchseg_costs_extend(&flat->inclusive, count) &&
                         benchseg_costs_extend(&list->spreads, count));
    tallies[function] = (benchseg_tally){true, cost.calls, BENCHSEG_ABSENT, BENCHSEG_ABSENT, false};
    flat->self.cells[function] += cost.self;
    flat->inclusive.cells[function] = cost.inclusive;
    flat->totals[0] += cost.self;
    list->spreads.cells[function] = (int64_t)cost.spread;
}

benchseg_function_cost benchseg_cost_list_get(const benchseg_cost_list *list, uint32_t function)
{
    return (benchseg_function_cost){
        list->flat.tallies[function].calls, list->flat.self.cells[function],
        list->flat.inclusive.cells[function], (size_t)list->spreads.cells[function]};
}

benchseg_cost_list *benchseg_cost_list_shown(const benchseg_cost_list *list,
                                             const benchseg_sources *sources)
{
    benchseg_cost_list *shown = benchseg_cost_list_new();

    for (uint32_t i = 0; i < list->functions.count; i++) {
        size_t known = shown->functions.count;
        uint32_t function = benchseg_import_shown(&shown->functions, &list->functions, i, sources);
        benchseg_function_cost cost = benchseg_cost_list_get(list, i);

        if (function < known) {
            benchseg_add_present(&cost.calls, benchseg_cost_list_get(shown, function).calls);
            cost.inclusive = BENCHSEG_ABSENT; /* the one may have called the other */
        }
        benchseg_cost_list_add(shown, function, cost);
    }
    return shown;
}

benchseg_loaded_profile *benchseg_cost_list_loaded(const benchseg_cost_list *list,
                                                   const char *metric, const char *title)
{
    benchseg_loaded_profile *loaded = benchseg_loaded_profile_new(title);
    benchseg_profile *profile = &loaded->profile;

    benchseg_need_memory(benchseg_profile_of_flat(profile, &list->flat));
    profile->metrics.count = 0;
    benchseg_metric_add(&profile->metrics, metric, strlen(metric));
    profile->nodes[0].calls = 1;
    for (uint32_t i = 0; i < list->functions.count; i++) {
        profile->nodes[1 + i].calls = list->flat.tallies[i].calls;
    }
    loaded->is_list = true;
    return loaded;
}

static void flatten(benchseg_flat *flat, benchseg_graph *graph, bool is_native)
{
    uint32_t generated = benchseg_graph_admit(
        graph, benchseg_functions_named(&graph->functions, BENCHSEG_GENERATED_CODE,
                                        strlen(BENCHSEG_GENERATED_CODE)));

    benchseg_need_memory(generated != BENCHSEG_NONE && benchseg_flat_of_graph(flat, graph));
    /* Its addresses differ from one process to the next, and mean nothing to a reader. */
    for (uint32_t i = 0; is_native && i < graph->functions.count; i++) {
        if (benchseg_is_generated_code(&graph->functions, i)) {
            *benchseg_costs_row(&flat->self, generated) += *benchseg_costs_row(&flat->self, i);
            *benchseg_costs_row(&flat->self, i) = 0;
        }
    }
}

static void destroy_series(void *block)
{
    benchseg_cost_series *series = block;

    benchseg_functions_destroy(&series->functions);
    benchseg_costs_destroy(&series->table);
}

benchseg_cost_series *benchseg_cost_series_new(bool is_native)
{
    benchseg_cost_series *series = benchseg_allocate_owner(sizeof *series, destroy_series);

    series->is_native = is_native;
    series->table.width = SERIES_WIDTH;
    return series;
}

static int64_t *row_in_series(benchseg_cost_series *series, const benchseg_flat *flat,
                              uint32_t function)
{
    uint32_t row = benchseg_functions_import(&series->functions, flat->functions, function);

    benchseg_need_memory(row != BENCHSEG_NONE &&
                         benchseg_costs_extend(&series->table, series->functions.count));
    return benchseg_costs_row(&series->table, row);
}

void benchseg_cost_series_add(benchseg_cost_series *series, benchseg_graph *request)
{
    benchseg_flat flat;

    flatten(&flat, request, series->is_native);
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

/* The interquartile range, which a cost that few requests pay does not widen. */
static size_t spread_of(const benchseg_cost_series *series, const int64_t *row)
{
    double values[BENCHSEG_REQUESTS_FOR_A_SPREAD];
    size_t count = 0;

    for (; count < series->requests && count < BENCHSEG_REQUESTS_FOR_A_SPREAD; count++) {
        values[count] = (double)row[FIRST_REQUEST + count];
    }
    benchseg_sort(values, count);
    return (size_t)ceil(benchseg_quantile(values, count, 0.75) -
                        benchseg_quantile(values, count, 0.25));
}

static benchseg_rank *rank(const benchseg_costs *costs)
{
    benchseg_rank *ranks = benchseg_rank_rows(costs, 0);

    benchseg_need_memory(ranks);
    return ranks;
}

/* A result that is saved has text, so one that is not must have the same names to compare with. */
static void make_text(benchseg_cost_list *list, const benchseg_functions *from,
                      benchseg_symbol *symbol)
{
    if (*symbol != BENCHSEG_NO_SYMBOL) {
        benchseg_name name = from->symbols.names[*symbol];
        benchseg_text text = {0};

        benchseg_escape_line(&text, name.bytes, name.length);
        *symbol = benchseg_symbols_intern(&list->functions.symbols, benchseg_text_string(&text),
                                          text.length);
        benchseg_text_destroy(&text);
        benchseg_need_memory(*symbol != BENCHSEG_NO_SYMBOL);
    }
}

static uint32_t import(benchseg_cost_list *list, const benchseg_functions *from, uint32_t index)
{
    benchseg_function function = from->items[index];

    make_text(list, from, &function.name);
    make_text(list, from, &function.file);
    make_text(list, from, &function.binary);
    return benchseg_functions_intern(&list->functions, function);
}

benchseg_cost_list *benchseg_costs_of_request(benchseg_graph *request, bool is_native,
                                              benchseg_cost_series *series)
{
    benchseg_cost_list *list = benchseg_cost_list_new();
    benchseg_flat flat;

    flatten(&flat, request, is_native);
    benchseg_rank *ranks = rank(&flat.self);
    for (size_t i = 0; i < flat.self.rows && ranks[i].size > 0; i++) {
        uint32_t row = ranks[i].row;

        benchseg_cost_list_add(
            list, import(list, flat.functions, row),
            (benchseg_function_cost){
                .calls = flat.tallies[row].calls,
                .self = *benchseg_costs_row(&flat.self, row),
                .inclusive =
                    is_native ? BENCHSEG_ABSENT : *benchseg_costs_row(&flat.inclusive, row),
                .spread = series ? spread_of(series, row_in_series(series, &flat, row)) : 0,
            });
    }
    free(ranks);
    benchseg_flat_destroy(&flat);
    return list;
}

benchseg_cost_list *benchseg_costs_of_mean_request(const benchseg_cost_series *series)
{
    benchseg_cost_list *list = benchseg_cost_list_new();
    benchseg_rank *ranks = rank(&series->table);
    int64_t requests = (int64_t)series->requests;

    for (size_t i = 0; i < series->table.rows && ranks[i].size >= requests; i++) {
        const int64_t *sums = benchseg_costs_row(&series->table, ranks[i].row);
        bool has_whole_calls = sums[SUM_OF_CALLS] % requests == 0;

        benchseg_cost_list_add(
            list, import(list, &series->functions, ranks[i].row),
            (benchseg_function_cost){
                .calls = has_whole_calls ? sums[SUM_OF_CALLS] / requests : BENCHSEG_ABSENT,
                .self = sums[SUM_OF_SELF] / requests,
                .inclusive = BENCHSEG_ABSENT,
                .spread = spread_of(series, sums),
            });
    }
    free(ranks);
    return list;
}

benchseg_cost_list *benchseg_costs_by_library(const benchseg_cost_list *native)
{
    const benchseg_functions *functions = &native->functions;
    benchseg_cost_list *list = benchseg_cost_list_new();
    benchseg_costs sums = {.width = 1};
    size_t none = functions->symbols.count;

    benchseg_need_memory(benchseg_costs_extend(&sums, none + 1));
    for (size_t i = 0; i < functions->count; i++) {
        benchseg_symbol binary = functions->items[i].binary;
        sums.cells[binary == BENCHSEG_NO_SYMBOL ? none : binary] += native->flat.self.cells[i];
    }
    benchseg_rank *ranks = rank(&sums);
    for (size_t i = 0; i < sums.rows && ranks[i].size > 0; i++) {
        const char *name = ranks[i].row == none ? BENCHSEG_GENERATED_CODE
                                                : benchseg_symbol_text(functions, ranks[i].row);

        benchseg_cost_list_add(
            list, benchseg_functions_named(&list->functions, name, strlen(name)),
            (benchseg_function_cost){BENCHSEG_ABSENT, ranks[i].size, BENCHSEG_ABSENT, 0});
    }
    free(ranks);
    benchseg_costs_destroy(&sums);
    return list;
}
