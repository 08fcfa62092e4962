#include "core/graph/frame_tree.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    benchseg_profile *php;
    const benchseg_frame_map *map;
    uint32_t *nodes;   /* by stack; 0 until it has one */
    uint32_t *pending; /* room for the stacks of one path */
} builder;

/* A map has the stacks of all requests so far, so a node is made only when it is needed. */
static uint32_t node_of(builder *self, uint32_t stack)
{
    benchseg_profile *php = self->php;
    size_t count = 0;

    for (; stack != BENCHSEG_NONE && !self->nodes[stack]; stack = self->map->stacks[stack].caller) {
        self->pending[count++] = stack;
    }
    uint32_t node = stack == BENCHSEG_NONE ? 0 : self->nodes[stack];

    while (count-- > 0 && node != BENCHSEG_NONE) {
        stack = self->pending[count];
        uint32_t function = benchseg_functions_import(&php->functions, &self->map->functions,
                                                      self->map->stacks[stack].function);

        node = self->nodes[stack] = benchseg_profile_child(php, node, function);
        if (node != BENCHSEG_NONE) {
            benchseg_add_present(&php->nodes[node].calls, 0);
        }
    }
    return node;
}

static bool is_section(const benchseg_profile *php, uint32_t node)
{
    const benchseg_name *name = benchseg_function_name(&php->functions, php->nodes[node].function);
    return strncmp(name->bytes, BENCHSEG_SECTION_PREFIX, strlen(BENCHSEG_SECTION_PREFIX)) == 0;
}

static void add_call(benchseg_profile *php, uint32_t node, int64_t calls, const int64_t *costs)
{
    uint32_t caller = php->nodes[node].parent;

    while (is_section(php, caller)) {
        caller = php->nodes[caller].parent;
    }
    php->nodes[node].calls += calls;
    for (size_t metric = 0; metric < php->metrics.count; metric++) {
        benchseg_costs_row(&php->self, node)[metric] += costs[metric];
        benchseg_costs_row(&php->self, caller)[metric] -= costs[metric];
    }
}

static uint32_t stack_of(const benchseg_frame_map *map, const benchseg_functions *native,
                         uint32_t function)
{
    return benchseg_is_generated_code(native, function)
               ? benchseg_stub_at(
                     &map->stack_stubs,
                     strtoull(benchseg_function_name(native, function)->bytes, NULL, 16))
               : BENCHSEG_NONE;
}

static bool add_calls(builder *self, const benchseg_graph *native)
{
    for (size_t i = 0; i < native->functions.count; i++) {
        benchseg_costs_add(&self->php->self, 0, benchseg_costs_row(&native->self, i));
    }
    for (size_t i = 0; i < native->edge_count; i++) {
        uint32_t stack = stack_of(self->map, &native->functions, native->edges[i].callee);
        uint32_t node = stack == BENCHSEG_NONE ? 0 : node_of(self, stack);

        if (node == BENCHSEG_NONE) {
            return false;
        }
        if (node > 0) {
            add_call(self->php, node, native->edges[i].calls,
                     benchseg_costs_row(&native->inclusive, i));
        }
    }
    return true;
}

bool benchseg_frame_tree_add(benchseg_profile *php, const benchseg_graph *native,
                             const benchseg_frame_map *map)
{
    if (php->count == 0) {
        php->metrics = native->metrics;
        php->max_nodes = BENCHSEG_MAX_READ_NODES;
        if (!benchseg_profile_add_root(php, BENCHSEG_OUTSIDE_PHP)) {
            return false;
        }
        php->nodes[0].calls = 1;
    }
    uint32_t *numbers = calloc(2 * map->stack_count + 1, sizeof *numbers);
    bool added =
        numbers && add_calls(&(builder){php, map, numbers, numbers + map->stack_count}, native);

    free(numbers);
    return added;
}
