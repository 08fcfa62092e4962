/* A metric of a format that names its unit apart from its name, as pprof and speedscope do. */
#ifndef BENCHSEG_FORMAT_READERS_FOREIGN_METRIC_H
#define BENCHSEG_FORMAT_READERS_FOREIGN_METRIC_H

#include <stdint.h>

#include "core/profile/metric_set.h"

typedef struct {
    benchseg_unit unit; /* a count, if the unit is not one of time or memory */
    int64_t factor;     /* that turns a figure into that unit */
} benchseg_foreign_unit;

/* Such as "milliseconds". */
benchseg_foreign_unit benchseg_foreign_unit_named(const char *name);

/* Finds or adds a metric, whose name becomes one word that ends in its unit. Returns what
 * benchseg_metric_add() does. */
int benchseg_foreign_metric_add(benchseg_metric_set *metrics, const char *name, benchseg_unit unit);

#endif
