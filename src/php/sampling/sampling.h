/* What can be sampled on, and how often. */
#ifndef BENCHSEG_PHP_SAMPLING_SAMPLING_H
#define BENCHSEG_PHP_SAMPLING_SAMPLING_H

#include "php/profiling/collector.h"

#define BENCHSEG_MAX_PERIOD 3600000000000

/* Sets the source by its name, such as "wall", "allocated_bytes" or an event's, and its usual
 * period. */
bool benchseg_sampling_parse(benchseg_sampling *sampling, const char *name, size_t length);

/* The names that it takes, for a message. The caller destroys the text. */
benchseg_text benchseg_sampling_choices(void);

/* A clock's period has a floor, below which sampling would be most of the work. */
int64_t benchseg_sampling_least_period(const benchseg_sampling *sampling);
int64_t benchseg_sampling_longest_period(const benchseg_sampling *sampling);

const benchseg_collector *benchseg_sampling_collector(const benchseg_sampling *sampling);

#endif
