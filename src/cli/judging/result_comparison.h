/* Compares two results of any kind. The jobs of a worker are compared label by label, as requests
 * are, and by their leaks. */
#ifndef BENCHSEG_CLI_JUDGING_RESULT_COMPARISON_H
#define BENCHSEG_CLI_JUDGING_RESULT_COMPARISON_H

#include "cli/judging/comparison.h"

/* As benchseg_compare_requests(). For workers it returns the comparison of the label that fares
 * worst, with every label's change in its metric. */
benchseg_comparison *benchseg_compare(benchseg_result *a, benchseg_result *b,
                                      benchseg_comparison_terms terms);

#endif
