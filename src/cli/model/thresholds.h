/* The least changes that matter to a user, as --threshold or the key of that name gives them. */
#ifndef BENCHSEG_CLI_MODEL_THRESHOLDS_H
#define BENCHSEG_CLI_MODEL_THRESHOLDS_H

#include "cli/support/arena.h"

#define BENCHSEG_ALL_METRICS "*" /* in place of a name, as users write it */

typedef struct {
    const char *metric; /* or NULL for all that have none of their own */
    double percent;
} benchseg_threshold;

typedef BENCHSEG_VECTOR(benchseg_threshold) benchseg_thresholds;

/* This gives the last that names the metric, or for NULL the last that names none; or else NAN. */
double benchseg_own_threshold(benchseg_thresholds thresholds, const char *metric);

/* This gives a metric's own, or else the one for all; or else NAN. */
double benchseg_threshold_of(benchseg_thresholds thresholds, const char *metric);

#endif
