#include "cli/profiles/event_choice.h"

#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/strings.h"
#include "core/runs/events.h"
#include "core/util/array.h"

/* Other names for perf's events, and the events that Callgrind's simulated ones are part of. */
// clang-format off
static const char *const aliases[][2] = {
    {"cpu-cycles", "cycles"},           {"branch-instructions", "branches"},  {"faults", "page-faults"},
    {"Ir", "instructions"},             {"I1mr", "L1-icache-load-misses"},
    {"D1mr", "L1-dcache-load-misses"},  {"D1mw", "L1-dcache-store-misses"},
    {"ILmr", "cache-misses"},           {"DLmr", "cache-misses"},
    {"DLmw", "cache-misses"},           {"DLmw", "LLC-store-misses"},
    {"Bc", "branches"},                 {"Bi", "branches"},
    {"Bcm", "branch-misses"},           {"Bim", "branch-misses"},
};
// clang-format on

static bool is_named(const char *metric, const char *name)
{
    bool has_unit = benchseg_metric_unit(metric) != BENCHSEG_COUNT;
    size_t stem = has_unit ? (size_t)(strrchr(metric, '_') - metric) : strlen(metric);
    return strcasecmp(metric, name) == 0 ||
           (strlen(name) == stem && strncasecmp(metric, name, stem) == 0);
}

static bool is_part_of(const char *metric, const benchseg_event *event)
{
    bool is_part = benchseg_event_includes(event, metric, strlen(metric));
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(aliases); i++) {
        is_part |= strcmp(metric, aliases[i][0]) == 0 &&
                   benchseg_event_includes(event, aliases[i][1], strlen(aliases[i][1]));
    }
    return is_part;
}

benchseg_metric_set benchseg_choose_event(const benchseg_metric_set *metrics, const char *name,
                                          bool *chosen)
{
    benchseg_metric_set choice = {0};
    benchseg_list known = {0};
    benchseg_event event;
    bool is_event = benchseg_event_parse(&event, name, strlen(name));

    for (size_t i = 0; i < metrics->count; i++) {
        if (is_named(metrics->names[i], name)) {
            chosen[i] = true;
            benchseg_metric_add(&choice, metrics->names[i], strlen(metrics->names[i]));
            return choice;
        }
        benchseg_list_add(&known, metrics->names[i]);
    }
    for (size_t i = 0; is_event && i < metrics->count; i++) {
        chosen[i] = is_part_of(metrics->names[i], &event);
        if (chosen[i]) {
            benchseg_metric_add(&choice, event.name, strlen(event.name));
        }
    }
    if (choice.count == 0) {
        benchseg_fail("--event: there is no \"%s\" in this profile; it has %s", name,
                      benchseg_list_join(known, ", "));
    }
    return choice;
}
