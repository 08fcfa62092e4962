/* Makes each request of a process that the command drives start as the first one did. PHP puts back
 * most of what a script changes, but not its folder or its standard streams. */
#ifndef BENCHSEG_PHP_RUNS_REPEATS_H
#define BENCHSEG_PHP_RUNS_REPEATS_H

void benchseg_repeats_startup(void);

/* While the request's constants still exist. Does nothing before benchseg_repeats_startup(). */
void benchseg_repeats_request_ending(void);

void benchseg_repeats_restore(void);

#endif
