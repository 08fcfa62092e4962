/* Holding a request that has ended against what the user expects of it. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_REQUEST_CHECK_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_REQUEST_CHECK_H

#include "cli/measure/processes/php_state.h"

/* This adds to the run what only the response tells, such as its size. It fails if the status, the
 * exit code or the text is not as expected. */
void benchseg_check_request(const benchseg_php_process *php, benchseg_measured_run *run);

#endif
