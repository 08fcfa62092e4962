/* Recording a request that is ended from outside: by PHP-FPM, which sends SIGTERM when
 * request_terminate_timeout has passed, or by the command, for Ctrl-C or --duration. Both have one
 * PHP thread in a process.
 *
 * The signal only interrupts the engine, which then records the request, runs no more of it, and
 * lets the process die. A built-in that does not return gets a moment, after which the same is done
 * in a signal handler. That is not always safe, but the process is lost either way. */
#ifndef BENCHSEG_PHP_WORKERS_TERMINATION_H
#define BENCHSEG_PHP_WORKERS_TERMINATION_H

#include <stdbool.h>

extern bool benchseg_can_be_terminated; /* fixed at startup */

/* `was_killed` is by PHP-FPM. `can_run_code` says that the engine is between two instructions. */
typedef void benchseg_last_act(bool was_killed, bool can_run_code);

/* At MINIT and MSHUTDOWN. */
void benchseg_termination_startup(benchseg_last_act *record);
void benchseg_termination_shutdown(void);

/* If it can be terminated: at RINIT, and once the request has been cut. */
void benchseg_termination_begin_request(void);
void benchseg_termination_end_request(void);

/* As if the command had sent its signal. */
void benchseg_termination_ask_to_stop(void);

#endif
