#include "php/api/profile_arrays.h"

#include "core/profile/flat.h"
#include "core/profile/ranking.h"
#include "core/util/array.h"
#include "format/xhprof.h"
#include "php/api/values.h"
#include "php/cleanup.h"

typedef struct {
    benchseg_flat flat;
    benchseg_rank *ranking;
} function_listing;

enum {
    REMEMBERED_FIGURES = 1 << 10
};

/* The array that was made for an edge, and which the result owns. */
typedef struct {
    HashTable *array;
    size_t edge;
} made_figures;

typedef struct {
    benchseg_edges edges;
    made_figures *made; /* by the hash of the figures */
    benchseg_text key;
    bool has_plain_names;
    zend_string *calls_key;
    zend_string *metric_keys[BENCHSEG_MAX_METRICS];
    int64_t divisors[BENCHSEG_MAX_METRICS];
} edge_listing;

/* Only a profile that watched the heap has these keys. */
static void add_heap_figures(zval *result, const benchseg_flat *flat, const int64_t *inclusive,
                             const int64_t *self)
{
    static const char *const self_keys[] = {"self_allocations", "self_allocated_bytes",
                                            "self_" BENCHSEG_RETAINED_BYTES,
                                            "self_" BENCHSEG_HELD_AT_PEAK_BYTES};

    if (benchseg_metric_find(flat->metrics, BENCHSEG_RETAINED_BYTES) < 0) {
        return;
    }
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(self_keys); i++) {
        const char *metric = self_keys[i] + strlen("self_");
        int column = benchseg_metric_find(flat->metrics, metric);

        benchseg_add_integer(result, metric, inclusive[column]);
        benchseg_add_integer(result, self_keys[i], self[column]);
    }
}

static void function_to_array(zval *result, const benchseg_flat *flat, uint32_t function)
{
    const int64_t *inclusive = benchseg_costs_row(&flat->inclusive, function);
    const int64_t *self = benchseg_costs_row(&flat->self, function);
    benchseg_row_cost self_cost = benchseg_flat_cost(flat, self);
    benchseg_row row = benchseg_flat_row(flat, function);

    benchseg_row_to_array(result, &row, benchseg_flat_cost(flat, flat->totals));
    benchseg_add_real(result, "self_real", benchseg_real(self_cost.wall_ns) / 1e6);
    benchseg_add_real(result, "self_cpu", benchseg_real(self_cost.cpu_ns) / 1e6);
    benchseg_add_integer(result, "self_memory", self_cost.memory_bytes);
    benchseg_add_integer(result, "peak_memory",
                         benchseg_flat_figure(flat, inclusive, BENCHSEG_PEAK_MEMORY_BYTES));
    benchseg_add_integer(result, "self_peak_memory",
                         benchseg_flat_figure(flat, self, BENCHSEG_PEAK_MEMORY_BYTES));
    if (benchseg_metric_unit(flat->metrics->names[0]) == BENCHSEG_COUNT) {
        benchseg_add_integer(result, "events", inclusive[0]);
        benchseg_add_real(result, "%events", benchseg_percent(inclusive[0], flat->totals[0]));
        benchseg_add_integer(result, "self_events", self[0]);
    }
    add_heap_figures(result, flat, inclusive, self);
}

static void list_functions(zval *result, const benchseg_profile *profile, function_listing *listing)
{
    const benchseg_flat *flat = &listing->flat;

    if (!benchseg_flat_of_profile(&listing->flat, profile) ||
        !(listing->ranking = benchseg_rank_rows(&flat->inclusive, 0))) {
        benchseg_throw_out_of_memory();
        return;
    }
    array_init_size(result, (uint32_t)profile->functions.count);
    for (size_t i = 0; i < profile->functions.count; i++) {
        if (flat->tallies[listing->ranking[i].row].occurs) {
            zval row;
            function_to_array(&row, flat, listing->ranking[i].row);
            add_next_index_zval(result, &row);
        }
    }
}

static void end_function_listing(function_listing *listing)
{
    benchseg_flat_destroy(&listing->flat);
    free(listing->ranking);
}

void benchseg_functions_to_array(zval *result, const benchseg_profile *profile)
{
    function_listing listing = {0};
    BENCHSEG_ENSURE(list_functions(result, profile, &listing), end_function_listing(&listing));
}

static zend_string *interned(const char *text)
{
    return zend_string_init_interned(text, strlen(text), false);
}

/* The table is new and has room for every key, so each can be appended without a search. */
static inline void append_figure(HashTable *figures, zend_string *key, int64_t figure)
{
    zval value;
    ZVAL_LONG(&value, (zend_long)figure);
    if (figure == BENCHSEG_ABSENT) {
        ZVAL_NULL(&value);
    }
    _zend_hash_append(figures, key, &value);
}

static HashTable *new_figures(const edge_listing *listing, int64_t calls, const int64_t *costs)
{
    size_t width = listing->edges.inclusive.width;
    HashTable *figures = zend_new_array((uint32_t)width + 1);

    zend_hash_real_init_mixed(figures);
    append_figure(figures, listing->calls_key, calls);
    for (size_t metric = 0; metric < width; metric++) {
        append_figure(figures, listing->metric_keys[metric], costs[metric]);
    }
    return figures;
}

/* Most edges have a call or two of a microsecond or two. Those that are alike share one array. */
static HashTable *figures_of(edge_listing *listing, size_t edge)
{
    const benchseg_edges *edges = &listing->edges;
    int64_t *costs = benchseg_costs_row(&edges->inclusive, edge);
    int64_t calls = benchseg_xhprof_calls(&edges->items[edge]);
    uint64_t hash = (uint64_t)calls;

    for (size_t metric = 0; metric < edges->inclusive.width; metric++) {
        costs[metric] /= listing->divisors[metric];
        hash = hash * 37 + (uint64_t)costs[metric];
    }
    made_figures *made = &listing->made[hash % REMEMBERED_FIGURES];

    if (made->array && edges->items[made->edge].calls == edges->items[edge].calls &&
        memcmp(benchseg_costs_row(&edges->inclusive, made->edge), costs,
               edges->inclusive.width * sizeof *costs) == 0) {
        GC_ADDREF(made->array);
    } else {
        *made = (made_figures){new_figures(listing, calls, costs), edge};
    }
    return made->array;
}

/* Most keys are two names as they stand, and need no detour through a text. */
static zend_string *key_of(edge_listing *listing, const benchseg_functions *functions,
                           const benchseg_call_edge *edge)
{
    if (listing->has_plain_names && edge->caller.function != BENCHSEG_NONE &&
        edge->caller.recursion + edge->callee.recursion == 0) {
        const benchseg_name *caller = benchseg_function_name(functions, edge->caller.function);
        const benchseg_name *callee = benchseg_function_name(functions, edge->callee.function);
        return zend_string_concat3(caller->bytes, caller->length, BENCHSEG_XHPROF_ARROW,
                                   strlen(BENCHSEG_XHPROF_ARROW), callee->bytes, callee->length);
    }
    benchseg_text_truncate(&listing->key, 0);
    benchseg_xhprof_key(&listing->key, functions, edge);
    return zend_string_init(benchseg_text_string(&listing->key), listing->key.length, false);
}

static void list_edges(zval *result, const benchseg_profile *profile, edge_listing *listing)
{
    listing->made = calloc(REMEMBERED_FIGURES, sizeof *listing->made);
    if (!listing->made) {
        benchseg_throw_out_of_memory();
        return;
    }
    listing->has_plain_names = benchseg_xhprof_has_plain_names(&profile->functions);
    listing->calls_key = interned("ct");
    for (size_t metric = 0; metric < listing->edges.inclusive.width; metric++) {
        listing->metric_keys[metric] =
            interned(benchseg_xhprof_metric(profile->metrics.names[metric]));
        listing->divisors[metric] = benchseg_xhprof_divisor(profile->metrics.names[metric]);
    }
    array_init_size(result, (uint32_t)listing->edges.count);

    /* Backwards, since XHProf has callees before their callers and main() last. */
    for (size_t edge = listing->edges.count; edge-- > 0;) {
        zend_string *key = key_of(listing, &profile->functions, &listing->edges.items[edge]);
        zval figures;

        ZVAL_ARR(&figures, figures_of(listing, edge));
        if (UNEXPECTED(!zend_hash_add(Z_ARRVAL_P(result), key, &figures))) {
            /* Only a name that looks like "f@1" repeats a key. The array that it frees may be one
             * that is remembered. */
            zend_hash_update(Z_ARRVAL_P(result), key, &figures);
            memset(listing->made, 0, REMEMBERED_FIGURES * sizeof *listing->made);
        }
        zend_string_release(key);
    }
    if (listing->key.out_of_memory) {
        benchseg_throw_out_of_memory();
    }
}

static void end_edge_listing(edge_listing *listing)
{
    for (size_t metric = 0; metric < BENCHSEG_MAX_METRICS && listing->metric_keys[metric];
         metric++) {
        zend_string_release(listing->metric_keys[metric]);
    }
    if (listing->calls_key) {
        zend_string_release(listing->calls_key);
    }
    free(listing->made);
    benchseg_edges_destroy(&listing->edges);
    benchseg_text_destroy(&listing->key);
}

void benchseg_edges_to_array(zval *result, benchseg_edges *edges, const benchseg_profile *names)
{
    edge_listing listing = {.edges = *edges};
    BENCHSEG_ENSURE(list_edges(result, names, &listing), end_edge_listing(&listing));
}
