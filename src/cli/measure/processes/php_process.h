/* One PHP process, driven turn by turn: see format/command_protocol.h. Between turns it is asleep.
 * Whatever goes wrong in it is a failure, with PHP's own words, which ends the process. */
#ifndef BENCHSEG_CLI_MEASURE_PROCESSES_PHP_PROCESS_H
#define BENCHSEG_CLI_MEASURE_PROCESSES_PHP_PROCESS_H

#include "cli/measure/processes/php_state.h"

/* These two begin a turn. `settings` are further ones for PHP. The process is guarded, and must not
 * move, until it is stopped. */
void benchseg_php_process_start(benchseg_php_process *php, const benchseg_target *target,
                                benchseg_process_orders orders, benchseg_list settings);
void benchseg_php_process_order(benchseg_php_process *php, benchseg_order order);

/* Waits for the end of the turn, and puts its runs into an empty `turn`, as an executor does. If
 * the worker pauses, the turn has only segments. */
void benchseg_php_process_receive(benchseg_php_process *php, benchseg_runs *turn);

/* Starts it for one request, and has it serve that. Returns the runs of the request. */
benchseg_runs benchseg_php_process_serve_once(benchseg_php_process *php,
                                              const benchseg_target *target,
                                              double timeout_seconds);

/* The first leaves a process that is reused asleep, and no longer guarded. The second wakes it for
 * the request of another target, as if it had just started and its startup had been received. If it
 * cannot serve that, it is stopped, and the result is false. */
void benchseg_php_process_set_aside(benchseg_php_process *php);
bool benchseg_php_process_take_up(benchseg_php_process *php, const benchseg_target *target,
                                  benchseg_process_orders orders);

/* Ends the process, if it has not ended. */
void benchseg_php_process_stop(benchseg_php_process *php);

#endif
