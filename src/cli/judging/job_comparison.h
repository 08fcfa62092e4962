/* Two results of a worker. The jobs of each label are compared as requests are, and by leaks. */
#ifndef BENCHSEG_CLI_JUDGING_JOB_COMPARISON_H
#define BENCHSEG_CLI_JUDGING_JOB_COMPARISON_H

#include "cli/judging/comparison.h"

/* The comparison of the label that fares worst, with every label's change in its metric. */
benchseg_comparison *benchseg_compare_jobs(benchseg_result *a, benchseg_result *b,
                                           benchseg_comparison_terms terms);

#endif
