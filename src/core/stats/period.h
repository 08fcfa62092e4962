/* Costs that come round: every tenth request rebuilds a cache, or every hundredth cleans up.
 *
 * A measurement has to cover whole periods, or it misses such a cost or gives it the wrong weight.
 * The machine's noise makes costly requests too, but not at a fixed distance, nor at the same place
 * in every process. A cost that comes at random has no period, and needs none: any stretch of
 * requests is a fair sample of it. */
#ifndef BENCHSEG_CORE_STATS_PERIOD_H
#define BENCHSEG_CORE_STATS_PERIOD_H

#include <stdbool.h>
#include <stddef.h>

#define BENCHSEG_MAX_PERIOD 500

/* `values` holds `length` steady costs for each process, one process after another. Sets `period`,
 * in requests, or to 0 if they are alike. Unless `needs_repeat`, a cost that each process met only
 * once counts too, with the shortest period that fits. Returns false if memory ran out. */
bool benchseg_find_period(const double *values, size_t processes, size_t length, bool needs_repeat,
                          size_t *period);

/* For one process's counts, which have no noise: the shortest period with which they repeat, at
 * least twice and however small the extra cost; or 0. */
size_t benchseg_find_exact_period(const double *counts, size_t length);

/* Whether all processes have costly requests at the same places, and those do not show that the
 * `length` is two or more whole periods. `scratch` has room for `length` values. */
bool benchseg_cuts_a_period(const double *values, size_t processes, size_t length, double *scratch);

/* The least number of requests that is whole periods of both. Past BENCHSEG_MAX_PERIOD, it is as
 * many of the shorter, which was seen more often, as cover the longer, or failing that the longer.
 * Either may be 0. */
size_t benchseg_common_period(size_t one, size_t other);

#endif
