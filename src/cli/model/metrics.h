/* What the command knows about each metric, and how it writes their figures for people. */
#ifndef BENCHSEG_CLI_MODEL_METRICS_H
#define BENCHSEG_CLI_MODEL_METRICS_H

#include "cli/support/arena.h"
#include "cli/support/json.h"
#include "format/units.h"

#define BENCHSEG_COUNTER_PREFIX "counters."

typedef struct {
    const char *name; /* a key of a run, or "counters.NAME" */
    const char *title;
    benchseg_unit unit;
    bool is_prominent;      /* reports show it unasked */
    bool holds_in_valgrind; /* a run under Valgrind has the script's figure, not Valgrind's own */
    double threshold;       /* the least change that matters by default, in percent */
} benchseg_metric_info;

/* Any name that is not known is taken for a count. */
benchseg_metric_info benchseg_metric_named(const char *name);

/* The names of the metrics that a run may have, counters aside. */
benchseg_list benchseg_metric_list(void);

/* The NAME of "counters.NAME", else NULL. */
const char *benchseg_counter_of(const char *metric);

/* NAN if the run lacks it. */
double benchseg_metric_value(const json_t *run, const char *name);

/* "1.308 ms", "13,386,413", or "-" for NAN. */
const char *benchseg_quantity(double value, benchseg_unit unit);

#endif
