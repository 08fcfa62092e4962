/* Counting on two cores. A count does not depend on the machine's speed, so processes under
 * Callgrind need not wait for each other. But requests that overlap may meet at a lock or a cache,
 * so each steady one is held against a request that was served alone. */
#ifndef BENCHSEG_CLI_MEASURE_OVERLAP_H
#define BENCHSEG_CLI_MEASURE_OVERLAP_H

#include "cli/measure/worker_group.h"

/* Whether a side's newest request costs what the same request of its first process did. */
bool benchseg_agrees_with_first_process(benchseg_runs runs);

/* Whether the newest request costs what each earlier one that was counted did. */
bool benchseg_agrees_with_earlier_requests(benchseg_runs runs);

/* Startup and the first request, which compiles, take half of a count's time. For a lone side, an
 * opener counts them in the spare slot, while the side's own process skips them and goes on. */
typedef struct {
    benchseg_executor *executor;
    benchseg_runs runs;
} benchseg_opener;

/* These two do not wait for the turn that they begin. */
benchseg_opener benchseg_opener_start(const benchseg_worker_group *workers, size_t requests,
                                      size_t warmup);
void benchseg_opener_serve(benchseg_opener *opener);

/* Ends it, and puts its runs in place of the first two turns of `runs`. */
void benchseg_opener_finish(benchseg_opener *opener, benchseg_runs *runs);

#endif
