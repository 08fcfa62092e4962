#include "core/profile/profile.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

void benchseg_profile_destroy(benchseg_profile *profile)
{
    benchseg_functions_destroy(&profile->functions);
    benchseg_costs_destroy(&profile->self);
    benchseg_pair_map_destroy(&profile->children);
    free(profile->nodes);
    *profile = (benchseg_profile){0};
}

uint32_t benchseg_profile_append(benchseg_profile *profile, uint32_t parent, uint32_t function)
{
    benchseg_node *nodes = benchseg_array_reserve(profile->nodes, &profile->capacity,
                                                  profile->count + 1, sizeof *nodes);
    if (!nodes) {
        return BENCHSEG_NONE;
    }
    profile->nodes = nodes;
    if (function == BENCHSEG_NONE || !benchseg_costs_extend(&profile->self, profile->count + 1)) {
        return BENCHSEG_NONE;
    }
    nodes[profile->count] =
        (benchseg_node){parent, function, BENCHSEG_ABSENT, BENCHSEG_ABSENT, BENCHSEG_ABSENT};
    return (uint32_t)profile->count++;
}

bool benchseg_profile_add_root(benchseg_profile *profile, const char *name)
{
    profile->self.width = profile->metrics.count;
    return benchseg_profile_append(
               profile, BENCHSEG_NONE,
               benchseg_functions_named(&profile->functions, name, strlen(name))) == 0;
}

static bool index_children(benchseg_profile *profile)
{
    for (uint32_t next = (uint32_t)profile->children.count + 1; next < profile->count; next++) {
        const benchseg_node *node = &profile->nodes[next];
        if (benchseg_pair_map_intern(&profile->children, node->parent, node->function, next) !=
            next) {
            return false;
        }
    }
    return true;
}

static size_t max_nodes_of(const benchseg_profile *profile)
{
    return profile->max_nodes ? profile->max_nodes : BENCHSEG_MAX_NODES;
}

uint32_t benchseg_profile_child(benchseg_profile *profile, uint32_t parent, uint32_t function)
{
    if (parent == BENCHSEG_NONE || !index_children(profile)) {
        return BENCHSEG_NONE;
    }
    uint32_t child = benchseg_pair_map_find(&profile->children, parent, function);
    if (child == BENCHSEG_NONE && profile->count >= max_nodes_of(profile)) {
        function = benchseg_functions_named(&profile->functions, BENCHSEG_TRUNCATED_NAME,
                                            strlen(BENCHSEG_TRUNCATED_NAME));
        child = profile->nodes[parent].function == function
                    ? parent
                    : benchseg_pair_map_find(&profile->children, parent, function);
    }
    return child == BENCHSEG_NONE ? benchseg_profile_append(profile, parent, function) : child;
}

bool benchseg_profile_has_nominal_root(const benchseg_profile *profile)
{
    const benchseg_name *name =
        benchseg_function_name(&profile->functions, profile->nodes[0].function);
    return strcmp(name->bytes, BENCHSEG_NOMINAL_ROOT_NAME) == 0 && profile->self.cells[0] == 0;
}

bool benchseg_is_line(const benchseg_functions *functions, uint32_t function)
{
    return functions->items[function].file != BENCHSEG_NO_SYMBOL &&
           strncmp(benchseg_function_name(functions, function)->bytes, BENCHSEG_LINE_PREFIX,
                   strlen(BENCHSEG_LINE_PREFIX)) == 0;
}

bool benchseg_has_lines(const benchseg_functions *functions)
{
    for (uint32_t i = 0; i < functions->count; i++) {
        if (benchseg_is_line(functions, i)) {
            return true;
        }
    }
    return false;
}

uint32_t benchseg_profile_caller_of(const benchseg_profile *profile, uint32_t node)
{
    do {
        node = profile->nodes[node].parent;
    } while (node > 0 && benchseg_is_line(&profile->functions, profile->nodes[node].function));
    return node;
}

bool benchseg_profile_is_signed(const benchseg_profile *profile, size_t metric)
{
    return !benchseg_metric_is_held_memory(profile->metrics.names[metric]) &&
           benchseg_costs_go_below_zero(&profile->self, metric);
}

bool benchseg_profile_can_add(const benchseg_profile *sum, const benchseg_profile *term)
{
    return sum->count == 0 || benchseg_metric_find(&term->metrics, sum->metrics.names[0]) >= 0;
}

static void keep_common_metrics(benchseg_profile *sum, const benchseg_metric_set *others)
{
    benchseg_metric_set common = {0};
    size_t columns[BENCHSEG_MAX_METRICS];

    for (size_t i = 0; i < sum->metrics.count; i++) {
        const char *name = sum->metrics.names[i];
        if (benchseg_metric_find(others, name) >= 0) {
            columns[benchseg_metric_add(&common, name, strlen(name))] = i;
        }
    }
    if (common.count == sum->metrics.count) {
        return;
    }
    for (size_t node = 0; node < sum->count; node++) {
        for (size_t i = 0; i < common.count; i++) {
            sum->self.cells[node * common.count + i] =
                benchseg_costs_row(&sum->self, node)[columns[i]];
        }
    }
    sum->metrics = common;
    sum->self.width = common.count;
}

static void forget_calls(benchseg_profile *profile)
{
    for (benchseg_node *node = profile->nodes; node < profile->nodes + profile->count; node++) {
        node->calls = node->min_ns = node->max_ns = BENCHSEG_ABSENT;
    }
}

/* Profiles of like requests have their nodes in much the same order, which spares the search. */
static uint32_t child_after(benchseg_profile *profile, uint32_t previous, uint32_t parent,
                            uint32_t function)
{
    uint32_t next = previous + 1;

    return next < profile->count && profile->nodes[next].parent == parent &&
                   profile->nodes[next].function == function
               ? next
               : benchseg_profile_child(profile, parent, function);
}

static bool add_nodes(benchseg_profile *sum, const benchseg_profile *term, bool has_calls,
                      uint32_t *functions, uint32_t *places)
{
    int columns[BENCHSEG_MAX_METRICS] = {0};
    for (size_t i = 0; i < sum->metrics.count; i++) {
        columns[i] = benchseg_metric_find(&term->metrics, sum->metrics.names[i]);
    }
    for (uint32_t i = 0; i < term->functions.count; i++) {
        functions[i] = BENCHSEG_NONE;
    }
    /* No node of a copy can be there already, so none is looked for. */
    bool is_copy = sum->count == 1 && term->count <= max_nodes_of(sum);

    for (size_t i = 0; i < term->count; i++) {
        const benchseg_node *node = &term->nodes[i];

        /* Names that a full tree had no node for must not pile up from one sum to the next. */
        if (functions[node->function] == BENCHSEG_NONE) {
            functions[node->function] =
                benchseg_functions_import(&sum->functions, &term->functions, node->function);
        }
        places[i] =
            i == 0 ? 0
            : is_copy
                ? benchseg_profile_append(sum, places[node->parent], functions[node->function])
                : child_after(sum, places[i - 1], places[node->parent], functions[node->function]);
        if (places[i] == BENCHSEG_NONE) {
            return false;
        }
        for (size_t metric = 0; metric < sum->metrics.count; metric++) {
            benchseg_costs_row(&sum->self, places[i])[metric] +=
                benchseg_costs_row(&term->self, i)[columns[metric]];
        }
        bool is_folded_into_parent = i > 0 && places[i] == places[node->parent];
        if (has_calls && !is_folded_into_parent) {
            benchseg_node *place = &sum->nodes[places[i]];
            benchseg_add_present(&place->calls, node->calls);
            benchseg_widen(&place->min_ns, &place->max_ns, node->min_ns, node->max_ns);
        }
    }
    return true;
}

bool benchseg_profile_add(benchseg_profile *sum, const benchseg_profile *term)
{
    bool has_calls =
        benchseg_profile_has_calls(term) && (sum->count == 0 || benchseg_profile_has_calls(sum));

    if (sum->count == 0) {
        sum->metrics = term->metrics;
        sum->self.width = term->metrics.count;
        benchseg_profile_append(
            sum, BENCHSEG_NONE,
            benchseg_functions_import(&sum->functions, &term->functions, term->nodes[0].function));
    } else if (!has_calls && benchseg_profile_has_calls(sum)) {
        forget_calls(sum);
    }
    keep_common_metrics(sum, &term->metrics);
    sum->overhead_ns += term->overhead_ns;

    uint32_t *numbers = calloc(term->functions.count + term->count, sizeof *numbers);
    bool added = sum->count > 0 && numbers &&
                 add_nodes(sum, term, has_calls, numbers, numbers + term->functions.count);
    free(numbers);
    return added;
}
