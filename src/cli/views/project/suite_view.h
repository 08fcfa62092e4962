/* The report of "benchseg check". Its model is a benchseg_suite. */
#ifndef BENCHSEG_CLI_VIEWS_PROJECT_SUITE_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROJECT_SUITE_VIEW_H

#include "cli/judging/suite.h"
#include "cli/views/output.h"

extern const benchseg_view benchseg_suite_view;

/* This is for a suite whose one outcome is that of two saved recordings. */
extern const benchseg_view benchseg_recordings_view;

/* " against main (3f2a1b7c)", or "". */
const char *benchseg_describe_base(const benchseg_suite *suite);

#endif
