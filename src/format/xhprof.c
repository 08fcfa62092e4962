#include "format/xhprof.h"

#include <inttypes.h>
#include <string.h>

#include "core/array.h"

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
        benchseg_text_format(out, "@%" PRIu32, end.recursion);
    }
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

const char *benchseg_xhprof_metric(const char *name)
{
    static const char *const names[][2] = {
        {"wall_ns", "wt"}, {"cpu_ns", "cpu"}, {"memory_bytes", "mu"}, {"peak_memory_bytes", "pmu"}};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(names); i++) {
        if (strcmp(name, names[i][0]) == 0) {
            return names[i][1];
        }
    }
    return name;
}

int64_t benchseg_xhprof_divisor(const char *name)
{
    return benchseg_xhprof_metric(name) != name &&
                   benchseg_metric_unit(name) == BENCHSEG_NANOSECONDS
               ? 1000
               : 1;
}
