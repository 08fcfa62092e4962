/* What --event means for the metrics that a profile has. */
#ifndef BENCHSEG_CLI_PROFILES_EVENT_CHOICE_H
#define BENCHSEG_CLI_PROFILES_EVENT_CHOICE_H

#include "core/profile/metric_set.h"

/* Marks the metrics that add up to the event, and returns a set with its name alone. The event is a
 * metric, with or without its unit, or a perf event or group. Fails if there is none. */
benchseg_metric_set benchseg_choose_event(const benchseg_metric_set *metrics, const char *name,
                                          bool *chosen);

#endif
