#include "cli/judging/function_growth.h"

#include <stdlib.h>
#include <string.h>

#include "cli/profiles/counted_tree.h"
#include "cli/support/fail.h"
#include "core/graph/frame_graph.h"

/* By how much instructions may be off: malloc() varies, and the hooks' cost is an estimate. */
#define NOISE_SHARE 0.001
#define NOISE_INSTRUCTIONS 50
#define NOISE_OF_A_CALL 2
#define NOISE_OF_ALL_CALLS 1000

#define SMALL_BEND 0.01    /* as a share of all growth */
#define TELLING_BEND 0.003 /* likewise */
#define OWN_BEND 0.05      /* as a share of a part's own growth */
#define MOST_QUADRATIC 2.2 /* an exponent */
#define UNEVEN_CALLS 1.3   /* times as many for each further item */
#define LEAST_SHARE 0.05   /* of all growth, for a function that is not superlinear */

enum {
    OTHER_FUNCTIONS = 3
};

/* What a function costs beneath another. Both are indexes of `places`. */
typedef struct {
    uint32_t outer, inner;
    double calls[BENCHSEG_MAX_SIZES]; /* of a part: with those that it makes */
    double costs[BENCHSEG_MAX_SIZES];
} pair;

typedef struct {
    benchseg_symbols keys;
    BENCHSEG_VECTOR(pair) pairs; /* by key */
} pair_table;

typedef struct {
    const benchseg_sizes *sizes;
    benchseg_metric_info metric;
    benchseg_symbols keys;
    BENCHSEG_VECTOR(benchseg_place) places; /* by key */
    pair_table edges;                       /* of callers and callees */
    pair_table parts;                       /* of responsible functions and any others */
    double all_calls[BENCHSEG_MAX_SIZES], all_costs[BENCHSEG_MAX_SIZES];
} survey;

static pair *pair_of(pair_table *table, uint32_t outer, uint32_t inner)
{
    uint32_t key[] = {outer, inner};
    benchseg_symbol index = benchseg_symbols_intern(&table->keys, (const char *)key, sizeof key);

    benchseg_need_memory(index != BENCHSEG_NO_SYMBOL);
    if (index == table->pairs.count) {
        BENCHSEG_APPEND(table->pairs, (pair){.outer = outer, .inner = inner});
    }
    return &table->pairs.items[index];
}

/* Gives each function of a tree the number that it has in all of them. */
static uint32_t *number_functions(survey *self, const benchseg_result *result)
{
    const benchseg_functions *functions = &result->profile->profile.functions;
    uint32_t *numbers = benchseg_allocate(functions->count, sizeof *numbers);

    for (uint32_t i = 0; i < functions->count; i++) {
        benchseg_place place =
            benchseg_shown_place(result->sources, benchseg_place_of(functions, i));
        const char *key = benchseg_string("%s\n%s", place.name, place.file);

        numbers[i] = benchseg_symbols_intern(&self->keys, key, strlen(key));
        benchseg_need_memory(numbers[i] != BENCHSEG_NO_SYMBOL);
        if (numbers[i] == self->places.count) {
            place.name = benchseg_name_for_readers(result->sources, place);
            BENCHSEG_APPEND(self->places, place);
        }
    }
    return numbers;
}

static benchseg_growth_order order_of_counts(const benchseg_sizes *sizes, const double *counts)
{
    double margins[BENCHSEG_MAX_SIZES];

    for (size_t i = 0; i < sizes->count; i++) {
        margins[i] = BENCHSEG_MARGIN_OF_A_COUNT;
    }
    return benchseg_order_of_counts(sizes, counts, margins);
}

static double growth_of(const double *values, size_t count)
{
    return values[count - 1] - values[0];
}

/* Returns by how much the last cost lies above the line through the first two. */
static double bend_of(const survey *self, const pair *part)
{
    const double *sizes = self->sizes->items;

    return growth_of(part->costs, self->sizes->count) -
           (part->costs[1] - part->costs[0]) * (benchseg_largest_size(self->sizes) - sizes[0]) /
               (sizes[1] - sizes[0]);
}

/* It is n log n, or a square beside a line. */
static bool may_hide_a_square(const survey *self, const pair *part)
{
    size_t count = self->sizes->count;

    return self->metric.figure == BENCHSEG_INSTRUCTIONS &&
           bend_of(self, part) > fmax(OWN_BEND * growth_of(part->costs, count),
                                      TELLING_BEND * growth_of(self->all_costs, count));
}

static bool bends_little_without_calls(const survey *self, const pair *part)
{
    return !benchseg_is_superlinear(order_of_counts(self->sizes, part->calls)) &&
           bend_of(self, part) < SMALL_BEND * growth_of(self->all_costs, self->sizes->count);
}

/* Copying or allocating takes another path for a larger string, which bends a curve a little. Among
 * thousands of parts, some always look superlinear for that. So a small bend counts only if it is
 * that of a square, and a loop can be behind it. */
static bool may_be_a_step(const survey *self, const pair *part)
{
    const double *sizes = self->sizes->items;
    size_t last = self->sizes->count - 1;
    double first_step = part->costs[1] - part->costs[0];
    double growth = growth_of(part->costs, last + 1);
    double as_square = first_step * (pow(sizes[last] / sizes[0], MOST_QUADRATIC) - 1) /
                       (pow(sizes[1] / sizes[0], MOST_QUADRATIC) - 1);
    benchseg_growth_order calls = order_of_counts(self->sizes, part->calls);

    return bends_little_without_calls(self, part) &&
           (growth > as_square ||
            (calls == BENCHSEG_CONSTANT && !*self->places.items[part->inner].file));
}

/* A built-in that is called for each item has no constant part, so a cube would show from the first
 * size on. If it does not, the values in the data have made some calls dearer. */
static bool starts_as_a_square(const survey *self, const pair *part)
{
    double step = self->sizes->items[1] / self->sizes->items[0];

    return !*self->places.items[part->inner].file &&
           order_of_counts(self->sizes, part->calls) == BENCHSEG_LINEAR &&
           part->costs[1] < pow(step, MOST_QUADRATIC) * part->costs[0];
}

/* Whether the number of calls bends upward in a way that chance or a threshold explains. */
static bool has_uneven_calls(const survey *self, const pair *part)
{
    const double *sizes = self->sizes->items;
    size_t last = self->sizes->count - 1;

    return order_of_counts(self->sizes, part->calls) == BENCHSEG_UNCLEAR &&
           (part->calls[last] - part->calls[1]) / (sizes[last] - sizes[1]) >
               UNEVEN_CALLS * (part->calls[1] - part->calls[0]) / (sizes[1] - sizes[0]);
}

static benchseg_growth_order order_of_costs(const survey *self, const pair *part)
{
    double margins[BENCHSEG_MAX_SIZES];

    if (self->metric.figure != BENCHSEG_INSTRUCTIONS) {
        benchseg_growth_order order = order_of_counts(self->sizes, part->costs);

        /* Whether a call allocates depends on its values, as when a number needs padding. */
        return benchseg_is_superlinear(order) && self->metric.figure == BENCHSEG_ALLOCATIONS &&
                       bends_little_without_calls(self, part)
                   ? BENCHSEG_UNCLEAR
                   : order;
    }
    for (size_t i = 0; i < self->sizes->count; i++) {
        double of_a_call = NOISE_OF_A_CALL + NOISE_OF_ALL_CALLS / fmax(self->all_calls[i], 1) / 2;

        margins[i] = NOISE_SHARE * part->costs[i] + NOISE_INSTRUCTIONS + of_a_call * part->calls[i];
    }
    benchseg_growth_order order = benchseg_order_of(self->sizes, part->costs, margins);

    if (benchseg_is_superlinear(order) && may_be_a_step(self, part)) {
        return BENCHSEG_UNCLEAR;
    }
    return order == BENCHSEG_WORSE_THAN_QUADRATIC && starts_as_a_square(self, part)
               ? BENCHSEG_QUADRATIC
               : order;
}

static benchseg_growth_order order_of(const survey *self, const pair *part)
{
    benchseg_growth_order order = order_of_costs(self, part);

    return benchseg_is_superlinear(order) && has_uneven_calls(self, part) ? BENCHSEG_UNCLEAR
                                                                          : order;
}

static pair *edge_to(survey *self, const benchseg_profile *tree, const uint32_t *numbers,
                     size_t node)
{
    return pair_of(&self->edges, numbers[tree->nodes[tree->nodes[node].parent].function],
                   numbers[tree->nodes[node].function]);
}

/* Returns -1 if the tree lacks the metric. */
static int column_of(const benchseg_profile *tree, benchseg_metric_info metric)
{
    for (size_t i = 0; i < tree->metrics.count; i++) {
        if (benchseg_metric_of_event(tree->metrics.names[i]).figure == metric.figure) {
            return (int)i;
        }
    }
    return -1;
}

typedef struct {
    uint32_t node;  /* of the function that is responsible */
    bool is_own;    /* that is the user's, and not the root */
    bool is_closed; /* it is responsible for all that lies beneath */
} blame;

static blame blame_for(survey *self, const benchseg_result *result, const uint32_t *numbers,
                       uint32_t node, blame above)
{
    const benchseg_profile *tree = &result->profile->profile;
    const char *path = benchseg_place_of(&tree->functions, tree->nodes[node].function).file;

    above.is_closed = above.is_closed ||
                      benchseg_is_superlinear(
                          order_of_counts(self->sizes, edge_to(self, tree, numbers, node)->calls));
    if (above.is_closed || !*path) {
        return above;
    }
    const benchseg_source_file *file = benchseg_sources_find(result->sources, path);
    bool is_own = file && file->is_own;

    return is_own || !above.is_own ? (blame){node, is_own, false} : above;
}

static pair *part_at(survey *self, const benchseg_profile *tree, const uint32_t *numbers,
                     const blame *blames, uint32_t node)
{
    return pair_of(&self->parts, numbers[tree->nodes[blames[node].node].function],
                   numbers[tree->nodes[node].function]);
}

static void add_parts(survey *self, const benchseg_result *result, const uint32_t *numbers,
                      size_t size)
{
    const benchseg_profile *tree = &result->profile->profile;
    blame *blames = benchseg_allocate(tree->count, sizeof *blames);
    int column = column_of(tree, self->metric);

    for (uint32_t i = 0; i < tree->count; i++) {
        const benchseg_node *node = &tree->nodes[i];
        double calls = fmax((double)node->calls, 0);

        blames[i] = i > 0 ? blame_for(self, result, numbers, i, blames[node->parent]) : blames[0];
        if (i > 0) {
            part_at(self, tree, numbers, blames, node->parent)->calls[size] += calls;
        }
        pair *part = part_at(self, tree, numbers, blames, i);

        self->all_calls[size] += calls;
        part->calls[size] += calls;
        double cost = column >= 0 ? (double)benchseg_costs_row(&tree->self, i)[column]
                      : benchseg_is_call(&tree->functions, node->function) ? calls
                                                                           : 0;

        part->costs[size] += cost;
        self->all_costs[size] += cost;
    }
    benchseg_free(blames);
}

/* These run when a buffer is full, or else are no code of the user's. */
static bool is_engine_work(const char *name)
{
    return strcmp(name, BENCHSEG_GC_NAME) == 0 || strcmp(name, BENCHSEG_OUTSIDE_PHP) == 0;
}

typedef struct {
    pair sum;
    const pair *worst; /* of its superlinear parts, the one that grows most; or NULL */
    benchseg_growth_order order;
    double growth;
    bool is_doubtful; /* a part may hide a square */
} account;

static int gravest_first(const void *left, const void *right)
{
    const account *one = left;
    const account *other = right;
    double lead = (other->worst != NULL) - (one->worst != NULL);

    lead = lead != 0 ? lead : other->is_doubtful - one->is_doubtful;
    lead = lead != 0 ? lead : other->growth - one->growth;
    return (lead > 0) - (lead < 0);
}

/* Returns one for each place, the gravest first. */
static account *accounts_of(const survey *self)
{
    size_t count = self->sizes->count;
    account *accounts = benchseg_allocate(self->places.count, sizeof *accounts);

    BENCHSEG_EACH (const pair, part, self->parts.pairs) {
        account *owner = &accounts[part->outer];
        benchseg_growth_order order = order_of(self, part);

        if (is_engine_work(self->places.items[part->inner].name)) {
            continue;
        }
        owner->sum.outer = owner->sum.inner = part->outer;
        owner->is_doubtful |= order == BENCHSEG_UNCLEAR && part->costs[1] > part->costs[0] &&
                              may_hide_a_square(self, part);
        owner->growth += growth_of(part->costs, count);
        for (size_t i = 0; i < count; i++) {
            owner->sum.costs[i] += part->costs[i];
            owner->sum.calls[i] += part->calls[i];
        }
        if (benchseg_is_superlinear(order) &&
            (!owner->worst ||
             growth_of(part->costs, count) > growth_of(owner->worst->costs, count))) {
            owner->worst = part;
            owner->order = order;
        }
    }
    qsort(accounts, self->places.count, sizeof *accounts, gravest_first);
    return accounts;
}

/* A sum grows no faster than all of its parts. */
static benchseg_growth_order order_of_account(const survey *self, const account *one)
{
    benchseg_growth_order of_sum = order_of(self, &one->sum);

    return one->worst                                            ? one->order
           : one->is_doubtful || benchseg_is_superlinear(of_sum) ? BENCHSEG_UNCLEAR
                                                                 : of_sum;
}

static benchseg_curves curves_of(const survey *self)
{
    account *accounts = accounts_of(self);
    benchseg_curves curves = {0};
    double all_growth = 0;

    for (size_t i = 0; i < self->places.count; i++) {
        all_growth += fmax(accounts[i].growth, 0);
    }
    for (const account *one = accounts; one < accounts + self->places.count; one++) {
        benchseg_place place = self->places.items[one->sum.outer];
        benchseg_curve curve = {place.name, self->metric.name, order_of_account(self, one),
                                .place = place, .may_hide_a_square = one->is_doubtful};
        const char *inner = one->worst ? self->places.items[one->worst->inner].name : place.name;

        curve.callee = inner == place.name || strpbrk(inner, "{ ") ? NULL : inner;
        memcpy(curve.values, one->sum.costs, sizeof curve.values);
        if (one->worst || (curves.count < OTHER_FUNCTIONS && curve.order != BENCHSEG_CONSTANT &&
                           (one->is_doubtful || one->growth > LEAST_SHARE * all_growth))) {
            BENCHSEG_APPEND(curves, curve);
        }
    }
    benchseg_free(accounts);
    return curves;
}

benchseg_curves benchseg_growing_functions(benchseg_result *const *results,
                                           const benchseg_sizes *sizes, benchseg_metric_info metric)
{
    survey self = {.sizes = sizes, .metric = metric};
    uint32_t *numbers[BENCHSEG_MAX_SIZES];
    size_t count = sizes->count;

    for (size_t size = 0; size < count; size++) {
        if (!benchseg_result_has_tree(results[size]) ||
            (metric.figure != BENCHSEG_FUNCTION_CALLS &&
             column_of(&results[size]->profile->profile, metric) < 0)) {
            return (benchseg_curves){0};
        }
    }
    for (size_t size = 0; size < count; size++) {
        const benchseg_profile *tree = &results[size]->profile->profile;

        numbers[size] = number_functions(&self, results[size]);
        for (size_t i = 1; i < tree->count; i++) {
            edge_to(&self, tree, numbers[size], i)->calls[size] +=
                fmax((double)tree->nodes[i].calls, 0);
        }
    }
    for (size_t size = 0; size < count; size++) {
        add_parts(&self, results[size], numbers[size], size);
    }
    benchseg_curves curves = curves_of(&self);

    benchseg_symbols_destroy(&self.keys);
    benchseg_symbols_destroy(&self.edges.keys);
    benchseg_symbols_destroy(&self.parts.keys);
    benchseg_free(self.edges.pairs.items);
    benchseg_free(self.parts.pairs.items);
    return curves;
}
