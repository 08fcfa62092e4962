/* A prepared profile, for people, for spreadsheets and for other viewers. */
#ifndef BENCHSEG_CLI_VIEWS_PROFILE_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROFILE_VIEW_H

#include "cli/reading/loaded_profile.h"
#include "cli/views/output.h"

extern const benchseg_view benchseg_profile_view;

/* Whether --sort, or else the kind of data, puts self cost first. */
bool benchseg_sorts_by_self(const benchseg_loaded_profile *loaded);

/* A cost as a table has it: a time in microseconds, anything else whole. */
void benchseg_add_cost_cell(benchseg_grid *grid, double cost, const char *metric);

/* The tree, as --bottom-up and --min-percent ask. */
void benchseg_show_tree(benchseg_page *page, const benchseg_profile *profile,
                        const benchseg_options *options);

#endif
