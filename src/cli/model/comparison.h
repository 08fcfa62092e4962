/* A comparison: the document "benchseg-comparison", which docs/formats.md describes. */
#ifndef BENCHSEG_CLI_MODEL_COMPARISON_H
#define BENCHSEG_CLI_MODEL_COMPARISON_H

#include "cli/support/json.h"

#define BENCHSEG_COMPARISON_FORMAT "benchseg-comparison"

typedef struct {
    const char *metric;     /* the one that decides */
    double threshold;       /* in percent; below 0 for each metric's own */
    bool in_turns;          /* the sides were measured together */
    bool has_expected_text; /* so an answer of another size is still the right page */
} benchseg_comparison_terms;

/* A new comparison of B against A, which takes over both results. Fails if either lacks the metric.
 */
json_t *benchseg_compare(json_t *a, json_t *b, benchseg_comparison_terms terms);

/* Checks a comparison that was read from `path`. Its verdicts stand. Fails if it is unfit. */
void benchseg_comparison_adopt(json_t *comparison, const char *path);

/* The entry of "metrics" that decides. */
const json_t *benchseg_comparison_outcome(const json_t *comparison);

#endif
