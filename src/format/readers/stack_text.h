/* Stacks as other tools write them. Each reader fills a zeroed profile, which the caller destroys
 * either way, in memory that follows the distinct stacks. On failure `lines` says why. */
#ifndef BENCHSEG_FORMAT_READERS_STACK_TEXT_H
#define BENCHSEG_FORMAT_READERS_STACK_TEXT_H

#include "core/profile/profile.h"
#include "format/text/lines.h"

/* Costs are whole numbers, so weights that have fractions and no unit are counted in these. */
#define BENCHSEG_FRACTION_METRIC "millionths"
#define BENCHSEG_FRACTION_SCALE 1000000

/* Gives a zeroed profile one metric and a nominal root. Returns false if memory ran out. */
bool benchseg_stacks_start(benchseg_profile *profile, const char *metric);

/* "a;b;c 42". The metric is "samples", unless a weight has a fraction. */
bool benchseg_folded_read(benchseg_profile *profile, benchseg_lines *lines);

/* What `perf script` prints. Each event is a metric, in which a sample counts for its period. A
 * stack starts with the name of its command. Adds the records that perf says it lost to `lost`. */
bool benchseg_perf_script_read(benchseg_profile *profile, benchseg_lines *lines, int64_t *lost);

/* Whether a text starts as that does. */
bool benchseg_is_perf_script(const char *text);

#endif
