/* A result, for people and for spreadsheets. */
#ifndef BENCHSEG_CLI_VIEWS_RESULT_VIEW_H
#define BENCHSEG_CLI_VIEWS_RESULT_VIEW_H

#include "cli/model/result.h"
#include "cli/views/output.h"

extern const benchseg_view benchseg_result_view;

/* "PHP 8.2.37 (cgi-fcgi), OPcache on, JIT off" */
const char *benchseg_describe_php(const benchseg_result *result);

/* A sentence on what distorts and was turned off, or NULL. */
const char *benchseg_describe_turned_off(const benchseg_environment *environment);

/* "12 processes of 1 + 2 + 300 requests", in full words. */
const char *benchseg_describe_plan(const benchseg_result *result);

#endif
