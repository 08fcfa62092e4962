/* The difference of two profiles, for people and for spreadsheets. */
#ifndef BENCHSEG_CLI_VIEWS_DIFFERENCE_VIEW_H
#define BENCHSEG_CLI_VIEWS_DIFFERENCE_VIEW_H

#include "cli/model/profile_difference.h"
#include "cli/views/output.h"

extern const benchseg_view benchseg_difference_view;

#endif
