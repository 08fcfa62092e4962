#include "format/xhprof.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"
#include "format/exports.h"

void benchseg_xhprof_name(benchseg_text *out, const benchseg_functions *functions,
                          benchseg_edge_end end)
{
    const benchseg_name *name = benchseg_function_name(functions, end.function);
    size_t start = out->length;

    benchseg_text_append(out, name->bytes, name->length);
    /* A file's or a section's name may hold the arrow, at which readers split a key. */
    if (memchr(name->bytes, '>', name->length) && !out->out_of_memory) {
        for (char *arrow = out->bytes + start; (arrow = strstr(arrow, BENCHSEG_XHPROF_ARROW));) {
            arrow[1] = '-';
        }
    }
    if (end.recursion > 0) {
        benchseg_text_add(out, "@");
        benchseg_text_integer(out, end.recursion);
    }
}

size_t benchseg_xhprof_stem(const char *name, size_t length, uint32_t *recursion)
{
    size_t digits = length;

    while (digits > 0 && length - digits < 9 && name[digits - 1] >= '0' &&
           name[digits - 1] <= '9') {
        digits--;
    }
    bool has_level = digits > 1 && digits < length && name[digits - 1] == '@';

    *recursion = has_level ? (uint32_t)strtoul(name + digits, NULL, 10) : 0;
    return has_level ? digits - 1 : length;
}

void benchseg_xhprof_key(benchseg_text *out, const benchseg_functions *functions,
                         const benchseg_call_edge *edge)
{
    if (edge->caller.function != BENCHSEG_NONE) {
        benchseg_xhprof_name(out, functions, edge->caller);
        benchseg_text_append(out, BENCHSEG_XHPROF_ARROW, strlen(BENCHSEG_XHPROF_ARROW));
    }
    benchseg_xhprof_name(out, functions, edge->callee);
}

bool benchseg_xhprof_has_plain_names(const benchseg_functions *functions)
{
    for (size_t i = 0; i < functions->count; i++) {
        const benchseg_name *name = benchseg_function_name(functions, i);
        if (memchr(name->bytes, '>', name->length)) {
            return false;
        }
    }
    return true;
}

static const char *translate_metric(const char *name, bool is_ours)
{
    static const char *const names[][2] = {
        {"wall_ns", "wt"}, {"cpu_ns", "cpu"}, {"memory_bytes", "mu"}, {"peak_memory_bytes", "pmu"}};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(names); i++) {
        if (strcmp(name, names[i][!is_ours]) == 0) {
            return names[i][is_ours];
        }
    }
    return name;
}

const char *benchseg_xhprof_metric(const char *name)
{
    return translate_metric(name, true);
}

const char *benchseg_metric_of_xhprof(const char *key)
{
    return translate_metric(key, false);
}

int64_t benchseg_xhprof_divisor(const char *name)
{
    return benchseg_xhprof_metric(name) != name &&
                   benchseg_metric_unit(name) == BENCHSEG_NANOSECONDS
               ? 1000
               : 1;
}

static void serialize_figure(benchseg_text *out, const char *key, int64_t figure)
{
    benchseg_text_format(out, "s:%zu:\"%s\";i:%" PRId64 ";", strlen(key), key, figure);
}

/* The viewer needs a "ct", so samples get 1. */
static void serialize_entry(benchseg_text *out, const benchseg_text *key, int64_t calls,
                            const benchseg_metric_set *metrics, const int64_t *costs)
{
    benchseg_text_format(out, "s:%zu:\"", key->length);
    benchseg_text_append(out, key->bytes, key->length);
    benchseg_text_format(out, "\";a:%zu:{", metrics->count + 1);
    serialize_figure(out, "ct", calls > 0 ? calls : 1);
    for (size_t metric = 0; metric < metrics->count; metric++) {
        const char *name = metrics->names[metric];
        serialize_figure(out, benchseg_xhprof_metric(name),
                         costs[metric] / benchseg_xhprof_divisor(name));
    }
    benchseg_text_add(out, "}");
    out->out_of_memory |= key->out_of_memory;
}

/* The array as PHP's serialize() writes it. */
void benchseg_write_xhprof(benchseg_text *out, const benchseg_profile *profile)
{
    benchseg_edges edges;
    benchseg_text key = {0};

    out->out_of_memory |= !benchseg_edges_of_profile(&edges, profile);
    benchseg_text_format(out, "a:%zu:{", edges.count);
    for (size_t edge = edges.count; !out->out_of_memory && edge-- > 0;) {
        benchseg_text_truncate(&key, 0);
        benchseg_xhprof_key(&key, &profile->functions, &edges.items[edge]);
        serialize_entry(out, &key, edges.items[edge].calls, &profile->metrics,
                        benchseg_costs_row(&edges.inclusive, edge));
    }
    benchseg_text_add(out, "}");
    benchseg_text_destroy(&key);
    benchseg_edges_destroy(&edges);
}

/* A graph's f'2 is XHProf's f@1. */
static void add_level(benchseg_text *key, const benchseg_graph *graph, uint32_t function)
{
    const benchseg_name *name = benchseg_function_name(&graph->functions, function);
    size_t stem = benchseg_length_without_level(name);

    benchseg_text_append(key, name->bytes, stem);
    if (stem < name->length) {
        benchseg_text_format(key, "@%lu", strtoul(name->bytes + stem + 1, NULL, 10) - 1);
    }
}

void benchseg_write_xhprof_graph(benchseg_text *out, const benchseg_graph *graph)
{
    int64_t totals[BENCHSEG_MAX_METRICS];
    benchseg_text key = {0};

    benchseg_text_format(out, "a:%zu:{", graph->edge_count + 1);
    for (size_t i = 0; i < graph->edge_count; i++) {
        benchseg_text_truncate(&key, 0);
        add_level(&key, graph, graph->edges[i].caller);
        benchseg_text_add(&key, BENCHSEG_XHPROF_ARROW);
        add_level(&key, graph, graph->edges[i].callee);
        serialize_entry(out, &key, graph->edges[i].calls, &graph->metrics,
                        benchseg_costs_row(&graph->inclusive, i));
    }
    for (size_t metric = 0; metric < graph->metrics.count; metric++) {
        totals[metric] = benchseg_costs_total(&graph->self, metric);
    }
    benchseg_text_truncate(&key, 0);
    benchseg_text_add(&key, BENCHSEG_ROOT_NAME);
    serialize_entry(out, &key, graph->root_calls, &graph->metrics, totals);
    benchseg_text_add(out, "}");
    benchseg_text_destroy(&key);
}
