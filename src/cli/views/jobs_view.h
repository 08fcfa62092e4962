/* The labels of a result of jobs. */
#ifndef BENCHSEG_CLI_VIEWS_JOBS_VIEW_H
#define BENCHSEG_CLI_VIEWS_JOBS_VIEW_H

#include "cli/model/result.h"
#include "cli/views/document/document.h"

/* A line for each label that leaks, or one that says why none is named. */
void benchseg_show_leaks(benchseg_document *document, const benchseg_result *result);

/* "none", "216 B (205 B to 243 B)", or "-". */
const char *benchseg_describe_leak(benchseg_leak leak);

#endif
