/* The histograms in Prometheus's text format, version 0.0.4.
 * docs/how-to/watch-a-server.md lists the metrics. */
#ifndef BENCHSEG_FORMAT_PROMETHEUS_H
#define BENCHSEG_FORMAT_PROMETHEUS_H

#include "core/runs/histograms.h"
#include "core/util/text.h"

void benchseg_prometheus_write(benchseg_text *out, const benchseg_histograms *histograms);

#endif
