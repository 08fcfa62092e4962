#include "cli/model/metrics.h"

#include <string.h>

#include "core/util/array.h"
#include "format/text/units.h"

// clang-format off
static const benchseg_metric_info metrics[] = {
    /* figure                    name                 title                unit                  prominent, in Valgrind, threshold */
    {BENCHSEG_INSTRUCTIONS,      "instructions",      "instructions",      BENCHSEG_COUNT,       true,  true,  0.05},
    {BENCHSEG_WALL_NS,           "wall_ns",           "wall time",         BENCHSEG_NANOSECONDS, true,  false, 1},
    {BENCHSEG_CPU_NS,            "cpu_ns",            "CPU time",          BENCHSEG_NANOSECONDS, true,  false, 1},
    {BENCHSEG_USER_NS,           "user_ns",           "user time",         BENCHSEG_NANOSECONDS, false, false, 1},
    {BENCHSEG_SYS_NS,            "sys_ns",            "system time",       BENCHSEG_NANOSECONDS, false, false, 1},
    {BENCHSEG_PEAK_MEMORY_BYTES, "peak_memory_bytes", "peak memory",       BENCHSEG_BYTES,       true,  true,  1},
    {BENCHSEG_MEMORY_BYTES,      "memory_bytes",      "memory at the end", BENCHSEG_BYTES,       false, true,  1},
    {BENCHSEG_PAGE_FAULTS,       "page_faults",       "page faults",       BENCHSEG_COUNT,       false, false, 1},
    {BENCHSEG_CONTEXT_SWITCHES,  "context_switches",  "context switches",  BENCHSEG_COUNT,       false, false, 1},
    {BENCHSEG_GC_RUNS,           "gc_runs",           "GC runs",           BENCHSEG_COUNT,       false, true,  1},
    {BENCHSEG_OUTPUT_BYTES,      "output_bytes",      "output",            BENCHSEG_BYTES,       false, true,  1},
};

static const char *const callgrind_events[][2] = {
    {"Dr", "data reads"},                 {"Dw", "data writes"},
    {"I1mr", "L1 instruction misses"},    {"ILmr", "LL instruction misses"},
    {"D1mr", "L1 read misses"},           {"DLmr", "LL read misses"},
    {"D1mw", "L1 write misses"},          {"DLmw", "LL write misses"},
    {"Bc", "conditional branches"},       {"Bcm", "conditional mispredictions"},
    {"Bi", "indirect branches"},          {"Bim", "indirect mispredictions"},
};
// clang-format on

_Static_assert(BENCHSEG_COUNT_OF(metrics) == BENCHSEG_FIGURE_COUNT, "each figure needs a row");

benchseg_metric_info benchseg_metric_of(int figure)
{
    const benchseg_metric_info *metric = metrics;

    while (metric->figure != figure) {
        metric++;
    }
    return *metric;
}

const char *benchseg_counter_of(const char *metric)
{
    size_t length = strlen(BENCHSEG_COUNTER_PREFIX);
    return strncmp(metric, BENCHSEG_COUNTER_PREFIX, length) == 0 ? metric + length : NULL;
}

benchseg_metric_info benchseg_metric_named(const char *name)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(metrics); i++) {
        if (strcmp(name, metrics[i].name) == 0) {
            return metrics[i];
        }
    }
    const char *title = benchseg_counter_of(name) ? benchseg_counter_of(name) : name;
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(callgrind_events); i++) {
        if (strcmp(title, callgrind_events[i][0]) == 0) {
            title = benchseg_string("%s (%s)", callgrind_events[i][1], title);
        }
    }
    return (benchseg_metric_info){BENCHSEG_NO_FIGURE, name, title, BENCHSEG_COUNT, true, true, 1};
}

benchseg_list benchseg_metric_list(void)
{
    benchseg_list names = {0};
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(metrics); i++) {
        benchseg_list_add(&names, metrics[i].name);
    }
    return names;
}

const char *benchseg_quantity(double value, benchseg_unit unit)
{
    benchseg_text text = {0};
    benchseg_write_quantity(&text, value, unit);
    return benchseg_keep_text(&text);
}
