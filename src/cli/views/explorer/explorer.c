#include "cli/views/explorer/explorer.h"

#include <string.h>

#include "cli/model/metrics.h"
#include "cli/profiles/counted_tree.h"
#include "cli/support/fail.h"
#include "cli/views/charts.h"
#include "cli/views/explorer/columns.h"
#include "cli/views/explorer/grouping_data.h"
#include "cli/views/explorer/lines_data.h"
#include "cli/views/profile/listings.h"
#include "cli/views/profile/notes_view.h"
#include "core/graph/graph_of_profile.h"
#include "core/graph/graph_views.h"
#include "core/profile/reshape.h"
#include "core/util/array.h"

#define FUNCTIONS "symbol"
#define OWN_CODE "own"

static const char *const groupings[] = {FUNCTIONS, OWN_CODE, "class", "namespace",
                                        "package", "file",   "binary"};

static const char *grouping_asked_for(benchseg_regrouping how)
{
    return benchseg_groups(&how) ? how.by : how.only_own ? OWN_CODE : FUNCTIONS;
}

static void add_calls_as_metric(benchseg_profile *profile)
{
    const char *name = benchseg_metric_names[BENCHSEG_FUNCTION_CALLS];
    size_t metric = profile->metrics.count;

    if (!benchseg_profile_has_calls(profile) ||
        benchseg_metric_add(&profile->metrics, name, strlen(name)) != (int)metric) {
        return;
    }
    benchseg_need_memory(benchseg_costs_widen(&profile->self, metric + 1));
    for (size_t i = 1; i < profile->count; i++) {
        const benchseg_node *node = &profile->nodes[i];

        if (node->calls > 0 && benchseg_is_call(&profile->functions, node->function)) {
            benchseg_costs_row(&profile->self, i)[metric] = node->calls;
        }
    }
}

/* The page has every metric, unless --event adds some up, or they are only one's parts. */
static const char *event_for_page(const benchseg_loaded_profile *shown)
{
    const benchseg_loaded_profile *whole = shown->options.unprepared;
    const benchseg_metric_set *metrics =
        whole->is_graph ? &whole->graph.metrics : &whole->profile.metrics;
    const char *metric = benchseg_loaded_profile_metric(shown);

    return whole->processes || benchseg_metric_find(metrics, metric) < 0 ? metric : NULL;
}

static bool is_possible(const benchseg_loaded_profile *whole, const char *grouping)
{
    const benchseg_functions *functions = benchseg_loaded_functions(whole);

    return strcmp(grouping, OWN_CODE) == 0
               ? benchseg_has_stacks(whole) && benchseg_has_files(functions)
               : strcmp(grouping, FUNCTIONS) == 0 || benchseg_can_group(functions, grouping);
}

static benchseg_loaded_profile *prepare(const benchseg_loaded_profile *shown, const char *grouping)
{
    benchseg_loaded_profile *loaded = benchseg_loaded_profile_copy(shown->options.unprepared);
    benchseg_profile_options options = {.event = event_for_page(shown),
                                        .regrouping = shown->options.regrouping};
    bool is_own = strcmp(grouping, OWN_CODE) == 0;

    options.regrouping.by = is_own ? NULL : grouping;
    options.regrouping.only_own =
        is_own || (options.regrouping.only_own && benchseg_groups(&options.regrouping));
    loaded->processes = 0;
    loaded->is_mixed = false; /* that has been said */
    if (benchseg_has_stacks(loaded)) {
        add_calls_as_metric(&loaded->profile);
    }
    benchseg_loaded_profile_prepare(loaded, options);
    return loaded;
}

static size_t count_functions(const benchseg_flat *flat)
{
    size_t count = 0;

    for (size_t i = 0; i < flat->self.rows; i++) {
        count += flat->tallies[i].occurs;
    }
    return count;
}

/* Who calls whom, by the numbers of the flat view. */
static void find_calls(benchseg_graph *calls, benchseg_loaded_profile *loaded)
{
    benchseg_graph of_stacks = {0};
    benchseg_graph *graph = loaded->is_graph ? &loaded->graph : &of_stacks;
    size_t kept = 0;

    benchseg_need_memory(
        (loaded->is_graph || benchseg_graph_of_all_metrics(graph, &loaded->profile)) &&
        benchseg_graph_merge_levels(calls, graph));
    for (size_t i = 0; i < calls->edge_count; i++) {
        benchseg_graph_call edge = calls->edges[i];

        edge.caller =
            benchseg_functions_find_like(loaded->flat.functions, &graph->functions, edge.caller);
        edge.callee =
            benchseg_functions_find_like(loaded->flat.functions, &graph->functions, edge.callee);
        if (edge.caller != BENCHSEG_NONE && edge.callee != BENCHSEG_NONE) {
            memmove(benchseg_costs_row(&calls->inclusive, kept),
                    benchseg_costs_row(&calls->inclusive, i),
                    calls->inclusive.width * sizeof *calls->inclusive.cells);
            calls->edges[kept++] = edge;
        }
    }
    calls->edge_count = calls->inclusive.rows = kept;
    benchseg_graph_destroy(&of_stacks);
}

static void write_grouping(benchseg_text *data, benchseg_loaded_profile *loaded, const char *name,
                           benchseg_listings *files, size_t room)
{
    benchseg_graph calls = {0};

    if (loaded->has_inclusive) {
        find_calls(&calls, loaded);
    }
    benchseg_abridgement *kept = benchseg_abridge(
        &loaded->flat, benchseg_has_stacks(loaded) ? &loaded->profile : NULL, &calls, room);

    benchseg_data_json(data, NULL, "{");
    benchseg_data_name(data, "name", name);
    benchseg_write_grouping(data, loaded, kept);
    if (loaded->notes.timeline && !benchseg_groups(&loaded->options.regrouping)) {
        benchseg_write_timeline(data, loaded, kept, room);
    }
    if (loaded->has_lines && !benchseg_groups(&loaded->options.regrouping)) {
        benchseg_write_lines(data, loaded, files, room);
    }
    benchseg_data_close(data, "}");
    benchseg_free(kept);
    benchseg_graph_destroy(&calls);
}

static void write_metric(benchseg_text *data, const char *name, int64_t total)
{
    benchseg_data_json(data, NULL, "{");
    benchseg_data_name(data, "name", name);
    benchseg_data_name(data, "title", benchseg_title_in_profile(name));
    benchseg_data_name(data, "unit", benchseg_chart_unit(benchseg_metric_unit(name)));
    benchseg_data_figure(data, "total", total);
    benchseg_data_flag(data, "hasShares", !benchseg_is_memory_difference(name));
    benchseg_data_close(data, "}");
}

static void write_metrics(benchseg_text *data, const benchseg_flat *flat)
{
    benchseg_data_json(data, "metrics", "[");
    for (size_t i = 0; i < flat->metrics->count; i++) {
        write_metric(data, flat->metrics->names[i], flat->totals[i]);
    }
    benchseg_data_close(data, "]");
}

static void write_start(benchseg_text *data, const benchseg_document *document,
                        const benchseg_loaded_profile *shown, benchseg_list chosen)
{
    benchseg_data_json(data, "start", "{");
    benchseg_data_name(data, "metric", benchseg_loaded_profile_metric(shown));
    benchseg_data_name(data, "by", grouping_asked_for(shown->options.regrouping));
    benchseg_data_flag(data, "isBottomUp", shown->options.bottom_up);
    benchseg_data_flag(data, "sortsBySelf", benchseg_sorts_by_self(shown, true));
    benchseg_data_figure(data, "rows",
                         document->has_limit ? (int64_t)document->row_limit : BENCHSEG_ABSENT);
    benchseg_data_json(data, "chosen", "[");
    BENCHSEG_EACH (const char *, name, chosen) {
        benchseg_data_name(data, NULL, *name);
    }
    benchseg_data_close(data, "]}");
}

void benchseg_show_explorer(benchseg_document *document, const benchseg_loaded_profile *loaded,
                            benchseg_list chosen)
{
    benchseg_text data = {0};
    benchseg_listings files = {0};

    write_start(&data, document, loaded, chosen);
    benchseg_data_figure(&data, "runs", loaded->terms);
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(groupings); i++) {
        bool is_asked_for =
            strcmp(groupings[i], grouping_asked_for(loaded->options.regrouping)) == 0;

        if (!is_possible(loaded->options.unprepared, groupings[i])) {
            continue;
        }
        benchseg_loaded_profile *grouped = prepare(loaded, groupings[i]);

        if (i == 0) {
            write_metrics(&data, &grouped->flat);
            benchseg_data_json(&data, "groupings", "[");
        }
        if (i == 0 || is_asked_for || count_functions(&grouped->flat) > 1) {
            write_grouping(&data, grouped, groupings[i], &files, document->room);
        }
        benchseg_loaded_profile_free(grouped);
    }
    benchseg_data_close(&data, "]");
    benchseg_add_chart(document, (benchseg_chart){"profile",
                                                  .unit = benchseg_metric_unit(
                                                      benchseg_loaded_profile_metric(loaded)),
                                                  .data = data});
    benchseg_warn_of_newer_source(document, files);
}

/* A prepared profile with two metrics: the cost in B, and that in A. It points each of `*changes`,
 * which are by function, to that function's change or to nothing. */
static benchseg_loaded_profile *both_sides(const benchseg_profile_difference *difference,
                                           const benchseg_function_change ***changes)
{
    benchseg_loaded_profile *both = benchseg_loaded_profile_new(difference->after->title);
    benchseg_profile *profile = &both->profile;
    benchseg_flat *flat = &both->flat;

    profile->max_nodes = BENCHSEG_MAX_READ_NODES;
    benchseg_need_memory(!difference->stacks || benchseg_profile_add(profile, difference->stacks));
    profile->metrics = (benchseg_metric_set){{"b", "a"}, 2};
    for (size_t i = 0; i < profile->count; i++) {
        int64_t *costs = benchseg_costs_row(&profile->self, i);

        costs[BENCHSEG_CHANGE_COLUMN] += costs[BENCHSEG_BEFORE_COLUMN];
    }
    *changes = benchseg_allocate(profile->functions.count + difference->count, sizeof(void *));
    for (size_t i = 0; i < difference->count; i++) {
        const benchseg_function_change *change = &difference->changes[i];
        uint32_t function =
            benchseg_functions_import(&profile->functions, change->functions, change->function);

        benchseg_need_memory(function != BENCHSEG_NONE);
        (*changes)[function] = change;
    }
    benchseg_need_memory(benchseg_flat_init(flat, &profile->functions, &profile->metrics));
    for (size_t i = 0; i < profile->functions.count; i++) {
        const benchseg_function_change *change = (*changes)[i];

        if (change) {
            flat->tallies[i].occurs = true;
            flat->tallies[i].calls = change->calls[1];
            for (size_t metric = 0; metric < 2; metric++) {
                benchseg_costs_row(&flat->self, i)[metric] = change->self[1 - metric];
                benchseg_costs_row(&flat->inclusive, i)[metric] = change->inclusive[1 - metric];
            }
        }
    }
    both->sources = difference->after->sources;
    both->has_inclusive = difference->before->has_inclusive && difference->after->has_inclusive;
    return both;
}

void benchseg_show_explorer_of_change(benchseg_document *document,
                                      const benchseg_profile_difference *difference,
                                      benchseg_side_names names)
{
    const benchseg_function_change **changes;
    benchseg_loaded_profile *both = both_sides(difference, &changes);
    benchseg_abridgement *kept = benchseg_abridge(
        &both->flat, difference->stacks ? &both->profile : NULL, NULL, document->room);
    benchseg_chart chart = {"difference", .unit = benchseg_metric_unit(difference->metric)};
    benchseg_text *data = &chart.data;

    benchseg_chart_name_sides(&chart, names);
    write_start(data, document, difference->after, (benchseg_list){0});
    benchseg_data_figure(data, "scale", (int64_t)difference->scale);
    benchseg_data_json(data, "metrics", "[");
    write_metric(data, difference->metric, difference->after->flat.totals[0]);
    write_metric(data, difference->metric, difference->before->flat.totals[0]);
    benchseg_data_close(data, "]");
    benchseg_data_json(data, "groupings", "[{");
    benchseg_data_name(data, "name", grouping_asked_for(difference->after->options.regrouping));
    benchseg_write_grouping(data, both, kept);
    benchseg_data_json(data, "changes", "["); /* as [calls in A, verdict] */
    BENCHSEG_EACH (const uint32_t, function, kept->functions) {
        const benchseg_function_change *change =
            *function == BENCHSEG_NONE ? NULL : changes[*function];

        benchseg_data_json(data, NULL, "[");
        benchseg_data_figure(data, NULL, change ? change->calls[0] : BENCHSEG_ABSENT);
        benchseg_data_name(data, NULL, change && change->verdict ? change->verdict : "");
        benchseg_data_close(data, "]");
    }
    benchseg_data_close(data, "]}]");
    benchseg_add_chart(document, chart);
    benchseg_free(kept);
    benchseg_free(both);
}
