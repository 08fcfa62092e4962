/* Xdebug works at each call, and that work cannot be told from the script's own. */
#ifndef BENCHSEG_PHP_XDEBUG_H
#define BENCHSEG_PHP_XDEBUG_H

/* Says so if it is on, once in a process. For when a profile or a count of allocations starts. */
void benchseg_warn_of_xdebug(void);

/* Under the command, which turns Xdebug off or else warns by itself. */
void benchseg_never_warn_of_xdebug(void);

#endif
