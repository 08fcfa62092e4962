/* Findings, each with its place, its cost and what to do about it. */
#ifndef BENCHSEG_CLI_VIEWS_FINDINGS_VIEW_H
#define BENCHSEG_CLI_VIEWS_FINDINGS_VIEW_H

#include "cli/profiles/finding.h"
#include "cli/views/document/document.h"

/* Of findings that `are_compared`, it shows only the new ones, unless all are wanted. */
void benchseg_show_findings(benchseg_document *document, benchseg_findings findings,
                            bool are_compared);

/* The first adds a sentence about one finding, and the second its advice too. */
void benchseg_tell_finding(benchseg_document *document, const benchseg_finding *finding,
                           benchseg_style style);
void benchseg_show_finding(benchseg_document *document, const benchseg_finding *finding);

/* This says how many were left out, if any were. */
void benchseg_count_further_findings(benchseg_document *document, size_t count, size_t shown);

/* The columns that a query selects say least, and go first if a text is longer than `room` bytes.
 */
const char *benchseg_shortened_operation(const benchseg_document *document, const char *text,
                                         size_t room);

#endif
