/* Finds the edits in the profiles of a scenario: whether each ran, and how its cost changed. */
#ifndef BENCHSEG_CLI_JUDGING_EDIT_COSTS_H
#define BENCHSEG_CLI_JUDGING_EDIT_COSTS_H

#include "cli/judging/comparison.h"
#include "cli/model/edits.h"

/* This adds what one scenario shows to the edits. Call it for each scenario, with NULL for one that
 * has no comparison, since that one may have run anything. */
void benchseg_note_runs(benchseg_edits edits, const benchseg_comparison *comparison,
                        const char *project_folder);

/* This gives, for each function of a side's profile, the index of the edit that it lies in plus 1,
 * or else 0. */
size_t *benchseg_edits_by_function(benchseg_edits edits, int side, const benchseg_result *result,
                                   const benchseg_profile *profile, const char *project_folder);

/* This says whether a function, or a line in one, lies in an edit. `side` is 0 for the base and 1
 * for the working tree, and `sources` are that side's. The place may be a true or a shown one. */
bool benchseg_edit_has(const benchseg_edit *edit, int side, const benchseg_sources *sources,
                       benchseg_place place, const char *project_folder);

#endif
