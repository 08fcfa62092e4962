/* Sets up targets that run assets/bench.php, which calls the benchmarks of some files. */
#ifndef BENCHSEG_CLI_SCHEDULER_BENCH_PLAN_H
#define BENCHSEG_CLI_SCHEDULER_BENCH_PLAN_H

#include "cli/scheduler/bench_steps.h"

typedef struct {
    benchseg_list files;
    benchseg_list filters;  /* texts or globs, of which a name has to match one if there are any */
    const char *commits[2]; /* of each target, or NULL for the working tree */
} benchseg_bench_order;

/* This gives the `defines` and the `environment` of the phpbench.json for these files. */
benchseg_bench_answer benchseg_ask_phpbench_settings(const benchseg_target *target,
                                                     benchseg_list files);

/* This has each target list and try its benchmarks, and chooses their repeats, which are the same
 * for all. Only those are kept that the last target has. One that fails is left out where it does.
 * It returns what should be said about them. */
benchseg_list benchseg_plan_benchmarks(benchseg_target *targets, size_t count,
                                       benchseg_bench_order order);

/* This takes the notes on what has failed in the working tree out of those, and gives them as the
 * lines of an error, or NULL. A failure at a commit is none, as a benchmark may be of newer code.
 */
const char *benchseg_take_failed_benchmarks(benchseg_list *notes);

#endif
