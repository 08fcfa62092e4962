/* The charts of results, as data for assets/page/charts.js and as sketches for a terminal. */
#ifndef BENCHSEG_CLI_VIEWS_CHARTS_H
#define BENCHSEG_CLI_VIEWS_CHARTS_H

#include "cli/model/side_names.h"
#include "cli/views/document/document.h"

/* This adds a chart whose data is the rows of a grid, and destroys the grid. */
void benchseg_chart_rows(benchseg_document *document, benchseg_chart chart, benchseg_grid *grid);

/* This begins the data of a chart with the names of its two sides. */
void benchseg_chart_name_sides(benchseg_chart *chart, benchseg_side_names names);

/* The grid for a chart of "bars". Each row is a name and an exact figure. */
benchseg_grid benchseg_bars_start(void);

/* Each process's requests after the first, with the warm-up marked. */
void benchseg_chart_series(benchseg_document *document, const benchseg_result *result,
                           benchseg_metric_info metric);

/* The steady requests of one result, or with `other` of A and B. */
void benchseg_chart_distribution(benchseg_document *document, const benchseg_result *result,
                                 const benchseg_result *other, benchseg_metric_info metric);

#endif
