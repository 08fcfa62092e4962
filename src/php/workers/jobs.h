/* A worker's segments, when the command measures them as jobs: see format/command_protocol.h. Only
 * a process that the command drives comes here, and that has one thread. */
#ifndef BENCHSEG_PHP_WORKERS_JOBS_H
#define BENCHSEG_PHP_WORKERS_JOBS_H

#include "php/profiling/auto_profile.h"

extern bool benchseg_measures_jobs; /* in this request */

/* If the command's order is about jobs. `profile` is the request's, and has begun if it is to. */
void benchseg_jobs_begin_request(benchseg_auto_profile *profile);

/* Before the profile ends. */
void benchseg_jobs_end_request(void);

/* Before a job's clocks start, and once it has been recorded. The second may run destructors, and
 * may wait for the command. */
void benchseg_job_begin(const benchseg_label *label);
void benchseg_job_end(void);

#endif
