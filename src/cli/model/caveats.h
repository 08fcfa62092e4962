/* Reasons to doubt a comparison: the sides did not do the same work, or not in the same place. */
#ifndef BENCHSEG_CLI_MODEL_CAVEATS_H
#define BENCHSEG_CLI_MODEL_CAVEATS_H

#include "cli/model/comparison.h"

/* Gives a comparison its "warnings", and "caveats": those of them that undermine its verdict. It
 * withdraws the verdicts that these leave without ground. */
void benchseg_add_caveats(json_t *comparison, const json_t *a, const json_t *b,
                          benchseg_comparison_terms terms);

/* A sentence that says so, if the sides got different HTTP statuses or exit codes. Else NULL. */
const char *benchseg_status_mismatch(const json_t *a, const json_t *b);

#endif
