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
    benchseg_text_format(out, "\"%s\":", key);
    benchseg_escape_json(out, name->bytes, name->length);
    if (!benchseg_is_utf8(name->bytes, name->length)) {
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

static void add_node(benchseg_text *out, const benchseg_profile *profile, size_t index)
{
    const benchseg_node *node = &profile->nodes[index];

    add_figure(out, index ? ",\n[" : "\n[", index ? (int64_t)node->parent : BENCHSEG_ABSENT);
    add_figure(out, ",", node->function);
    add_figure(out, ",", node->calls);
    add_figure(out, ",", node->min_ns);
    add_figure(out, ",", node->max_ns);
    for (size_t metric = 0; metric < profile->metrics.count; metric++) {
        add_figure(out, ",", benchseg_costs_row(&profile->self, index)[metric]);
    }
    benchseg_text_add(out, "]");
}

void benchseg_profile_json(benchseg_text *out, const benchseg_profile *profile,
                           benchseg_profile_origin origin)
{
    const benchseg_functions *functions = &profile->functions;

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
    benchseg_text_add(out, "],\n\"functions\":[");
    for (size_t i = 0; i < functions->count; i++) {
        const benchseg_function *function = &functions->items[i];
        benchseg_text_add(out, i ? ",\n{" : "\n{");
        add_symbol(out, "name", functions, function->name);
        add_symbol(out, "file", functions, function->file);
        add_symbol(out, "binary", functions, function->binary);
        add_figure(out, "\"line\":", function->line ? (int64_t)function->line : BENCHSEG_ABSENT);
        benchseg_text_add(out, "}");
    }
    benchseg_text_add(out, "],\n\"nodes\":[");
    for (size_t i = 0; i < profile->count; i++) {
        add_node(out, profile, i);
    }
    benchseg_text_add(out, "]}\n");
}
