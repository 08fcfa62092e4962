/* What one call of each benchmark costs, from a result of assets/bench.php.
 *
 * Each of its turns has two segments for a benchmark: "(loop) REPEATS GROUP", which calls an
 * empty function so many times, and then one with the benchmark's name. */
#ifndef BENCHSEG_CLI_MODEL_BENCHMARKS_H
#define BENCHSEG_CLI_MODEL_BENCHMARKS_H

#include "cli/model/result.h"

typedef struct {
    const char *name;
    const char *group; /* of the benchmarks that are ranked together */
    size_t repeats;
    benchseg_result *result; /* whose steady requests are single calls, without the loop */
} benchseg_benchmark;

typedef BENCHSEG_VECTOR(benchseg_benchmark) benchseg_benchmarks;

/* In the arena, in the order of their files. */
benchseg_benchmarks benchseg_benchmarks_of(const benchseg_result *result);

#endif
