/* Making a result of a worker's jobs from their runs. */
#ifndef BENCHSEG_CLI_MODEL_JOB_RESULTS_H
#define BENCHSEG_CLI_MODEL_JOB_RESULTS_H

#include "cli/model/result.h"

/* The first jobs of each label in each process warm it up: `warmup` of them, or if that is absent,
 * as many as its costs show. The sides get the same number, so that their jobs stay pairs. The
 * longest warm-up becomes that of the plans. */
void benchseg_assign_job_phases(benchseg_result *const *sides, size_t count, int64_t warmup);

/* From the runs of one process that weighed its jobs: see format/command_protocol.h. If the process
 * grew outside PHP's heap, but by no more than a library's cache may, this returns how many jobs
 * would tell the two apart. Otherwise it returns 0. */
double benchseg_find_leaks(benchseg_result *result, benchseg_runs weighed);

#endif
