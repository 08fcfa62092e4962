#include "cli/exhibit.h"

#include <stdlib.h>
#include <string.h>

#include "cli/event_choice.h"
#include "cli/fail.h"
#include "cli/profile_reader.h"
#include "core/graph_views.h"
#include "core/reshape.h"
#include "format/callgrind.h"
#include "format/profile_json.h"
#include "format/stack_text.h"

void benchseg_exhibit_destroy(benchseg_exhibit *exhibit)
{
    benchseg_flat_destroy(&exhibit->flat);
    benchseg_profile_destroy(&exhibit->profile);
    benchseg_graph_destroy(&exhibit->graph);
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
static double magnitude_of_exhibit(const benchseg_exhibit *exhibit)
{
    const benchseg_graph *graph = &exhibit->graph;
    const benchseg_profile *profile = &exhibit->profile;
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

static void add_magnitude(benchseg_exhibit *exhibit, double magnitude, const char *name)
{
    exhibit->magnitude += magnitude;
    if (exhibit->magnitude > (double)BENCHSEG_MAX_TOTAL) {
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

static void add_stacks(benchseg_exhibit *exhibit, benchseg_profile *term, const char *label)
{
    benchseg_profile *sum = &exhibit->profile;

    exhibit->is_mixed |= !benchseg_metric_sets_equal(&sum->metrics, &term->metrics) ||
                         benchseg_profile_has_calls(sum) != benchseg_profile_has_calls(term);
    if (!exhibit->is_by_label && strcmp(label, exhibit->label) != 0) {
        put_under_label(sum, exhibit->label);
        exhibit->is_by_label = true;
    }
    if (exhibit->is_by_label) {
        put_under_label(term, label);
    }
    benchseg_need_memory(benchseg_profiles_share_root(sum, term) &&
                         benchseg_profile_add(sum, term));
}

void benchseg_exhibit_read(benchseg_exhibit *exhibit, benchseg_input *input,
                           const benchseg_options *options)
{
    const char *label = benchseg_json_string_at(input->document, "label");
    double terms = benchseg_json_real_at(input->document, "terms");

    if (options->label && strcmp(label, options->label) != 0) {
        return;
    }
    exhibit->count = 1;
    exhibit->terms = terms >= 1 && terms <= UINT32_MAX ? (int64_t)terms : 1;
    exhibit->title = input->name;
    exhibit->label = options->no_labels || options->diff ? "" : benchseg_string("%s", label);
    exhibit->is_graph = input->kind == BENCHSEG_CALLGRIND_INPUT;

    if (exhibit->is_graph) {
        benchseg_callgrind_read(&exhibit->graph, &input->lines, NULL);
    } else if (input->kind == BENCHSEG_PERF_INPUT) {
        benchseg_perf_script_read(&exhibit->profile, &input->lines);
    } else if (input->kind == BENCHSEG_FOLDED_INPUT) {
        benchseg_folded_read(&exhibit->profile, &input->lines);
    } else if (strcmp(benchseg_input_format(input), BENCHSEG_PROFILE_FORMAT) == 0) {
        benchseg_profile_of_document(&exhibit->profile, input->document, input->name);
    } else {
        benchseg_fail("%s is a %s, not a profile", input->name,
                      input->document ? benchseg_input_format(input) : "run log");
    }
    add_magnitude(exhibit, magnitude_of_exhibit(exhibit), input->name);
}

bool benchseg_exhibit_can_merge(const benchseg_exhibit *sum, const benchseg_exhibit *term)
{
    if (sum->is_graph != term->is_graph) {
        return false;
    }
    return sum->is_graph ? benchseg_metric_sets_equal(&sum->graph.metrics, &term->graph.metrics)
                         : benchseg_profile_can_add(&sum->profile, &term->profile);
}

void benchseg_exhibit_merge(benchseg_exhibit *sum, benchseg_exhibit *term)
{
    if (!benchseg_exhibit_can_merge(sum, term)) {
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
}

const char *benchseg_exhibit_description(const benchseg_exhibit *exhibit)
{
    const benchseg_metric_set *events = &exhibit->graph.metrics;
    benchseg_list names = {0};

    if (!exhibit->is_graph) {
        return benchseg_string("a profile of %s", exhibit->profile.metrics.names[0]);
    }
    for (size_t i = 0; i < events->count; i++) {
        benchseg_list_add(&names, events->names[i]);
    }
    return benchseg_string("a Callgrind file of %s", benchseg_list_join(names, " "));
}

void benchseg_exhibit_add(benchseg_exhibit *exhibit, benchseg_input *input,
                          const benchseg_options *options)
{
    benchseg_exhibit term = {0};

    benchseg_exhibit_read(exhibit->count ? &term : exhibit, input, options);
    if (term.count > 0 && !benchseg_lines_failed(&input->lines)) {
        benchseg_exhibit_merge(exhibit, &term);
    }
    benchseg_exhibit_destroy(&term);
}

static void choose_event(benchseg_exhibit *exhibit, const char *name)
{
    benchseg_profile *profile = &exhibit->profile;
    benchseg_metric_set *metrics = exhibit->is_graph ? &exhibit->graph.metrics : &profile->metrics;
    bool chosen[BENCHSEG_MAX_METRICS] = {0};

    *metrics = benchseg_choose_event(metrics, name, chosen);
    benchseg_costs_narrow(&profile->self, chosen);
    benchseg_costs_narrow(&exhibit->graph.self, chosen);
    benchseg_costs_narrow(&exhibit->graph.inclusive, chosen);
    for (size_t i = 0; i < profile->count && strcmp(metrics->names[0], "wall_ns") != 0; i++) {
        profile->nodes[i].min_ns = profile->nodes[i].max_ns = BENCHSEG_ABSENT;
    }
}

static void group_by_place(benchseg_exhibit *exhibit, const char *place)
{
    const benchseg_functions *functions = &exhibit->profile.functions;
    bool by_binary = strcmp(place, "binary") == 0;
    bool has_place = false;
    benchseg_profile grouped = {0};

    for (size_t i = 0; i < functions->count; i++) {
        has_place |= (by_binary ? functions->items[i].binary : functions->items[i].file) !=
                     BENCHSEG_NO_SYMBOL;
    }
    if (!has_place) {
        benchseg_fail("--by %s: %s names no function's %s", place, exhibit->title, place);
    }
    benchseg_need_memory(benchseg_profile_by_place(&grouped, &exhibit->profile, by_binary));
    benchseg_profile_destroy(&exhibit->profile);
    benchseg_graph_destroy(&exhibit->graph);
    benchseg_flat_destroy(&exhibit->flat);
    exhibit->profile = grouped;
    exhibit->has_inclusive = !exhibit->is_graph;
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

void benchseg_exhibit_prepare(benchseg_exhibit *exhibit, const benchseg_options *options)
{
    if (exhibit->count == 0) {
        benchseg_fail("no profile has the label \"%s\"", options->label);
    }
    if (exhibit->count > 1) {
        exhibit->title = benchseg_string("%s and %zu more", exhibit->title, exhibit->count - 1);
    }
    if (exhibit->is_mixed) {
        say_what_is_kept(&exhibit->profile);
    }
    exhibit->options = options;
    exhibit->has_inclusive = true;
    if (options->event) {
        choose_event(exhibit, options->event);
    }
    if (exhibit->is_graph) {
        benchseg_need_memory(benchseg_flat_of_graph(&exhibit->flat, &exhibit->graph) &&
                             benchseg_profile_of_flat(&exhibit->profile, &exhibit->flat));
    }
    if (benchseg_groups_by_place(options)) {
        group_by_place(exhibit, options->by);
    }
    if (exhibit->graph.metrics.count == 0) {
        benchseg_need_memory(benchseg_flat_of_profile(&exhibit->flat, &exhibit->profile));
        exhibit->flat.tallies[exhibit->profile.nodes[0].function].occurs &=
            !benchseg_profile_has_nominal_root(&exhibit->profile);
    }
    for (size_t i = 1; i < exhibit->flat.metrics->count; i++) {
        benchseg_list_add(&exhibit->other_metrics, exhibit->flat.metrics->names[i]);
    }
}

void benchseg_exhibit_need_stacks(const benchseg_exhibit *exhibit, const char *view)
{
    if (exhibit->is_graph) {
        benchseg_fail(
            "%s needs stacks, and Callgrind records only who called whom; try --function NAME",
            view);
    }
}
