/* A comparison's verdict and changes in words. */
#ifndef BENCHSEG_CLI_VIEWS_VERDICT_TEXT_H
#define BENCHSEG_CLI_VIEWS_VERDICT_TEXT_H

#include "cli/judging/comparison.h"
#include "cli/views/document/document.h"

/* "+1.25%", with one decimal more than the metric's threshold needs. */
const char *benchseg_describe_percent(double percent, const benchseg_metric_change *compared);

/* Of one of the metric's estimates. "exact" if there is no doubt about any digit that is shown. */
const char *benchseg_describe_interval(const benchseg_estimate *estimate,
                                       const benchseg_metric_change *compared);

/* "SQL queries went from 2 to 14", or "wall time +3.10% (95% interval: ...)". */
const char *benchseg_describe_outcome(const benchseg_comparison *comparison);

/* What a reader sees first: the verdict, what undermines it, and the next step. */
void benchseg_show_verdict(benchseg_document *document, const benchseg_comparison *comparison);

/* "3%", or "a factor of 3". */
const char *benchseg_describe_threshold(double percent);

#endif
