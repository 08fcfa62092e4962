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

static void check_magnitude(double magnitude, const benchseg_input *input)
{
    if (magnitude > (double)BENCHSEG_MAX_TOTAL) {
        benchseg_fail("with %s, the costs are too large to add up", input->name);
    }
}

static void put_under_label(benchseg_profile *profile, const char *label)
{
    benchseg_need_memory(
        benchseg_profile_add_top(profile,
                                 *label ? benchseg_string("request %s", label) : "(no label)") &&
        benchseg_profile_add_top(profile, BENCHSEG_NOMINAL_ROOT_NAME));
}

static void add_stacks(benchseg_exhibit *exhibit, benchseg_profile *term, const char *label,
                       const benchseg_input *input)
{
    benchseg_profile *sum = &exhibit->profile;

    exhibit->magnitude += magnitude_of(&term->self);
    for (size_t i = 0; i < term->count; i++) {
        exhibit->magnitude += term->nodes[i].calls > 0 ? (double)term->nodes[i].calls : 0;
    }
    check_magnitude(exhibit->magnitude, input);
    if (sum->count == 0) {
        *sum = *term;
        exhibit->label = benchseg_string("%s", label);
        return;
    }
    if (!benchseg_profile_can_add(sum, term)) {
        benchseg_fail("%s measures %s and %s measures %s, so they cannot be added up",
                      exhibit->title, sum->metrics.names[0], input->name, term->metrics.names[0]);
    }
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
    benchseg_profile_destroy(term);
}

static bool read_stacks(benchseg_profile *profile, benchseg_input *input)
{
    if (input->kind == BENCHSEG_PERF_INPUT) {
        return benchseg_perf_script_read(profile, &input->lines);
    }
    if (input->kind == BENCHSEG_FOLDED_INPUT) {
        return benchseg_folded_read(profile, &input->lines);
    }
    if (strcmp(benchseg_input_format(input), BENCHSEG_PROFILE_FORMAT) != 0) {
        benchseg_fail("%s is a %s, not a profile", input->name,
                      input->document ? benchseg_input_format(input) : "run log");
    }
    benchseg_profile_of_document(profile, input->document, input->name);
    return true;
}

void benchseg_exhibit_add(benchseg_exhibit *exhibit, benchseg_input *input,
                          const benchseg_options *options)
{
    const char *label = benchseg_json_string_at(input->document, "label");
    bool is_graph = input->kind == BENCHSEG_CALLGRIND_INPUT;
    benchseg_profile term = {0};

    if (options->label && strcmp(label, options->label) != 0) {
        return;
    }
    if (exhibit->count++ == 0) {
        exhibit->is_graph = is_graph;
        exhibit->title = input->name;
    } else if (is_graph != exhibit->is_graph) {
        benchseg_fail("%s and %s cannot be added up: one is a Callgrind file, which has no stacks",
                      exhibit->title, input->name);
    }
    double terms = benchseg_json_real_at(input->document, "terms");
    exhibit->terms += terms >= 1 && terms <= UINT32_MAX ? (int64_t)terms : 1;
    if (is_graph) {
        benchseg_graph *graph = &exhibit->graph;
        benchseg_callgrind_read(graph, &input->lines, NULL);
        double magnitude = magnitude_of(&graph->self) + magnitude_of(&graph->inclusive);
        for (size_t i = 0; i < graph->edge_count; i++) {
            magnitude += (double)graph->edges[i].calls;
        }
        check_magnitude(magnitude, input);
    } else if (read_stacks(&term, input)) {
        add_stacks(exhibit, &term, options->no_labels || options->diff ? "" : label, input);
    } else {
        benchseg_profile_destroy(&term);
    }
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
