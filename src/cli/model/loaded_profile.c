#include "cli/model/loaded_profile.h"

#include <stdlib.h>
#include <string.h>

#include "cli/model/event_choice.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "core/graph/graph_views.h"
#include "core/profile/reshape.h"

static void destroy(void *block)
{
    benchseg_loaded_profile *loaded = block;

    benchseg_flat_destroy(&loaded->flat);
    benchseg_profile_destroy(&loaded->profile);
    benchseg_graph_destroy(&loaded->graph);
}

benchseg_loaded_profile *benchseg_loaded_profile_new(const char *title)
{
    benchseg_loaded_profile *loaded = benchseg_allocate_owner(sizeof *loaded, destroy);

    *loaded = (benchseg_loaded_profile){.count = 1, .terms = 1, .title = title, .label = ""};
    return loaded;
}

static double magnitude_of(const benchseg_costs *costs)
{
    double sum = 0;
    for (size_t i = 0; i < costs->rows * costs->width; i++) {
        sum += fabs((double)costs->cells[i]);
    }
    return sum;
}

/* The sizes of all its figures, added up. */
static double magnitude_of_all(const benchseg_loaded_profile *loaded)
{
    const benchseg_graph *graph = &loaded->graph;
    const benchseg_profile *profile = &loaded->profile;
    double sum =
        magnitude_of(&profile->self) + magnitude_of(&graph->self) + magnitude_of(&graph->inclusive);

    for (size_t i = 0; i < profile->count; i++) {
        sum += profile->nodes[i].calls > 0 ? (double)profile->nodes[i].calls : 0;
    }
    for (size_t i = 0; i < graph->edge_count; i++) {
        sum += (double)graph->edges[i].calls;
    }
    return sum;
}

static void add_magnitude(benchseg_loaded_profile *loaded, double magnitude, const char *name)
{
    loaded->magnitude += magnitude;
    if (loaded->magnitude > (double)BENCHSEG_MAX_TOTAL) {
        benchseg_fail("with %s, the costs are too large to add up", name);
    }
}

static void put_under_label(benchseg_profile *profile, const char *label)
{
    benchseg_need_memory(
        benchseg_profile_add_top(profile,
                                 *label ? benchseg_string("request %s", label) : "(no label)") &&
        benchseg_profile_add_top(profile, BENCHSEG_NOMINAL_ROOT_NAME));
}

static void add_stacks(benchseg_loaded_profile *loaded, benchseg_profile *term, const char *label)
{
    benchseg_profile *sum = &loaded->profile;

    loaded->is_mixed |= !benchseg_metric_sets_equal(&sum->metrics, &term->metrics) ||
                        benchseg_profile_has_calls(sum) != benchseg_profile_has_calls(term);
    if (!loaded->is_by_label && strcmp(label, loaded->label) != 0) {
        put_under_label(sum, loaded->label);
        loaded->is_by_label = true;
    }
    if (loaded->is_by_label) {
        put_under_label(term, label);
    }
    benchseg_need_memory(benchseg_profiles_share_root(sum, term) &&
                         benchseg_profile_add(sum, term));
}

void benchseg_loaded_profile_weigh(benchseg_loaded_profile *loaded)
{
    add_magnitude(loaded, magnitude_of_all(loaded), loaded->title);
}

bool benchseg_loaded_profile_can_merge(const benchseg_loaded_profile *sum,
                                       const benchseg_loaded_profile *term)
{
    if (sum->is_graph != term->is_graph) {
        return false;
    }
    return sum->is_graph ? benchseg_metric_sets_equal(&sum->graph.metrics, &term->graph.metrics)
                         : benchseg_profile_can_add(&sum->profile, &term->profile);
}

void benchseg_loaded_profile_merge(benchseg_loaded_profile *sum, benchseg_loaded_profile *term)
{
    if (!benchseg_loaded_profile_can_merge(sum, term)) {
        benchseg_fail("%s and %s cannot be added up", sum->title, term->title);
    }
    add_magnitude(sum, term->magnitude, term->title);
    sum->count += term->count;
    sum->terms += term->terms;
    if (sum->is_graph) {
        benchseg_need_memory(benchseg_graph_add(&sum->graph, &term->graph));
    } else {
        add_stacks(sum, &term->profile, term->label);
    }
    benchseg_free(term);
}

const char *benchseg_loaded_profile_description(const benchseg_loaded_profile *loaded)
{
    const benchseg_metric_set *events = &loaded->graph.metrics;
    benchseg_list names = {0};

    if (!loaded->is_graph) {
        return benchseg_string("a profile of %s", loaded->profile.metrics.names[0]);
    }
    for (size_t i = 0; i < events->count; i++) {
        benchseg_list_add(&names, events->names[i]);
    }
    return benchseg_string("a Callgrind file of %s", benchseg_list_join(names, " "));
}

static void choose_event(benchseg_loaded_profile *loaded, const char *name)
{
    benchseg_profile *profile = &loaded->profile;
    benchseg_metric_set *metrics = loaded->is_graph ? &loaded->graph.metrics : &profile->metrics;
    bool chosen[BENCHSEG_MAX_METRICS] = {0};

    *metrics = benchseg_choose_event(metrics, name, chosen);
    benchseg_costs_narrow(&profile->self, chosen);
    benchseg_costs_narrow(&loaded->graph.self, chosen);
    benchseg_costs_narrow(&loaded->graph.inclusive, chosen);
    for (size_t i = 0; i < profile->count && strcmp(metrics->names[0], "wall_ns") != 0; i++) {
        profile->nodes[i].min_ns = profile->nodes[i].max_ns = BENCHSEG_ABSENT;
    }
}

static void group_by_place(benchseg_loaded_profile *loaded, const char *place)
{
    const benchseg_functions *functions = &loaded->profile.functions;
    bool by_binary = strcmp(place, "binary") == 0;
    bool has_place = false;
    benchseg_profile grouped = {0};

    for (size_t i = 0; i < functions->count; i++) {
        has_place |= (by_binary ? functions->items[i].binary : functions->items[i].file) !=
                     BENCHSEG_NO_SYMBOL;
    }
    if (!has_place) {
        benchseg_fail("--by %s: %s does not record the %s of any function", place, loaded->title,
                      place);
    }
    benchseg_need_memory(benchseg_profile_by_place(&grouped, &loaded->profile, by_binary));
    benchseg_profile_destroy(&loaded->profile);
    benchseg_graph_destroy(&loaded->graph);
    benchseg_flat_destroy(&loaded->flat);
    loaded->profile = grouped;
    loaded->has_inclusive = !loaded->is_graph;
}

static void say_what_is_kept(const benchseg_profile *sum)
{
    benchseg_list kept = {0};

    for (size_t i = 0; i < sum->metrics.count; i++) {
        benchseg_list_add(&kept, sum->metrics.names[i]);
    }
    if (benchseg_profile_has_calls(sum)) {
        benchseg_list_add(&kept, "calls");
    }
    benchseg_notice("the profiles differ in what they measure, so the sum has only %s",
                    benchseg_list_join(kept, ", "));
}

static bool groups_by_place(benchseg_profile_options options)
{
    return options.by && strcmp(options.by, "symbol") != 0;
}

void benchseg_loaded_profile_prepare(benchseg_loaded_profile *loaded,
                                     benchseg_profile_options options)
{
    if (loaded->count > 1) {
        loaded->title = benchseg_string("%s and %zu more", loaded->title, loaded->count - 1);
    }
    if (loaded->is_mixed) {
        say_what_is_kept(&loaded->profile);
    }
    loaded->options = options;
    loaded->has_inclusive = true;
    if (options.event) {
        choose_event(loaded, options.event);
    }
    if (loaded->is_graph) {
        benchseg_need_memory(benchseg_flat_of_graph(&loaded->flat, &loaded->graph) &&
                             benchseg_profile_of_flat(&loaded->profile, &loaded->flat));
    }
    if (groups_by_place(options)) {
        group_by_place(loaded, options.by);
    }
    if (loaded->graph.metrics.count == 0) {
        benchseg_need_memory(benchseg_flat_of_profile(&loaded->flat, &loaded->profile));
        loaded->flat.tallies[loaded->profile.nodes[0].function].occurs &=
            !benchseg_profile_has_nominal_root(&loaded->profile);
    }
    for (size_t i = 1; i < loaded->flat.metrics->count; i++) {
        benchseg_list_add(&loaded->other_metrics, loaded->flat.metrics->names[i]);
    }
}

bool benchseg_sorts_by_self(const benchseg_loaded_profile *loaded, bool by_default)
{
    if (loaded->options.sort && loaded->has_inclusive) {
        return strcmp(loaded->options.sort, "self") == 0;
    }
    return by_default || loaded->is_graph || groups_by_place(loaded->options);
}

void benchseg_loaded_profile_need_stacks(const benchseg_loaded_profile *loaded, const char *view)
{
    if (loaded->is_graph) {
        benchseg_fail(
            "%s needs stacks, and Callgrind records only who called whom; try --function NAME",
            view);
    }
}
