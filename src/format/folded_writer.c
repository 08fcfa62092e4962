/* Folded stacks: "main();a;b 42". */
#include "format/exports.h"

#include "core/profile/stacks.h"
#include "format/text/escape.h"

/* The format has no escapes, so a ";" in a name becomes a ":". */
static void add_frame(benchseg_text *line, const benchseg_profile *profile, uint32_t function)
{
    if (function == BENCHSEG_CUT_FRAME) {
        benchseg_text_add(line, BENCHSEG_TRUNCATED_NAME);
        return;
    }
    const benchseg_name *name = benchseg_function_name(&profile->functions, function);
    size_t start = line->length;

    benchseg_escape_line(line, name->bytes, name->length);
    if (memchr(name->bytes, ';', name->length)) {
        for (size_t i = start; i < line->length; i++) {
            line->bytes[i] = (char)(line->bytes[i] == ';' ? ':' : line->bytes[i]);
        }
    }
}

void benchseg_write_folded(benchseg_text *out, const benchseg_profile *profile)
{
    size_t ends[BENCHSEG_MAX_SPELLED_DEPTH + 2] = {0}; /* of the line, by its number of frames */
    benchseg_text line = {0};
    benchseg_stacks stacks;

    out->out_of_memory |= !benchseg_stacks_init(&stacks, profile);
    while (!out->out_of_memory && benchseg_stacks_next(&stacks)) {
        size_t last = stacks.length - 1;
        if (last == 0 && benchseg_profile_has_nominal_root(profile)) {
            continue;
        }
        benchseg_text_truncate(&line, ends[last]);
        benchseg_text_add(&line, line.length ? ";" : "");
        add_frame(&line, profile, stacks.functions[last]);
        ends[stacks.length] = line.length;
        if (stacks.costs[0] > 0) {
            benchseg_text_append(out, line.bytes, line.length);
            benchseg_text_add(out, " ");
            benchseg_text_integer(out, stacks.costs[0]);
            benchseg_text_add(out, "\n");
        }
        out->out_of_memory |= line.out_of_memory;
    }
    benchseg_stacks_destroy(&stacks);
    benchseg_text_destroy(&line);
}
