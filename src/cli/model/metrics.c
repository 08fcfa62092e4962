#include "cli/model/metrics.h"

#include <math.h>
#include <string.h>

#include "cli/profiles/loaded_profile.h"
#include "core/util/array.h"
#include "format/text/units.h"

enum {
    CLOCK = BENCHSEG_BY_CLOCK,
    CALLGRIND = BENCHSEG_BY_CALLGRIND,
    COUNTS =
        BENCHSEG_BY_COUNTS | BENCHSEG_BY_COUNTS_AND_INSTRUCTIONS | BENCHSEG_BY_COUNTS_AND_CLOCK,
    VALGRIND = CALLGRIND | BENCHSEG_BY_INSTRUCTIONS | BENCHSEG_BY_COUNTS_AND_INSTRUCTIONS,
    NATIVE = CLOCK | COUNTS,
    ANY = NATIVE | VALGRIND,
};

// clang-format off
static const benchseg_metric_info metrics[] = {
    /* figure                    name                 title                unit                  prominent, methods, threshold */
    {BENCHSEG_INSTRUCTIONS,      "instructions",      "instructions",      BENCHSEG_COUNT,       true,  VALGRIND,  0.05},
    {BENCHSEG_WALL_NS,           "wall_ns",           "wall time",         BENCHSEG_NANOSECONDS, true,  CLOCK,     1},
    {BENCHSEG_CPU_NS,            "cpu_ns",            "CPU time",          BENCHSEG_NANOSECONDS, true,  CLOCK,     1},
    {BENCHSEG_USER_NS,           "user_ns",           "user time",         BENCHSEG_NANOSECONDS, false, CLOCK,     1},
    {BENCHSEG_SYS_NS,            "sys_ns",            "system time",       BENCHSEG_NANOSECONDS, false, CLOCK,     1},
    {BENCHSEG_PEAK_MEMORY_BYTES, "peak_memory_bytes", "peak memory",       BENCHSEG_BYTES,       true,  ANY,       1},
    {BENCHSEG_MEMORY_BYTES,      "memory_bytes",      "memory at the end", BENCHSEG_BYTES,       false, ANY,       1},
    {BENCHSEG_PAGE_FAULTS,       "page_faults",       "page faults",       BENCHSEG_COUNT,       false, CLOCK,     1},
    {BENCHSEG_CONTEXT_SWITCHES,  "context_switches",  "context switches",  BENCHSEG_COUNT,       false, CLOCK,     1},
    {BENCHSEG_GC_RUNS,           "gc_runs",           "GC runs",           BENCHSEG_COUNT,       false, ANY,       1},
    {BENCHSEG_OUTPUT_BYTES,      "output_bytes",      "output",            BENCHSEG_BYTES,       false, ANY,       1},
    {BENCHSEG_SQL_QUERIES,      "sql_queries",       "SQL queries",       BENCHSEG_COUNT,       true,  NATIVE,    BENCHSEG_ANY_CHANGE},
    {BENCHSEG_SQL_NS,           "sql_ns",            "SQL time",          BENCHSEG_NANOSECONDS, true,  CLOCK,     1},
    {BENCHSEG_HTTP_CALLS,       "http_calls",        "HTTP calls",        BENCHSEG_COUNT,       true,  NATIVE,    BENCHSEG_ANY_CHANGE},
    {BENCHSEG_HTTP_NS,          "http_ns",           "HTTP time",         BENCHSEG_NANOSECONDS, true,  CLOCK,     1},
    {BENCHSEG_CACHE_CALLS,      "cache_calls",       "cache calls",       BENCHSEG_COUNT,       true,  NATIVE,    BENCHSEG_ANY_CHANGE},
    {BENCHSEG_CACHE_NS,         "cache_ns",          "cache time",        BENCHSEG_NANOSECONDS, true,  CLOCK,     1},
    {BENCHSEG_FUNCTION_CALLS,   "function_calls",    "function calls",    BENCHSEG_COUNT,       true,  COUNTS,    0.05},
    {BENCHSEG_ALLOCATIONS,      "allocations",       "allocations",       BENCHSEG_COUNT,       true,  COUNTS,    0.05},
    {BENCHSEG_ALLOCATED_BYTES,  "allocated_bytes",   "allocated memory",  BENCHSEG_BYTES,       true,  COUNTS,    1},
    {BENCHSEG_INCLUDED_FILES,   "included_files",    "included files",    BENCHSEG_COUNT,       true,  COUNTS,    BENCHSEG_ANY_CHANGE},
    {BENCHSEG_SLEEP_CALLS,      "sleep_calls",       "sleeps",            BENCHSEG_COUNT,       true,  NATIVE,    BENCHSEG_ANY_CHANGE},
    {BENCHSEG_SLEEP_NS,         "sleep_ns",          "sleep time",        BENCHSEG_NANOSECONDS, true,  CLOCK,     1},
    {BENCHSEG_PROCESS_CALLS,    "process_calls",     "child processes",   BENCHSEG_COUNT,       true,  NATIVE,    BENCHSEG_ANY_CHANGE},
    {BENCHSEG_PROCESS_NS,       "process_ns",        "child time",        BENCHSEG_NANOSECONDS, true,  CLOCK,     1},
    {BENCHSEG_SOCKET_CALLS,     "socket_calls",      "round trips",       BENCHSEG_COUNT,       true,  NATIVE,    BENCHSEG_ANY_CHANGE},
    {BENCHSEG_SOCKET_NS,        "socket_ns",         "socket time",       BENCHSEG_NANOSECONDS, true,  CLOCK,     1},
    {BENCHSEG_SQL_ROWS,         "sql_rows",          "SQL rows",          BENCHSEG_COUNT,       true,  NATIVE,    BENCHSEG_ANY_CHANGE},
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

static const benchseg_metric_info leaks[] = {
    {BENCHSEG_NO_FIGURE, BENCHSEG_LEAK_METRIC, "leak per job", BENCHSEG_BYTES, false, ANY,
     BENCHSEG_ANY_CHANGE},
    {BENCHSEG_NO_FIGURE, BENCHSEG_FILE_LEAK_METRIC, "files left open per 1,000 jobs",
     BENCHSEG_COUNT, false, ANY, BENCHSEG_ANY_CHANGE},
};

static const benchseg_metric_info *leak_named(const char *name)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(leaks); i++) {
        if (strcmp(name, leaks[i].name) == 0) {
            return &leaks[i];
        }
    }
    return NULL;
}

bool benchseg_is_leak_metric(const char *name)
{
    return leak_named(name) != NULL;
}

benchseg_metric_info benchseg_metric_named(const char *name)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(metrics); i++) {
        if (strcmp(name, metrics[i].name) == 0) {
            return metrics[i];
        }
    }
    if (leak_named(name)) {
        return *leak_named(name);
    }
    const char *title = benchseg_counter_of(name) ? benchseg_counter_of(name) : name;
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(callgrind_events); i++) {
        if (strcmp(title, callgrind_events[i][0]) == 0) {
            title = benchseg_string("%s (%s)", callgrind_events[i][1], title);
        }
    }
    return (benchseg_metric_info){BENCHSEG_NO_FIGURE, name, title, BENCHSEG_COUNT, true,
                                  CLOCK | CALLGRIND,  1};
}

bool benchseg_is_metric(const char *name)
{
    return benchseg_counter_of(name) || benchseg_list_has(benchseg_metric_list(), name);
}

benchseg_metric_info benchseg_metric_of_event(const char *event)
{
    benchseg_metric_info metric = strcmp(event, BENCHSEG_CALLGRIND_INSTRUCTIONS) == 0
                                      ? benchseg_metric_of(BENCHSEG_INSTRUCTIONS)
                                      : benchseg_metric_named(event);

    if (benchseg_metric_is_held_memory(event)) {
        metric.unit = BENCHSEG_BYTES;
        metric.title =
            strcmp(event, BENCHSEG_RETAINED_BYTES) == 0 ? "retained memory" : "memory at the peak";
    }
    return metric;
}

benchseg_list benchseg_metric_list(void)
{
    benchseg_list names = {0};
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(metrics); i++) {
        benchseg_list_add(&names, metrics[i].name);
    }
    return names;
}

benchseg_list benchseg_budget_metrics(void)
{
    benchseg_list names = benchseg_metric_list();

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(leaks); i++) {
        benchseg_list_add(&names, leaks[i].name);
    }
    return names;
}

benchseg_metric_info benchseg_main_metric(benchseg_method method)
{
    return benchseg_metric_named(benchseg_method_of(method)->main_metric);
}

benchseg_list benchseg_usual_metrics(benchseg_method method)
{
    if (!benchseg_method_of(method)->has_counts) {
        return benchseg_list_copy(BENCHSEG_LIST_OF(benchseg_main_metric(method).name));
    }
    static const int in_order[] = {NATIVE, VALGRIND, COUNTS};
    benchseg_list names = {0};

    for (size_t group = 0; group < BENCHSEG_COUNT_OF(in_order); group++) {
        for (size_t i = 0; i < BENCHSEG_COUNT_OF(metrics); i++) {
            if (metrics[i].methods == in_order[group] && metrics[i].methods & method) {
                benchseg_list_add(&names, metrics[i].name);
            }
        }
    }
    return names;
}

bool benchseg_is_stand_in(benchseg_metric_info metric)
{
    return metric.methods == COUNTS;
}

bool benchseg_is_about_operations(benchseg_metric_info metric)
{
    return metric.figure >= BENCHSEG_SQL_QUERIES && metric.figure <= BENCHSEG_SQL_ROWS;
}

const char *benchseg_quantity(double value, benchseg_unit unit)
{
    benchseg_text text = {0};
    benchseg_write_quantity(&text, value, unit);
    return benchseg_keep_text(&text);
}

const char *benchseg_rounded_quantity(double value, benchseg_unit unit)
{
    return unit != BENCHSEG_COUNT || fabs(value) < 1e6
               ? benchseg_quantity(value, unit)
               : benchseg_string("%.*f million", fabs(value) < 1e7 ? 2 : fabs(value) < 1e8,
                                 value / 1e6);
}

const char *benchseg_title_for(double value, benchseg_metric_info metric)
{
    const char *title = metric.title;
    int length = (int)strlen(title);

    return value != 1 || metric.unit != BENCHSEG_COUNT ? title
           : benchseg_ends_with(title, "ies")          ? benchseg_string("%.*sy", length - 3, title)
           : benchseg_ends_with(title, "sses")
               ? benchseg_string("%.*s", length - 2, title)
               : benchseg_string("%.*s", length - benchseg_ends_with(title, "s"), title);
}

const char *benchseg_amount(double value, benchseg_metric_info metric)
{
    return benchseg_string("%s %s", benchseg_rounded_quantity(value, metric.unit),
                           benchseg_title_for(value, metric));
}

const char *benchseg_times(double count)
{
    return count == 1 ? "once"
                      : benchseg_string("%s times", benchseg_quantity(count, BENCHSEG_COUNT));
}
