#include "format/readers/foreign_metric.h"

#include <stdio.h>
#include <string.h>

#include "core/util/array.h"

benchseg_foreign_unit benchseg_foreign_unit_named(const char *name)
{
    static const struct {
        const char *name;
        benchseg_foreign_unit unit;
    } units[] = {
        {"nanoseconds", {BENCHSEG_NANOSECONDS, 1}},
        {"microseconds", {BENCHSEG_NANOSECONDS, 1000}},
        {"milliseconds", {BENCHSEG_NANOSECONDS, 1000000}},
        {"seconds", {BENCHSEG_NANOSECONDS, 1000000000}},
        {"ns", {BENCHSEG_NANOSECONDS, 1}},
        {"us", {BENCHSEG_NANOSECONDS, 1000}},
        {"ms", {BENCHSEG_NANOSECONDS, 1000000}},
        {"bytes", {BENCHSEG_BYTES, 1}},
        {"kilobytes", {BENCHSEG_BYTES, 1 << 10}},
        {"megabytes", {BENCHSEG_BYTES, 1 << 20}},
    };

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(units); i++) {
        if (strcmp(name, units[i].name) == 0) {
            return units[i].unit;
        }
    }
    return (benchseg_foreign_unit){BENCHSEG_COUNT, 1};
}

int benchseg_foreign_metric_add(benchseg_metric_set *metrics, const char *name, benchseg_unit unit)
{
    static const char *const endings[] = {
        [BENCHSEG_COUNT] = "_count", [BENCHSEG_NANOSECONDS] = "_ns", [BENCHSEG_BYTES] = "_bytes"};
    char word[BENCHSEG_METRIC_NAME_BYTES + 1];

    snprintf(word, sizeof word, "%s%s", *name ? name : "weight",
             benchseg_metric_unit(name) == unit ? "" : endings[unit]);
    for (char *at = word; *at; at++) {
        if ((unsigned char)*at <= ' ') {
            *at = '_';
        }
    }
    return benchseg_metric_add(metrics, word, strlen(word));
}
