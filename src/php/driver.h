/* The extension's end of format/driver_protocol.h. Without a driver, all of this does nothing. */
#ifndef BENCHSEG_PHP_DRIVER_H
#define BENCHSEG_PHP_DRIVER_H

#include "core/run.h"

/* A negative `socket` means no driver. */
void benchseg_driver_startup(int socket);

/* Keep a run, or the first fatal error, until the turn ends: sending now would disturb the request.
 */
void benchseg_driver_keep(const benchseg_run *run);
void benchseg_driver_keep_error(const char *message, const char *file, uint32_t line);

/* Sends what was kept and waits for the next turn. Returns whether Callgrind is to count that one.
 * Ends the process if the driver is gone. */
bool benchseg_driver_wait(void);

/* Sends what was kept, for the last time. */
void benchseg_driver_finish(void);

/* The child of a fork leaves the driver to its parent. */
void benchseg_driver_after_fork(void);

/* At the end of such a child's request, which php-cgi -T would follow with all the rest. */
void benchseg_driver_end_child(int exit_code);

#endif
