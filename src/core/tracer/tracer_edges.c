#include "core/tracer/tracer_edges.h"

#include <stdlib.h>

#include "core/tracer/tracer_profile.h"

/* A node cannot have been idle for longer than it ran, so this comes while its ticks are its own.
 */
static void add_up_details(benchseg_tracer *tracer, double ns_per_tick)
{
    size_t count = benchseg_tracer_node_count(tracer);

    for (size_t i = 0; i < count; i++) {
        int64_t wall_ns = benchseg_ticks_to_ns(tracer->nodes[i].self_ticks, ns_per_tick);
        int64_t *idle_ns = &tracer->details[i].idle_ns;

        *idle_ns = *idle_ns < wall_ns ? *idle_ns : wall_ns;
    }
    for (size_t i = count - 1; i > 0; i--) {
        const benchseg_trace_details *own = &tracer->details[i];
        benchseg_trace_details *sum = &tracer->details[tracer->nodes[i].parent];

        sum->idle_ns += own->idle_ns;
        sum->memory_bytes += own->memory_bytes;
        sum->peak_memory_bytes += own->peak_memory_bytes;
        sum->allocations += own->allocations;
        sum->allocated_bytes += own->allocated_bytes;
    }
}

/* Makes each node's ticks inclusive, and lists all its children, the oldest first. Those that a
 * section left with no call, no time and no children are in no list. A `child_count` of 0 comes to
 * mean that the list is the new one. */
static void add_up_and_relink(benchseg_trace_node *nodes, benchseg_trace_node *end)
{
    for (benchseg_trace_node *node = end - 1; node > nodes; node--) {
        benchseg_trace_node *parent = &nodes[node->parent];
        benchseg_trace_node *sibling = parent->child_count ? NULL : parent->first_child;

        parent->child_count = 0;
        parent->self_ticks += node->self_ticks;
        node->next_sibling = sibling;
        parent->first_child = node->calls || node->self_ticks || node->first_child ? node : sibling;
    }
}

static void add_details(benchseg_edges *edges, uint32_t edge, const benchseg_tracer *tracer,
                        const benchseg_trace_node *node, int64_t wall_ns)
{
    int64_t costs[BENCHSEG_MAX_METRICS] = {wall_ns};

    benchseg_tracer_copy_details(tracer, (size_t)(node - tracer->nodes), costs);
    benchseg_costs_add(&edges->inclusive, edge, costs);
}

/* Walks the tree in depth, without recursing. A node's `child_count` becomes its edge. */
static bool add_nodes(benchseg_edge_builder *builder, const benchseg_tracer *tracer,
                      uint32_t *open_calls, double ns_per_tick)
{
    const benchseg_edges edges = *builder->edges; /* its arrays never move */
    const benchseg_tag first_tag = tracer->untraced_tag + 1;
    benchseg_trace_node *const root = tracer->nodes;
    benchseg_trace_node *node = root;

    for (uint32_t edge = 0; edge != BENCHSEG_NONE;) {
        int64_t wall_ns = benchseg_ticks_to_ns(node->self_ticks, ns_per_tick);

        benchseg_add_present(&edges.items[edge].calls, (int64_t)node->calls);
        if (tracer->details) {
            add_details(builder->edges, edge, tracer, node, wall_ns);
        } else {
            edges.inclusive.cells[edge] += wall_ns;
        }
        if (node->first_child) {
            open_calls[node->tag - first_tag]++;
            node->child_count = edge;
            node = node->first_child;
        } else {
            for (; !node->next_sibling; open_calls[node->tag - first_tag]--) {
                if (node == root) {
                    return true;
                }
                node = &root[node->parent];
            }
            node = node->next_sibling;
        }
        edge = benchseg_edge_below(builder, root[node->parent].child_count,
                                   (uint32_t)(node->tag - first_tag),
                                   open_calls[node->tag - first_tag]);
    }
    return false;
}

bool benchseg_tracer_edges(benchseg_tracer *tracer, benchseg_edges *edges, benchseg_profile *names,
                           uint64_t now, int64_t wall_ns)
{
    double ns_per_tick = benchseg_tracer_ns_per_tick(tracer, now, wall_ns);
    uint32_t root = benchseg_tracer_function_of(tracer, tracer->nodes->tag);
    benchseg_edge_builder builder;

    benchseg_tracer_describe(tracer, names, now, true);
    uint32_t *open_calls = calloc(names->functions.count, sizeof *open_calls);
    bool has_memory = benchseg_edge_builder_init(&builder, edges, names, root,
                                                 benchseg_tracer_node_count(tracer)) &&
                      open_calls;

    if (has_memory) {
        if (tracer->details) {
            add_up_details(tracer, ns_per_tick);
        }
        add_up_and_relink(tracer->nodes, tracer->next_node);
        has_memory = add_nodes(&builder, tracer, open_calls, ns_per_tick);
    }
    free(open_calls);
    benchseg_edge_builder_destroy(&builder);
    return has_memory;
}
