/* What became of one scenario. */
#ifndef BENCHSEG_CLI_VIEWS_PROJECT_OUTCOME_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROJECT_OUTCOME_VIEW_H

#include "cli/judging/suite.h"
#include "cli/views/document/document.h"

/* This gives "passed", "accepted", "FAILED" or "NOT MEASURED". */
const char *benchseg_outcome_word(const benchseg_outcome *outcome);

/* Why it failed, or else its figures, on one line. */
const char *benchseg_outcome_summary(const benchseg_outcome *outcome);

/* This shows each line of the message of a scenario that was not measured. A page folds all but
 * the first few. */
void benchseg_show_error(benchseg_document *document, const char *error);

/* This shows the metrics, queries and functions that changed, or else those that broke a budget. */
void benchseg_show_evidence(benchseg_document *document, const benchseg_outcome *outcome);

/* Its notes, and whatever undermines a verdict that it passed with. */
benchseg_list benchseg_outcome_remarks(const benchseg_outcome *outcome);

/* The causes of a comparison, with the operations and functions that changed. */
void benchseg_show_what_changed(benchseg_document *document, const benchseg_comparison *comparison);

/* This is the same without the functions, which can fill several screens. */
void benchseg_show_why_it_changed(benchseg_document *document,
                                  const benchseg_comparison *comparison);

/* A table of a scenario's benchmarks for each group, the best first. */
void benchseg_show_benchmarks(benchseg_document *document, const benchseg_outcome *outcome);

/* This names the benchmarks that are worse or better than the base, or else each group's winner.
 * It has to follow the headline, which it may continue. */
void benchseg_sum_up_benchmarks(benchseg_document *document, const benchseg_outcome *outcome);

/* The first line of a message. */
const char *benchseg_first_line(const char *message);

#endif
