/* Telling the user why a turn of a PHP process failed, and what PHP printed in it. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_TURN_FAILURE_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_TURN_FAILURE_H

#include "cli/measure/processes/php_state.h"
#include "cli/measure/processes/response.h"

/* This opens what the turn has printed. The caller closes it. */
benchseg_response benchseg_response_of(const benchseg_php_process *php);

/* This saves that for --save-output. It returns a further line for a message, or "". */
const char *benchseg_save_output(const benchseg_php_process *php);

/* These name the turn, and go on with `what`. The second adds an excerpt of the output. */
_Noreturn void benchseg_fail_turn(const benchseg_php_process *php, const char *what);
_Noreturn void benchseg_fail_turn_with_output(const benchseg_php_process *php, const char *what);

/* These say that the turn took too long, that the process ended in it, or that it had a fatal
 * error. */
_Noreturn void benchseg_fail_for_time(const benchseg_php_process *php);
_Noreturn void benchseg_fail_for_ending(benchseg_php_process *php);
_Noreturn void benchseg_fail_for_error(const benchseg_php_process *php, const char *error);

/* This fails if the script has read a standard input that cannot be repeated. */
void benchseg_check_input(const benchseg_php_process *php);

#endif
