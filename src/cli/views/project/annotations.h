/* Why scenarios failed, as the workflow commands with which GitHub marks lines of a change. */
#ifndef BENCHSEG_CLI_VIEWS_PROJECT_ANNOTATIONS_H
#define BENCHSEG_CLI_VIEWS_PROJECT_ANNOTATIONS_H

#include "cli/judging/suite.h"

/* This writes one line for each place, however many scenarios fail for it. */
void benchseg_annotations_write(benchseg_text *out, const benchseg_suite *suite);

#endif
