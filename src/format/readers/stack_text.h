/* Stacks as other tools write them. Each reader fills a zeroed profile, which the caller destroys
 * either way, in memory that follows the distinct stacks. On failure `lines` says why. */
#ifndef BENCHSEG_FORMAT_STACK_TEXT_H
#define BENCHSEG_FORMAT_STACK_TEXT_H

#include "core/profile/profile.h"
#include "format/text/lines.h"

#define BENCHSEG_UNKNOWN_FRAME "[unknown]"

/* "a;b;c 42". The metric is "samples". */
bool benchseg_folded_read(benchseg_profile *profile, benchseg_lines *lines);

/* What `perf script` prints. Each event is a metric, in which a sample counts for its period. A
 * stack starts with the name of its command. */
bool benchseg_perf_script_read(benchseg_profile *profile, benchseg_lines *lines);

/* Whether a line is the first of one of its samples. */
bool benchseg_is_perf_sample(const char *line, size_t length);

#endif
