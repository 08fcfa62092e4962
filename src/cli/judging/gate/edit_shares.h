/* How much of a rise in some cost each edit answers for, by the call trees of both sides. */
#ifndef BENCHSEG_CLI_JUDGING_GATE_EDIT_SHARES_H
#define BENCHSEG_CLI_JUDGING_GATE_EDIT_SHARES_H

#include "cli/judging/comparison.h"
#include "cli/model/edits.h"

/* All of it is in the arena. The trees are NULL unless both sides have one. */
typedef struct {
    benchseg_edits edits;
    const benchseg_loaded_profile *trees[2];
    const size_t *edit_of[2]; /* as benchseg_edits_by_function() gives it */
} benchseg_edited_trees;

benchseg_edited_trees benchseg_edited_trees_of(const benchseg_comparison *comparison,
                                               benchseg_edits edits, const char *project_folder);

/* This gives the trees' metric that says most about a metric of runs, or NULL without trees. */
const char *benchseg_telling_event(const benchseg_edited_trees *trees, const char *metric);

/* Each gives a share from 0 to 1 for each edit, or NULL if the trees show no such rise. A cost goes
 * to the nearest edit above it, unless that is only called more often. The second is about the
 * calls of the frames that have a name. */
double *benchseg_shares_of_event(const benchseg_edited_trees *trees, const char *event);
double *benchseg_shares_of_calls(const benchseg_edited_trees *trees, const char *name);

#endif
