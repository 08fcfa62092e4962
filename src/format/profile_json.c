#include "format/profile_json.h"

#include <string.h>

#include "format/text/escape.h"

static void add_symbol(benchseg_text *out, const char *key, const benchseg_functions *functions,
                       benchseg_symbol symbol)
{
    if (symbol == BENCHSEG_NO_SYMBOL) {
        return;
    }
    const benchseg_name *name = &functions->symbols.names[symbol];
    benchseg_text_add(out, "\"");
    benchseg_text_add(out, key);
    benchseg_text_add(out, "\":");

    size_t plain_end = out->length + name->length + strlen("\"\"");
    benchseg_escape_json(out, name->bytes, name->length);
    if (out->length != plain_end && !benchseg_is_utf8(name->bytes, name->length)) {
        benchseg_text_format(out, ",\"%s" BENCHSEG_HEX_SUFFIX "\":\"", key);
        for (size_t i = 0; i < name->length; i++) {
            benchseg_text_format(out, "%02x", (unsigned char)name->bytes[i]);
        }
        benchseg_text_add(out, "\"");
    }
    benchseg_text_add(out, ",");
}

static void add_figure(benchseg_text *out, const char *before, int64_t figure)
{
    benchseg_text_add(out, before);
    if (figure == BENCHSEG_ABSENT) {
        benchseg_text_add(out, "null");
    } else {
        benchseg_text_integer(out, figure);
    }
}

static char *figure_before(char *end, int64_t figure)
{
    static const char null[] = {'n', 'u', 'l', 'l'};

    return figure == BENCHSEG_ABSENT ? memcpy(end - sizeof null, null, sizeof null)
                                     : benchseg_integer_before(end, figure);
}

/* Nodes are most of a file, so each is put together on the stack, from its end. */
static void add_node(benchseg_text *out, const benchseg_profile *profile, size_t index)
{
    const benchseg_node *node = &profile->nodes[index];
    const int64_t *costs = benchseg_costs_row(&profile->self, index);
    const int64_t figures[BENCHSEG_NODE_COSTS] = {index ? (int64_t)node->parent : BENCHSEG_ABSENT,
                                                  node->function, node->calls, node->min_ns,
                                                  node->max_ns};
    char row[(BENCHSEG_NODE_COSTS + BENCHSEG_MAX_METRICS + 1) * BENCHSEG_INTEGER_BYTES];
    char *start = row + sizeof row;

    *--start = ']';
    for (size_t metric = profile->metrics.count; metric-- > 0; *--start = ',') {
        start = figure_before(start, costs[metric]);
    }
    for (size_t place = BENCHSEG_NODE_COSTS; place-- > 0; *--start = ',') {
        start = figure_before(start, figures[place]);
    }
    *start = '[';
    *--start = '\n';
    if (index > 0) {
        *--start = ',';
    }
    benchseg_text_append(out, start, (size_t)(row + sizeof row - start));
}

static void add_functions(benchseg_text *out, const benchseg_functions *functions)
{
    benchseg_text_add(out, "\"functions\":[");
    for (size_t i = 0; i < functions->count; i++) {
        const benchseg_function *function = &functions->items[i];
        benchseg_text_add(out, i ? ",\n{" : "\n{");
        add_symbol(out, "name", functions, function->name);
        add_symbol(out, "file", functions, function->file);
        add_symbol(out, "binary", functions, function->binary);
        add_figure(out, "\"line\":", function->line ? (int64_t)function->line : BENCHSEG_ABSENT);
        benchseg_text_add(out, "}");
    }
    benchseg_text_add(out, "]");
}

static void add_timeline(benchseg_text *out, const benchseg_timeline *timeline)
{
    add_figure(out, "\"timeline\":{\"least_ns\":", timeline->least_ns);
    benchseg_text_add(out, ",");
    add_functions(out, &timeline->functions);
    benchseg_text_add(out, ",\n\"spans\":[");
    for (size_t i = 0; i < timeline->count; i++) {
        const benchseg_span *span = &timeline->spans[i];

        add_figure(out, i ? ",\n[" : "\n[", span->depth);
        add_figure(out, ",", span->function);
        add_figure(out, ",", span->start_ns);
        add_figure(out, ",", span->length_ns);
        benchseg_text_add(out, "]");
    }
    benchseg_text_add(out, "]},\n");
}

void benchseg_profile_json(benchseg_text *out, const benchseg_profile *profile,
                           benchseg_profile_origin origin)
{
    benchseg_text_add(out, "{\"format\":\"" BENCHSEG_PROFILE_FORMAT "\",\"version\":1,");
    if (origin.label) {
        benchseg_text_add(out, "\"label\":");
        benchseg_escape_json(out, origin.label, origin.label_length);
        benchseg_text_add(out, ",");
    }
    if (origin.terms > 1) {
        add_figure(out, "\"terms\":", origin.terms);
        benchseg_text_add(out, ",");
    }
    if (origin.members) {
        benchseg_text_format(out, "%s,\n", origin.members);
    }
    benchseg_text_add(out, "\"metrics\":[");
    for (size_t i = 0; i < profile->metrics.count; i++) {
        benchseg_text_add(out, i ? "," : "");
        benchseg_escape_json(out, profile->metrics.names[i], strlen(profile->metrics.names[i]));
    }
    benchseg_text_add(out, "],\n");
    if (profile->overhead_ns > 0) {
        add_figure(out, "\"overhead_ns\":", profile->overhead_ns);
        benchseg_text_add(out, ",\n");
    }
    if (origin.timeline && origin.timeline->count > 0) {
        add_timeline(out, origin.timeline);
    }
    add_functions(out, &profile->functions);
    benchseg_text_add(out, ",\n\"nodes\":[");
    for (size_t i = 0; i < profile->count; i++) {
        add_node(out, profile, i);
    }
    benchseg_text_add(out, "]}\n");
}
