/* A profile drawn as a tree with guide lines, largest first. */
#ifndef BENCHSEG_FORMAT_TEXT_TREE_TEXT_H
#define BENCHSEG_FORMAT_TEXT_TREE_TEXT_H

#include "core/profile/profile.h"
#include "core/util/text.h"

#define BENCHSEG_USUAL_MIN_PERCENT 1.0

/* Leaves out each node, but the root, with less than `min_percent` of the metric's total. */
void benchseg_tree_text(benchseg_text *out, const benchseg_profile *profile, size_t metric,
                        double min_percent);

/* For a tree of callers, in its first metric: only the totals mean anything. */
void benchseg_inverted_tree_text(benchseg_text *out, const benchseg_profile *inverted,
                                 double min_percent);

#endif
