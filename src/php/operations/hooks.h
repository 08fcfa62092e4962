/* The wrappers that see each call of a client: those of clients.h, and the http:// stream. */
#ifndef BENCHSEG_PHP_OPERATIONS_HOOKS_H
#define BENCHSEG_PHP_OPERATIONS_HOOKS_H

/* Once every extension has started. */
void benchseg_operation_hooks_install(void);

#endif
