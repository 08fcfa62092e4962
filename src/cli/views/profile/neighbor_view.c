#include "cli/views/profile/neighbor_view.h"

#include <stdlib.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "core/graph/graph_of_profile.h"
#include "core/graph/graph_views.h"
#include "core/profile/ranking.h"
#include "format/text/cost_table.h"

enum {
    MAX_SUGGESTIONS = 12,
    MAX_NAMES = 100,
};

/* The shown names that --function may mean, each list with the costliest first. */
typedef struct {
    const char *wanted;
    benchseg_list whole, matching, similar;
} choice;

static void consider(choice *self, const char *name, const char *shown)
{
    benchseg_list *list = strcmp(name, self->wanted) == 0             ? &self->whole
                          : benchseg_name_matches(self->wanted, name) ? &self->matching
                          : strcasestr(name, self->wanted)            ? &self->similar
                                                                      : NULL;
    if (list && list->count <= MAX_NAMES && !benchseg_list_has(*list, shown)) {
        benchseg_list_add(list, shown);
    }
}

static void consider_all(choice *self, const benchseg_loaded_profile *loaded)
{
    const benchseg_flat *flat = &loaded->flat;
    benchseg_rank *ranking = benchseg_rank_rows(&flat->inclusive, 0);

    if (!loaded->has_inclusive) {
        benchseg_loaded_profile_need_stacks(
            loaded,
            loaded->is_list ? "--function" : "--function with --by, --include or --exclude");
    }
    benchseg_need_memory(ranking);
    for (size_t i = 0; i < flat->inclusive.rows; i++) {
        const char *name = benchseg_function_name(flat->functions, ranking[i].row)->bytes;

        if (flat->tallies[ranking[i].row].occurs) {
            consider(self, name, name);
        }
    }
    free(ranking);

    bool has_other_names = loaded->is_renamed && !benchseg_groups(&loaded->options.regrouping);
    const benchseg_functions *recorded =
        has_other_names ? benchseg_loaded_functions(loaded->recorded) : NULL;
    for (uint32_t i = 0; recorded && i < recorded->count; i++) {
        benchseg_place place = benchseg_place_of(recorded, i);
        const char *shown = benchseg_shown_place(loaded->sources, place).name;

        if (shown != place.name && !benchseg_is_line(recorded, i)) {
            consider(self, place.name, shown);
        }
    }
}

static benchseg_list chosen_names(choice self)
{
    if (self.whole.count == 0 && self.matching.count > MAX_NAMES) {
        benchseg_notice(
            "--function: more than %d functions match \"%s\", so only the costliest are shown",
            MAX_NAMES, self.wanted);
        self.matching.count = MAX_NAMES;
    }
    if (self.whole.count + self.matching.count == 0 && self.similar.count != 1) {
        self.similar.count =
            self.similar.count < MAX_SUGGESTIONS ? self.similar.count : MAX_SUGGESTIONS;
        benchseg_fail("--function: no function is named \"%s\"%s%s", self.wanted,
                      self.similar.count ? "; these have it in their names:\n" : "",
                      benchseg_list_join(self.similar, "\n"));
    }
    return self.whole.count ? self.whole : self.matching.count ? self.matching : self.similar;
}

benchseg_list benchseg_chosen_functions(const benchseg_loaded_profile *loaded)
{
    choice found = {.wanted = loaded->options.function};

    consider_all(&found, loaded);
    return chosen_names(found);
}

static void destroy_graph(void *graph)
{
    benchseg_graph_destroy(graph);
}

static benchseg_graph *graph_of(const benchseg_loaded_profile *loaded)
{
    if (loaded->is_graph) {
        /* Its flat view has added all the functions that looking at it can add. */
        return (benchseg_graph *)&loaded->graph;
    }
    benchseg_graph *graph = benchseg_allocate_owner(sizeof *graph, destroy_graph);

    benchseg_need_memory(benchseg_graph_of_profile(graph, &loaded->profile));
    return graph;
}

static const char *title_of(const benchseg_functions *functions, uint32_t function)
{
    benchseg_place place = benchseg_place_of(functions, function);
    return benchseg_string("%s%s%s", place.name, *place.file ? " in " : "", place.file);
}

static void show_side(benchseg_document *document, benchseg_graph *graph, uint32_t function,
                      int64_t inclusive, bool wants_callers)
{
    const benchseg_column columns[] = {
        {wants_callers ? "Callers" : "Callees", .shows = BENCHSEG_NAME_COLUMN},
        {"Calls", .shows = BENCHSEG_CALLS_COLUMN},
        {"Total", .shows = BENCHSEG_INCLUSIVE_COLUMN},
        {"%", .shows = BENCHSEG_INCLUSIVE_SHARE_COLUMN},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_XHPROF_NOTATION,
                                 .unit = benchseg_metric_unit(graph->metrics.names[0]),
                                 .whole = (double)inclusive, .limit = document->row_limit};
    benchseg_costs neighbors;

    benchseg_need_memory(benchseg_graph_neighbors(&neighbors, graph, function, wants_callers));
    benchseg_rank *ranking = benchseg_rank_rows(&neighbors, BENCHSEG_NEIGHBOR_COST);
    benchseg_need_memory(ranking);
    benchseg_table_start(&table);
    for (size_t i = 0; i < neighbors.rows; i++) {
        const int64_t *sums = benchseg_costs_row(&neighbors, ranking[i].row);
        int64_t calls = sums[BENCHSEG_NEIGHBOR_CALLS];
        benchseg_table_row row = benchseg_table_row_of(&graph->functions, ranking[i].row);

        row.call_totals.calls = calls ? calls : BENCHSEG_ABSENT;
        row.inclusive = &sums[BENCHSEG_NEIGHBOR_COST];
        if (sums[BENCHSEG_NEIGHBOR_EDGES] > 0) {
            benchseg_table_add(&table, &row);
        }
    }
    if (table.shown == 0) {
        benchseg_grid_cells(&table.grid, "(none)\t\t\t");
    }
    benchseg_add_table(document, &table.grid, table.past_limit);
    benchseg_costs_destroy(&neighbors);
    free(ranking);
}

void benchseg_show_neighbors(benchseg_document *document, const benchseg_loaded_profile *loaded)
{
    const benchseg_flat *flat = &loaded->flat;
    benchseg_unit unit = benchseg_metric_unit(benchseg_loaded_profile_metric(loaded));
    benchseg_list names = benchseg_chosen_functions(loaded);
    benchseg_graph *graph = graph_of(loaded);

    BENCHSEG_EACH (const char *, name, names) {
        for (uint32_t i = 0; i < flat->self.rows; i++) {
            if (!flat->tallies[i].occurs ||
                strcmp(benchseg_function_name(flat->functions, i)->bytes, *name) != 0) {
                continue;
            }
            int64_t inclusive = *benchseg_costs_row(&flat->inclusive, i);
            uint32_t function = benchseg_functions_find_like(&graph->functions, flat->functions, i);

            benchseg_add_break(document);
            benchseg_add_text(document, BENCHSEG_STRONG, "%s: total %s, self %s",
                              title_of(flat->functions, i),
                              benchseg_quantity((double)inclusive, unit),
                              benchseg_quantity((double)*benchseg_costs_row(&flat->self, i), unit));
            show_side(document, graph, function, inclusive, true);
            show_side(document, graph, function, inclusive, false);
        }
    }
}

typedef struct {
    const benchseg_profile_difference *difference;
    benchseg_graph *graphs[2];
} paired_graphs;

static uint32_t in_graph(const paired_graphs *self, int side,
                         const benchseg_function_change *change)
{
    const benchseg_loaded_profile *loaded =
        side ? self->difference->after : self->difference->before;

    return change->places[side] == BENCHSEG_NONE
               ? BENCHSEG_NONE
               : benchseg_functions_find_like(&self->graphs[side]->functions,
                                              loaded->flat.functions, change->places[side]);
}

static int largest_first(const void *left, const void *right)
{
    const benchseg_function_change *one = left;
    const benchseg_function_change *other = right;

    return one->size != other->size
               ? (one->size < other->size) - (one->size > other->size)
               : (one->self[1] < other->self[1]) - (one->self[1] > other->self[1]);
}

/* A row for each neighbour on either side, with the cost of the calls between the two as `self`. */
static benchseg_function_change_list
changed_neighbors(const paired_graphs *self, const benchseg_function_change *of, bool wants_callers)
{
    benchseg_function_change_list rows = {0};
    benchseg_costs neighbors[2];

    for (int side = 0; side < 2; side++) {
        benchseg_need_memory(benchseg_graph_neighbors(&neighbors[side], self->graphs[side],
                                                      in_graph(self, side, of), wants_callers));
    }
    for (size_t i = 0; i < self->difference->count; i++) {
        const benchseg_function_change *other = &self->difference->changes[i];
        benchseg_function_change row = {.functions = other->functions, .function = other->function};
        bool is_neighbor = false;

        for (int side = 0; side < 2; side++) {
            uint32_t function = in_graph(self, side, other);
            const int64_t *sums = function < neighbors[side].rows
                                      ? benchseg_costs_row(&neighbors[side], function)
                                      : NULL;

            is_neighbor |= sums && sums[BENCHSEG_NEIGHBOR_EDGES] > 0;
            row.self[side] = sums ? sums[BENCHSEG_NEIGHBOR_COST] : 0;
            row.calls[side] = other->calls[side] == BENCHSEG_ABSENT ? BENCHSEG_ABSENT
                              : sums                                ? sums[BENCHSEG_NEIGHBOR_CALLS]
                                                                    : 0;
        }
        row.size = llabs(row.self[1] - row.self[0]);
        if (is_neighbor) {
            BENCHSEG_APPEND(rows, row);
        }
    }
    benchseg_costs_destroy(&neighbors[0]);
    benchseg_costs_destroy(&neighbors[1]);
    if (rows.count > 0) {
        qsort(rows.items, rows.count, sizeof *rows.items, largest_first);
    }
    return rows;
}

static void show_changed_side(benchseg_document *document, const paired_graphs *self,
                              const benchseg_function_change *of, benchseg_side_names sides,
                              bool wants_callers)
{
    const benchseg_column columns[] = {
        {wants_callers ? "Callers" : "Callees", .shows = BENCHSEG_NAME_COLUMN},
        {"Calls", .shows = BENCHSEG_CALLS_CHANGE_COLUMN},
        {benchseg_string("Total %s", sides.a.column), .shows = BENCHSEG_SELF_BEFORE_COLUMN},
        {benchseg_string("Total %s", sides.b.column), .shows = BENCHSEG_SELF_COLUMN},
        {"Change", .shows = BENCHSEG_SELF_CHANGE_COLUMN},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_XHPROF_NOTATION,
                                 .unit = benchseg_metric_unit(self->difference->metric),
                                 .scale = self->difference->scale, .limit = document->row_limit};
    benchseg_function_change_list rows = changed_neighbors(self, of, wants_callers);

    benchseg_table_start(&table);
    benchseg_table_add_changes(&table, rows.items, rows.count);
    if (table.shown == 0) {
        benchseg_grid_cells(&table.grid, "(none)\t\t\t\t");
    }
    benchseg_add_table(document, &table.grid, table.past_limit);
    benchseg_free(rows.items);
}

static const char *from_to(const benchseg_profile_difference *difference, const int64_t *costs)
{
    benchseg_unit unit = benchseg_metric_unit(difference->metric);

    return benchseg_string("%s to %s",
                           benchseg_quantity((double)costs[0] / difference->scale, unit),
                           benchseg_quantity((double)costs[1] / difference->scale, unit));
}

void benchseg_show_changed_neighbors(benchseg_document *document,
                                     const benchseg_profile_difference *difference,
                                     benchseg_side_names sides)
{
    choice found = {.wanted = difference->after->options.function};

    consider_all(&found, difference->after);
    consider_all(&found, difference->before);
    benchseg_list names = chosen_names(found);
    paired_graphs graphs = {difference,
                            {graph_of(difference->before), graph_of(difference->after)}};

    for (const benchseg_function_change *one = difference->changes;
         one < difference->changes + difference->count; one++) {
        const benchseg_functions *before = difference->before->flat.functions;

        if (benchseg_list_has(names,
                              benchseg_function_name(one->functions, one->function)->bytes) ||
            (one->places[0] != BENCHSEG_NONE &&
             benchseg_list_has(names, benchseg_function_name(before, one->places[0])->bytes))) {
            benchseg_add_break(document);
            benchseg_add_text(document, BENCHSEG_STRONG, "%s: total %s, self %s",
                              title_of(one->functions, one->function),
                              from_to(difference, one->inclusive), from_to(difference, one->self));
            show_changed_side(document, &graphs, one, sides, true);
            show_changed_side(document, &graphs, one, sides, false);
        }
    }
}
