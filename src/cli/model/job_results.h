/* Making a result of a worker's jobs from their runs. */
#ifndef BENCHSEG_CLI_MODEL_JOB_RESULTS_H
#define BENCHSEG_CLI_MODEL_JOB_RESULTS_H

#include "cli/model/result.h"

/* The first jobs of each label in each process warm it up: `warmup` of them, or if that is absent,
 * as many as its costs show. The sides get the same number, so that their jobs stay pairs. The
 * longest warm-up becomes that of the plans. */
void benchseg_assign_job_phases(benchseg_result *const *sides, size_t count, int64_t warmup);

/* What one process has left in doubt about leaks outside PHP's heap. */
typedef struct {
    bool has_grown;         /* which may be a cache or a pool that is still filling */
    double affordable_jobs; /* that another process can do before it has grown too large */
    double jobs_to_be_sure; /* of a leak, if it still is too small for that; else 0 */
    bool labels_share;      /* memory, which the jobs of one allocate and those of another free */
} benchseg_leak_doubts;

/* From the runs of one process that weighed its jobs: see format/command_protocol.h. */
benchseg_leak_doubts benchseg_find_leaks(benchseg_result *result, benchseg_runs weighed);

#endif
