/* The steps that assets/bench.php takes, one in each request. PHP forgets a request's objects,
 * static variables and classes, so each step starts as a process of PHPBench does. */
#ifndef BENCHSEG_CLI_SCHEDULER_BENCH_STEPS_H
#define BENCHSEG_CLI_SCHEDULER_BENCH_STEPS_H

#include "cli/measure/processes/php_process.h"

typedef struct {
    const char *task;  /* take_step() in bench.php lists them */
    const char *name;  /* of the file, the class or the benchmark */
    const char *input; /* a file that an earlier step has saved for it, or NULL */

    /* Only a benchmark has these. */
    const char *group, *class_name;
    const char *file, *real_file; /* as the user names it, and as PHP does */
    const char
        *class_input;       /* for the methods before and after its class; NULL if there are none */
    size_t revolutions;     /* that it asks for, or 0 if it is not PHPBench's */
    size_t warmup, repeats; /* calls before its segment, and in it */
    bool compiles;          /* its file, and those that its segment loads, without OPcache */
    double call_ns;         /* from its trial, unless it has revolutions */
} benchseg_bench_step;

typedef BENCHSEG_VECTOR(benchseg_bench_step) benchseg_bench_steps;

typedef struct {
    const char *error;          /* why the step failed, on one line; or NULL */
    benchseg_bench_steps steps; /* that it has found */
    benchseg_list notes;
    benchseg_list defines, environment; /* that phpbench.json asks for, each as "NAME=value" */
    double call_ns;
} benchseg_bench_answer;

/* A PHP that takes steps one by one, and is not measured. It must not move. */
typedef struct {
    benchseg_target target;
    const char *folder; /* for the orders and the inputs */
    benchseg_list paths, filters;
    benchseg_php_process php;
} benchseg_bench_runner;

/* This writes the script, and gives its path, which has to be the targets'. */
const char *benchseg_bench_script(void);

/* These start and end a runner for the benchmarks in `paths` that match one of any `filters`. */
void benchseg_bench_runner_start(benchseg_bench_runner *runner, const benchseg_target *target,
                                 benchseg_list paths, benchseg_list filters);
void benchseg_bench_runner_stop(benchseg_bench_runner *runner);

/* This takes a step. An exception, a fatal error or exit() is only the answer's error. */
benchseg_bench_answer benchseg_bench_runner_ask(benchseg_bench_runner *runner,
                                                benchseg_bench_step step);

/* This has a target take all these steps in each of its turns. */
void benchseg_give_bench_steps(benchseg_target *target, benchseg_bench_steps steps);

#endif
