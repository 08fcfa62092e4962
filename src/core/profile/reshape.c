#include "core/profile/reshape.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

static const char *root_name(const benchseg_profile *profile)
{
    return benchseg_function_name(&profile->functions, profile->nodes[0].function)->bytes;
}

/* Moves every node by one place, up or down. The first is then dropped, or there twice. */
static void shift_nodes(benchseg_profile *profile, size_t from, size_t to)
{
    size_t count = profile->count - from;

    memmove(profile->nodes + to, profile->nodes + from, count * sizeof *profile->nodes);
    memmove(benchseg_costs_row(&profile->self, to), benchseg_costs_row(&profile->self, from),
            count * profile->self.width * sizeof *profile->self.cells);
    profile->count = profile->self.rows = to + count;
    for (size_t i = to; i < profile->count; i++) {
        profile->nodes[i].parent += (uint32_t)(to - from); /* BENCHSEG_NONE is one below 0 */
    }
    benchseg_pair_map_destroy(&profile->children);
}

bool benchseg_profile_add_top(benchseg_profile *profile, const char *name)
{
    uint32_t function = benchseg_functions_named(&profile->functions, name, strlen(name));
    benchseg_node *nodes = benchseg_array_reserve(profile->nodes, &profile->capacity,
                                                  profile->count + 1, sizeof *nodes);
    profile->nodes = nodes ? nodes : profile->nodes;
    if (!nodes || function == BENCHSEG_NONE) {
        return false;
    }
    if (!benchseg_profile_has_nominal_root(profile)) {
        if (!benchseg_costs_extend(&profile->self, profile->count + 1)) {
            return false;
        }
        shift_nodes(profile, 0, 1);
        memset(profile->self.cells, 0, profile->self.width * sizeof *profile->self.cells);
    }
    nodes[0].function = function;
    return true;
}

bool benchseg_profiles_share_root(benchseg_profile *profile, benchseg_profile *other)
{
    return strcmp(root_name(profile), root_name(other)) == 0 ||
           (benchseg_profile_add_top(profile, BENCHSEG_NOMINAL_ROOT_NAME) &&
            benchseg_profile_add_top(other, BENCHSEG_NOMINAL_ROOT_NAME));
}

void benchseg_profile_drop_nominal_root(benchseg_profile *profile)
{
    size_t children = 0;
    for (size_t i = 1; i < profile->count; i++) {
        children += profile->nodes[i].parent == 0;
    }
    if (children == 1 && benchseg_profile_has_nominal_root(profile)) {
        shift_nodes(profile, 1, 0);
    }
}

static bool start(benchseg_profile *profile, const benchseg_metric_set *metrics, const char *root)
{
    profile->metrics = *metrics;
    profile->max_nodes = BENCHSEG_MAX_READ_NODES;
    return benchseg_profile_add_root(profile, root);
}

static bool add_costs(benchseg_profile *profile, uint32_t node, const int64_t *costs)
{
    if (node != BENCHSEG_NONE) {
        benchseg_costs_add(&profile->self, node, costs);
    }
    return node != BENCHSEG_NONE;
}

bool benchseg_profile_of_flat(benchseg_profile *profile, const benchseg_flat *flat)
{
    bool has_memory = start(profile, flat->metrics, BENCHSEG_NOMINAL_ROOT_NAME);

    for (uint32_t i = 0; has_memory && i < flat->functions->count; i++) {
        if (flat->tallies[i].occurs) {
            uint32_t function = benchseg_functions_import(&profile->functions, flat->functions, i);
            has_memory = add_costs(profile, benchseg_profile_child(profile, 0, function),
                                   benchseg_costs_row(&flat->self, i));
        }
    }
    return has_memory;
}

/* Adds the nodes from `first` on beneath the root of `into`. */
static bool copy_nodes(benchseg_profile *into, const benchseg_profile *profile, size_t first,
                       const uint32_t *functions, bool merges_calls_within)
{
    uint32_t *places = calloc(profile->count, sizeof *places);
    bool has_memory = places != NULL;

    for (size_t i = first; has_memory && i < profile->count; i++) {
        const benchseg_node *node = &profile->nodes[i];
        uint32_t function = functions[node->function];
        uint32_t parent = i ? places[node->parent] : 0;
        bool is_folded = function == BENCHSEG_NONE ||
                         (merges_calls_within && into->nodes[parent].function == function);

        places[i] = is_folded ? parent : benchseg_profile_child(into, parent, function);
        has_memory = add_costs(into, places[i], benchseg_costs_row(&profile->self, i));
        if (has_memory && !is_folded) {
            benchseg_node *place = &into->nodes[places[i]];

            benchseg_add_present(&place->calls, node->calls);
            benchseg_widen(&place->min_ns, &place->max_ns, node->min_ns, node->max_ns);
        }
    }
    free(places);
    return has_memory;
}

bool benchseg_profile_replace(benchseg_profile *replaced, const benchseg_profile *profile,
                              const uint32_t *replacements)
{
    benchseg_node root = profile->nodes[0];

    root.function = replacements[root.function];
    replaced->metrics = profile->metrics;
    replaced->self.width = profile->self.width;
    replaced->max_nodes = BENCHSEG_MAX_READ_NODES;
    if (!add_costs(replaced, benchseg_profile_append(replaced, BENCHSEG_NONE, root.function),
                   profile->self.cells)) {
        return false;
    }
    replaced->nodes[0] = root;
    return copy_nodes(replaced, profile, 1, replacements, false);
}

bool benchseg_profile_group(benchseg_profile *grouped, const benchseg_profile *profile,
                            const uint32_t *groups)
{
    if (!start(grouped, &profile->metrics, BENCHSEG_NOMINAL_ROOT_NAME) ||
        !copy_nodes(grouped, profile, benchseg_profile_has_nominal_root(profile), groups, true)) {
        return false;
    }
    for (benchseg_node *node = grouped->nodes; node < grouped->nodes + grouped->count; node++) {
        node->calls = node->min_ns = node->max_ns = BENCHSEG_ABSENT;
    }
    return true;
}

void benchseg_profile_scale(benchseg_profile *profile, double factor)
{
    double owed[BENCHSEG_MAX_METRICS] = {0}; /* what rounding has left over so far */

    for (size_t i = 0; factor != 1 && i < profile->count; i++) {
        int64_t *calls = &profile->nodes[i].calls;
        int64_t *costs = benchseg_costs_row(&profile->self, i);

        *calls = *calls == BENCHSEG_ABSENT ? *calls : llround((double)*calls * factor);
        for (size_t metric = 0; metric < profile->self.width; metric++) {
            double exact = (double)costs[metric] * factor + owed[metric];

            costs[metric] = costs[metric] ? llround(exact) : 0;
            owed[metric] = exact - (double)costs[metric];
        }
    }
}

/* The numbers that another table's functions have in this one. The caller frees them. */
static uint32_t *import_all(benchseg_functions *functions, const benchseg_functions *from)
{
    uint32_t *numbers = calloc(from->count, sizeof *numbers);
    for (uint32_t i = 0; numbers && i < from->count; i++) {
        numbers[i] = benchseg_functions_import(functions, from, i);
    }
    return numbers;
}

bool benchseg_profile_invert(benchseg_profile *inverted, const benchseg_profile *profile)
{
    bool has_memory = start(inverted, &profile->metrics, BENCHSEG_NOMINAL_ROOT_NAME);
    uint32_t *functions = import_all(&inverted->functions, &profile->functions);
    uint32_t end = benchseg_profile_has_nominal_root(profile) ? 0 : BENCHSEG_NONE;
    static const int64_t no_costs[BENCHSEG_MAX_METRICS];

    has_memory &= functions != NULL;
    for (uint32_t leaf = 0; has_memory && leaf < profile->count; leaf++) {
        const int64_t *costs = benchseg_costs_row(&profile->self, leaf);
        uint32_t place = 0;

        if (memcmp(costs, no_costs, profile->self.width * sizeof *costs) == 0) {
            continue;
        }
        for (uint32_t node = leaf, depth = 0; node != end && depth < BENCHSEG_MAX_INVERTED_DEPTH;
             node = profile->nodes[node].parent, depth++) {
            place =
                benchseg_profile_child(inverted, place, functions[profile->nodes[node].function]);
        }
        has_memory = add_costs(inverted, place, costs);
    }
    free(functions);
    return has_memory;
}

static bool add_side(benchseg_profile *difference, const benchseg_profile *side,
                     const uint32_t *functions, bool is_before, uint32_t *places)
{
    bool has_memory = true;

    for (size_t i = 0; has_memory && i < side->count; i++) {
        const benchseg_node *node = &side->nodes[i];
        int64_t cost = *benchseg_costs_row(&side->self, i);
        int64_t costs[BENCHSEG_MAX_METRICS] = {[BENCHSEG_CHANGE_COLUMN] = is_before ? -cost : cost,
                                               [BENCHSEG_BEFORE_COLUMN] = is_before ? cost : 0};

        places[i] =
            i ? benchseg_profile_child(difference, places[node->parent], functions[node->function])
              : 0;
        has_memory = add_costs(difference, places[i], costs);
    }
    return has_memory;
}

bool benchseg_profile_subtract(benchseg_profile *difference, const benchseg_profile *before,
                               const benchseg_profile *after, const uint32_t *partners,
                               uint32_t *places)
{
    benchseg_metric_set metrics = {.names = {[BENCHSEG_BEFORE_COLUMN] = "before"}, .count = 2};
    memcpy(metrics.names[BENCHSEG_CHANGE_COLUMN], after->metrics.names[0], sizeof metrics.names[0]);

    bool has_memory = start(difference, &metrics, root_name(after));
    uint32_t *of_after = import_all(&difference->functions, &after->functions);
    uint32_t *of_before = calloc(before->functions.count, sizeof *of_before);

    has_memory &= of_after && of_before;
    for (uint32_t i = 0; has_memory && i < before->functions.count; i++) {
        of_before[i] =
            partners[i] == BENCHSEG_NONE
                ? benchseg_functions_import(&difference->functions, &before->functions, i)
                : of_after[partners[i]];
    }
    has_memory = has_memory &&
                 add_side(difference, after, of_after, false, places + before->count) &&
                 add_side(difference, before, of_before, true, places);
    free(of_after);
    free(of_before);
    return has_memory;
}

bool benchseg_profile_drop_branch(benchseg_profile *profile, const char *name)
{
    uint32_t *places = calloc(profile->count, sizeof *places);
    size_t count = 1;

    if (!places) {
        return false;
    }
    for (size_t i = 1; i < profile->count; i++) {
        benchseg_node node = profile->nodes[i];
        const benchseg_name *own = benchseg_function_name(&profile->functions, node.function);

        if (node.parent == 0 ? strcmp(own->bytes, name) == 0
                             : places[node.parent] == BENCHSEG_NONE) {
            places[i] = BENCHSEG_NONE;
            continue;
        }
        node.parent = places[node.parent];
        profile->nodes[count] = node;
        memmove(benchseg_costs_row(&profile->self, count), benchseg_costs_row(&profile->self, i),
                profile->self.width * sizeof *profile->self.cells);
        places[i] = (uint32_t)count++;
    }
    free(places);
    profile->count = profile->self.rows = count;
    profile->nodes[0].min_ns = profile->nodes[0].max_ns = BENCHSEG_ABSENT;

    benchseg_profile rest = {.max_nodes = profile->max_nodes}; /* without the unused functions */
    bool has_memory = benchseg_profile_add(&rest, profile);

    benchseg_profile_destroy(profile);
    *profile = rest;
    return has_memory;
}

void benchseg_profile_lead_with(benchseg_profile *profile, size_t metric)
{
    benchseg_metric_set before = profile->metrics;

    memcpy(profile->metrics.names[0], before.names[metric], sizeof *before.names);
    memcpy(profile->metrics.names[metric], before.names[0], sizeof *before.names);
    for (size_t node = 0; node < profile->count; node++) {
        int64_t *costs = benchseg_costs_row(&profile->self, node);
        int64_t first = costs[0];

        costs[0] = costs[metric];
        costs[metric] = first;
    }
}
