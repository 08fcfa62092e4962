/* A comparison, for people and for spreadsheets. */
#ifndef BENCHSEG_CLI_VIEWS_COMPARISON_VIEW_H
#define BENCHSEG_CLI_VIEWS_COMPARISON_VIEW_H

#include "cli/views/output.h"

extern const benchseg_view benchseg_comparison_view;

#endif
