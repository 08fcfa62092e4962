/* The processes of the real executor, which one scenario can leave to the next. PHP then starts,
 * and compiles the application, once for all of them. Under the counter, that takes longer than all
 * of a scenario's requests. A process that is left ends with the workspace. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_REUSED_PROCESSES_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_REUSED_PROCESSES_H

#include "cli/measure/processes/php_process.h"

typedef struct {
    benchseg_php_process php;
    benchseg_target target;
    const char *trace_folder; /* or NULL if it leaves no profiles */
    benchseg_measured_run startup;
    int64_t earlier_requests; /* that it has served for other scenarios */
} benchseg_side_process;

/* This returns the process that was left for the side, if it differs from a new one for `target`
 * only in its request. Otherwise it ends that one, and returns NULL. */
benchseg_side_process *benchseg_reuse_process(size_t side, const benchseg_target *target,
                                              benchseg_process_orders orders);

/* This leaves the process to a later scenario. It has to lie in the arena. */
void benchseg_leave_process(size_t side, benchseg_side_process *process);

/* This ends all the processes that were left. */
void benchseg_end_left_processes(void);

/* This makes the run of a request look as if its process had started for this scenario. */
void benchseg_hide_earlier_requests(const benchseg_side_process *process,
                                    benchseg_measured_run *request);

#endif
