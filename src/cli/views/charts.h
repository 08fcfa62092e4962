/* The data from which assets/charts.js draws results. Other pages than HTML get nothing. */
#ifndef BENCHSEG_CLI_VIEWS_CHARTS_H
#define BENCHSEG_CLI_VIEWS_CHARTS_H

#include "cli/model/metrics.h"
#include "cli/views/page.h"

/* Each process's requests after the first, with the warm-up marked. */
void benchseg_chart_series(benchseg_page *page, const json_t *result, benchseg_metric_info metric);

/* The steady requests of one result, or with `other` of A and B. */
void benchseg_chart_distribution(benchseg_page *page, const json_t *result, const json_t *other,
                                 benchseg_metric_info metric);

#endif
