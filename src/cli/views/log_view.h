/* The summary of run logs, for people and for spreadsheets. */
#ifndef BENCHSEG_CLI_VIEWS_LOG_VIEW_H
#define BENCHSEG_CLI_VIEWS_LOG_VIEW_H

#include "cli/views/output.h"

extern const benchseg_view benchseg_log_view;

#endif
