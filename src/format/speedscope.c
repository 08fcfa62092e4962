/* speedscope's file, with one "evented" profile for each metric: frames open and close along a line
 * of cost, which takes room for each node once however deep the tree is. */
#include "format/exports.h"

#include <inttypes.h>
#include <string.h>

#include "core/profile/tree_index.h"
#include "core/util/version.h"
#include "format/text/escape.h"

static void write_frames(benchseg_text *out, const benchseg_functions *functions)
{
    for (size_t i = 0; i < functions->count; i++) {
        const benchseg_function *function = &functions->items[i];
        const benchseg_name *name = benchseg_function_name(functions, i);
        const char *file = benchseg_symbol_text(functions, function->file);

        benchseg_text_add(out, i ? ",\n{\"name\":" : "\n{\"name\":");
        benchseg_escape_json(out, name->bytes, name->length);
        if (*file) {
            benchseg_text_add(out, ",\"file\":");
            benchseg_escape_json(out, file, strlen(file));
        }
        if (function->line) {
            benchseg_text_format(out, ",\"line\":%" PRIu32, function->line);
        }
        benchseg_text_add(out, "}");
    }
}

static void write_event(benchseg_text *out, char type, const benchseg_node *node, int64_t at)
{
    bool is_first = type == 'O' && node->parent == BENCHSEG_NONE;
    benchseg_text_format(out, "%s\n{\"type\":\"%c\",\"frame\":%" PRIu32 ",\"at\":%" PRId64 "}",
                         is_first ? "" : ",", type, node->function, at);
}

/* Returns where the line ends. */
static int64_t write_events(benchseg_text *out, const benchseg_tree_index *tree, size_t metric)
{
    const benchseg_profile *profile = tree->profile;
    int64_t at = 0;
    size_t depth = 0;

    for (uint32_t node = 0, next; node != BENCHSEG_NONE; node = next) {
        int64_t self = benchseg_costs_row(&profile->self, node)[metric];
        write_event(out, 'O', &profile->nodes[node], at);
        at += self > 0 ? self : 0;

        next = benchseg_tree_index_next(tree, node, true, &depth);
        uint32_t stays_open = next == BENCHSEG_NONE ? BENCHSEG_NONE : profile->nodes[next].parent;
        for (; node != stays_open; node = profile->nodes[node].parent) {
            write_event(out, 'C', &profile->nodes[node], at);
        }
    }
    return at;
}

void benchseg_write_speedscope(benchseg_text *out, const benchseg_profile *profile)
{
    static const char *const units[] = {[BENCHSEG_COUNT] = "none",
                                        [BENCHSEG_NANOSECONDS] = "nanoseconds",
                                        [BENCHSEG_BYTES] = "bytes"};
    benchseg_tree_index tree;

    out->out_of_memory |= !benchseg_tree_index_init(&tree, profile);
    benchseg_text_add(out,
                      "{\"$schema\":\"https://www.speedscope.app/file-format-schema.json\","
                      "\"exporter\":\"benchseg " BENCHSEG_VERSION "\",\"shared\":{\"frames\":[");
    write_frames(out, &profile->functions);
    benchseg_text_add(out, "]},\"profiles\":[");
    for (size_t metric = 0; metric < profile->metrics.count && !out->out_of_memory; metric++) {
        const char *name = profile->metrics.names[metric];
        if (metric > 0 && benchseg_profile_is_signed(profile, metric)) {
            continue;
        }
        benchseg_text_add(out, metric ? ",\n{\"name\":" : "\n{\"name\":");
        benchseg_escape_json(out, name, strlen(name));
        benchseg_text_format(out, ",\"type\":\"evented\",\"unit\":\"%s\",\"events\":[",
                             units[benchseg_metric_unit(name)]);
        int64_t end = write_events(out, &tree, metric);
        benchseg_text_format(out, "],\"startValue\":0,\"endValue\":%" PRId64 "}", end);
    }
    benchseg_text_add(out, "]}\n");
    benchseg_tree_index_destroy(&tree);
}
