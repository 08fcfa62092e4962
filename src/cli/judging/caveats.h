/* Reasons to doubt a comparison: the sides did not do the same work, or not in the same place. */
#ifndef BENCHSEG_CLI_JUDGING_CAVEATS_H
#define BENCHSEG_CLI_JUDGING_CAVEATS_H

#include "cli/judging/comparison.h"

/* Gives a comparison its warnings and caveats, and withdraws the verdicts that these leave without
 * ground. Where --expect-text proved the output, its size is no such reason. */
void benchseg_add_caveats(benchseg_comparison *comparison, bool has_expected_text);

/* A sentence if B's page has shrunk to what an error would print, or else NULL. Many
 * applications send their errors with the status 200. */
const char *benchseg_why_page_is_lost(const benchseg_comparison *comparison);

#endif
