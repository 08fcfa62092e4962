/* How the tests and routes of a command compare with their former selves. */
#ifndef BENCHSEG_CLI_VIEWS_PROJECT_PAIRS_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROJECT_PAIRS_VIEW_H

#include "cli/judging/recorded/pairs.h"
#include "cli/views/document/document.h"

/* This gives words such as "212 tests, 3 worse; not compared: 1 new and 2 edited". */
const char *benchseg_describe_pairs(const benchseg_recorded_pairs *pairs);

/* This says whether either of the next two would add anything. */
bool benchseg_has_news_of_pairs(const benchseg_document *document,
                                const benchseg_recorded_pairs *pairs);

/* This adds a table of those that have changed, the failed ones first. There may be none. */
void benchseg_show_changed_pairs(benchseg_document *document, const benchseg_recorded_pairs *pairs);

/* This adds the findings that the outcome's reasons have not told. */
void benchseg_show_findings_of_pairs(benchseg_document *document, const benchseg_outcome *outcome);

#endif
