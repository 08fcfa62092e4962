/* A meter in Prometheus's text format, version 0.0.4. docs/production.md lists the metrics. */
#ifndef BENCHSEG_FORMAT_PROMETHEUS_H
#define BENCHSEG_FORMAT_PROMETHEUS_H

#include "core/meter.h"
#include "core/text.h"

void benchseg_prometheus_write(benchseg_text *out, const benchseg_meter *meter);

#endif
