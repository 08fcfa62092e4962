#include "cli/views/explorer/abridgement.h"

#include <stdlib.h>

#include "cli/support/fail.h"

#define WHOLE 0x1p40 /* the size of all the costs in one metric */

enum {
    ROOM_OF_A_FUNCTION = 5,
    ROOM_OF_AN_EDGE = 2,
};

/* What turns a cost in each metric into a size. */
typedef struct {
    double factors[BENCHSEG_MAX_METRICS];
} scales;

static void destroy(void *block)
{
    benchseg_abridgement *self = block;

    benchseg_costs_destroy(&self->self);
    benchseg_costs_destroy(&self->inclusive);
    benchseg_profile_destroy(&self->stacks);
    benchseg_graph_destroy(&self->calls);
}

static scales scales_of(const benchseg_costs *costs)
{
    scales result = {0};

    for (size_t metric = 0; metric < costs->width; metric++) {
        double sum = 0;

        for (size_t row = 0; row < costs->rows; row++) {
            sum += fabs((double)benchseg_costs_row(costs, row)[metric]);
        }
        result.factors[metric] = WHOLE / fmax(sum, 1);
    }
    return result;
}

static benchseg_costs sizes_of(const benchseg_costs *costs, scales scale)
{
    benchseg_costs sizes = {.width = 1};

    benchseg_need_memory(benchseg_costs_extend(&sizes, costs->rows + 1)); /* never without cells */
    sizes.rows = costs->rows;
    for (size_t row = 0; row < costs->rows; row++) {
        for (size_t metric = 0; metric < costs->width; metric++) {
            double cost = fabs((double)benchseg_costs_row(costs, row)[metric]);

            sizes.cells[row] += (int64_t)fmin(WHOLE, cost * scale.factors[metric]);
        }
    }
    return sizes;
}

static size_t count_above(const benchseg_costs *sizes, int64_t size)
{
    size_t count = 0;

    for (size_t i = 0; i < sizes->rows; i++) {
        count += sizes->cells[i] > size;
    }
    return count;
}

/* This finds the size of the last that fits by bisection, which is far quicker than sorting. */
bool *benchseg_choose_largest(benchseg_costs *sizes, size_t count)
{
    bool *is_chosen = benchseg_allocate(sizes->rows, sizeof *is_chosen);
    int64_t too_low = -1;
    int64_t least = 0;

    for (; count_above(sizes, least) > count; least = 2 * least + 1) {
        too_low = least;
    }
    while (least - too_low > 1) {
        int64_t middle = too_low + (least - too_low) / 2;

        *(count_above(sizes, middle) > count ? &too_low : &least) = middle;
    }
    size_t ties = count - count_above(sizes, least);

    for (size_t i = 0; i < sizes->rows; i++) {
        bool wins_tie = sizes->cells[i] == least && ties > 0;

        is_chosen[i] = sizes->cells[i] > least || wins_tie;
        ties -= wins_tie;
    }
    benchseg_costs_destroy(sizes);
    return is_chosen;
}

static uint32_t add_row(benchseg_abridgement *self, uint32_t function)
{
    BENCHSEG_APPEND(self->functions, function);
    benchseg_need_memory(benchseg_costs_extend(&self->self, self->functions.count) &&
                         benchseg_costs_extend(&self->inclusive, self->functions.count));
    return (uint32_t)self->functions.count - 1;
}

/* Only `root` may have a row without occurring. */
static void keep_functions(benchseg_abridgement *self, const benchseg_flat *flat, uint32_t root,
                           size_t count)
{
    benchseg_costs sizes = sizes_of(&flat->inclusive, scales_of(&flat->self));
    bool *is_kept = benchseg_choose_largest(&sizes, count);
    uint32_t rest = BENCHSEG_NONE;

    for (uint32_t i = 0; i < flat->self.rows; i++) {
        is_kept[i] = i == root || (is_kept[i] && flat->tallies[i].occurs);
        if (is_kept[i]) {
            self->rows[i] = add_row(self, i);
            benchseg_costs_add(&self->self, self->rows[i], benchseg_costs_row(&flat->self, i));
            for (size_t metric = 0; metric < self->inclusive.width; metric++) {
                benchseg_costs_row(&self->inclusive, self->rows[i])[metric] =
                    benchseg_flat_inclusive(flat, i, metric);
            }
        }
    }
    for (uint32_t i = 0; i < flat->self.rows; i++) {
        if (!is_kept[i] && flat->tallies[i].occurs) {
            rest = rest == BENCHSEG_NONE ? add_row(self, BENCHSEG_NONE) : rest;
            benchseg_costs_add(&self->self, rest, benchseg_costs_row(&flat->self, i));
        }
    }
    for (size_t metric = 0; rest != BENCHSEG_NONE && metric < self->inclusive.width; metric++) {
        benchseg_costs_row(&self->inclusive, rest)[metric] = BENCHSEG_ABSENT;
    }
    self->other = (uint32_t)self->functions.count;
    for (uint32_t i = 0; i < flat->self.rows; i++) {
        self->rows[i] = is_kept[i] ? self->rows[i] : self->other;
    }
    benchseg_free(is_kept);
}

/* A node is as large as all beneath it, so one that is chosen has a parent that is. */
static void keep_stacks(benchseg_abridgement *self, const benchseg_profile *whole, size_t count)
{
    benchseg_profile *stacks = &self->stacks;
    benchseg_costs sizes = sizes_of(&whole->self, scales_of(&whole->self));
    uint32_t *places = benchseg_allocate(whole->count, sizeof *places);

    for (size_t i = whole->count - 1; i > 0; i--) {
        sizes.cells[whole->nodes[i].parent] += sizes.cells[i];
    }
    bool *is_kept = benchseg_choose_largest(&sizes, count);

    stacks->metrics = whole->metrics;
    stacks->self.width = whole->self.width;
    for (size_t i = 0; i < whole->count; i++) {
        const benchseg_node *node = &whole->nodes[i];
        uint32_t row = is_kept[i] ? self->rows[node->function] : self->other;
        uint32_t parent = i ? places[node->parent] : BENCHSEG_NONE;

        places[i] = i == 0 ? benchseg_profile_append(stacks, parent, row)
                    : stacks->nodes[parent].function == self->other
                        ? parent
                        : benchseg_profile_child(stacks, parent, row);
        benchseg_need_memory(places[i] != BENCHSEG_NONE);
        benchseg_costs_add(&stacks->self, places[i], benchseg_costs_row(&whole->self, i));
        if (stacks->nodes[places[i]].function != self->other) {
            stacks->nodes[places[i]].calls = node->calls;
        }
    }
    benchseg_free(is_kept);
    benchseg_free(places);
}

static void add_edge(benchseg_abridgement *self, uint32_t caller, uint32_t callee,
                     const benchseg_graph *whole, size_t from)
{
    if (caller == self->other && callee == self->other) {
        return;
    }
    uint32_t edge = benchseg_graph_edge(&self->calls, caller, callee);

    benchseg_need_memory(edge != BENCHSEG_NONE);
    self->calls.edges[edge].calls += whole->edges[from].calls;
    benchseg_costs_add(&self->calls.inclusive, edge, benchseg_costs_row(&whole->inclusive, from));
}

static bool lacks_inclusive(const benchseg_abridgement *self, uint32_t row)
{
    return row < self->other && self->functions.items[row] != BENCHSEG_NONE &&
           *benchseg_costs_row(&self->inclusive, row) == BENCHSEG_ABSENT;
}

/* Where calls may lie within each other, the cost of the calls to and from them is unknown too. */
static void forget_unknown_costs(benchseg_abridgement *self)
{
    for (size_t i = 0; i < self->calls.edge_count; i++) {
        benchseg_graph_call edge = self->calls.edges[i];
        bool is_unknown = lacks_inclusive(self, edge.caller) || lacks_inclusive(self, edge.callee);

        for (size_t metric = 0; is_unknown && metric < self->calls.inclusive.width; metric++) {
            benchseg_costs_row(&self->calls.inclusive, i)[metric] = BENCHSEG_ABSENT;
        }
    }
}

/* An edge that is left out still counts among the callees of one end and the callers of the other.
 */
static void keep_calls(benchseg_abridgement *self, const benchseg_graph *whole, scales scale,
                       size_t count)
{
    benchseg_costs sizes = sizes_of(&whole->inclusive, scale);
    bool *is_kept = benchseg_choose_largest(&sizes, count);

    self->calls.metrics = whole->metrics;
    for (size_t i = 0; i < whole->edge_count; i++) {
        uint32_t caller = self->rows[whole->edges[i].caller];
        uint32_t callee = self->rows[whole->edges[i].callee];

        if (is_kept[i]) {
            add_edge(self, caller, callee, whole, i);
        } else {
            add_edge(self, caller, self->other, whole, i);
            add_edge(self, self->other, callee, whole, i);
        }
    }
    forget_unknown_costs(self);
    benchseg_free(is_kept);
}

benchseg_abridgement *benchseg_abridge(const benchseg_flat *flat, const benchseg_profile *stacks,
                                       const benchseg_graph *calls, size_t room)
{
    benchseg_abridgement *self = benchseg_allocate_owner(sizeof *self, destroy);

    self->self.width = self->inclusive.width = flat->self.width;
    self->rows = benchseg_allocate(flat->self.rows, sizeof *self->rows);
    keep_functions(self, flat, stacks ? stacks->nodes[0].function : BENCHSEG_NONE,
                   room / ROOM_OF_A_FUNCTION);
    if (stacks) {
        keep_stacks(self, stacks, room + 1);
    }
    if (calls) {
        keep_calls(self, calls, scales_of(&flat->self), room / ROOM_OF_AN_EDGE);
    }
    return self;
}
