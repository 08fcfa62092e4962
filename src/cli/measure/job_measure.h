/* --segments: measuring the jobs of a worker, as measure.h does requests. */
#ifndef BENCHSEG_CLI_MEASURE_JOB_MEASURE_H
#define BENCHSEG_CLI_MEASURE_JOB_MEASURE_H

#include "cli/measure/measure.h"

/* Several processes give the jobs' costs. One more, which collects garbage after each job and so
 * is not timed, gives their leaks. `runs` and `warmup` of the options count jobs. */
void benchseg_measure_jobs(benchseg_executor *executor, benchseg_plan_options options,
                           benchseg_result **results);

#endif
