#include "core/graph/edges.h"

#include <inttypes.h>
#include <string.h>

#include "core/util/text.h"

typedef struct {
    benchseg_graph *graph;
    const benchseg_profile *profile;
    size_t columns[BENCHSEG_MAX_METRICS]; /* the profile's, for each of the graph's */
    benchseg_text name;
} builder;

/* A section may be called x'2, which would pass for the second level of x. Its quote is escaped. */
static void name_level(benchseg_text *text, const benchseg_name *name, uint32_t recursion)
{
    size_t stem = benchseg_length_without_level(name);

    benchseg_text_truncate(text, 0);
    benchseg_text_append(text, name->bytes, stem);
    if (stem < name->length) {
        benchseg_text_format(text, "\\x27%s", name->bytes + stem + 1);
    }
    if (recursion > 0) {
        benchseg_text_format(text, "'%" PRIu32, recursion + 1);
    }
}

static uint32_t function_of(builder *self, benchseg_edge_end end)
{
    benchseg_functions *functions = &self->graph->functions;
    const benchseg_functions *from = &self->profile->functions;

    name_level(&self->name, benchseg_function_name(from, end.function), end.recursion);
    benchseg_symbol name = benchseg_symbols_intern(
        &functions->symbols, benchseg_text_string(&self->name), self->name.length);
    return benchseg_graph_admit(self->graph,
                                benchseg_functions_import_as(functions, from, end.function, name));
}

/* A function's self cost is what came in along its edges, less what went out. */
static bool add_edge(builder *self, const benchseg_call_edge *call, const int64_t *costs)
{
    benchseg_graph *graph = self->graph;
    bool is_root = call->caller.function == BENCHSEG_NONE;
    uint32_t callee = function_of(self, call->callee);
    uint32_t caller = is_root ? callee : function_of(self, call->caller);
    uint32_t edge = is_root ? 0 : benchseg_graph_edge(graph, caller, callee);

    if (callee == BENCHSEG_NONE || caller == BENCHSEG_NONE || edge == BENCHSEG_NONE) {
        return false;
    }
    for (size_t metric = 0; metric < graph->metrics.count; metric++) {
        int64_t cost = costs[self->columns[metric]];
        benchseg_costs_row(&graph->self, callee)[metric] += cost;
        if (!is_root) {
            benchseg_costs_row(&graph->self, caller)[metric] -= cost;
            benchseg_costs_row(&graph->inclusive, edge)[metric] += cost;
        }
    }
    if (!is_root) {
        graph->edges[edge].calls = call->calls;
    }
    return true;
}

bool benchseg_graph_of_profile(benchseg_graph *graph, const benchseg_profile *profile)
{
    builder self = {.graph = graph, .profile = profile};
    benchseg_edges edges;
    bool has_memory = benchseg_edges_of_profile(&edges, profile, false);

    for (size_t metric = 0; metric < profile->metrics.count; metric++) {
        const char *name = profile->metrics.names[metric];
        if (metric == 0 || !benchseg_costs_go_below_zero(&profile->self, metric)) {
            self.columns[benchseg_metric_add(&graph->metrics, name, strlen(name))] = metric;
        }
    }
    for (size_t i = 0; has_memory && i < edges.count; i++) {
        has_memory = add_edge(&self, &edges.items[i], benchseg_costs_row(&edges.inclusive, i));
    }
    has_memory &= !self.name.out_of_memory;
    benchseg_text_destroy(&self.name);
    benchseg_edges_destroy(&edges);
    return has_memory;
}
