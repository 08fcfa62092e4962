/* Makes each request of a process that the command drives start as the first one did. PHP puts back
 * most of what a script changes, but not its folder or its standard streams. */
#ifndef BENCHSEG_PHP_RUNS_REPEATS_H
#define BENCHSEG_PHP_RUNS_REPEATS_H

#include <stdbool.h>
#include <stddef.h>

void benchseg_repeats_startup(void);

/* While the request's constants still exist. Does nothing before benchseg_repeats_startup(). */
void benchseg_repeats_request_ending(bool is_counted);

/* This makes the changes of the order BENCHSEG_CHANGE_REQUEST. It returns false instead if OPcache
 * may hold an outdated script. */
bool benchseg_repeats_change_request(const char *changes, size_t length);

void benchseg_repeats_restore(void);

#endif
