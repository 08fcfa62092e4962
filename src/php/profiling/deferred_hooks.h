/* The engine asks once for each function in a request whether to observe it, and an observed call
 * is slow even if its handlers do nothing. So while no trace runs, the answer is no, and the
 * function is noted here, to be given its handlers if a trace starts later in the request. */
#ifndef BENCHSEG_PHP_PROFILING_DEFERRED_HOOKS_H
#define BENCHSEG_PHP_PROFILING_DEFERRED_HOOKS_H

#include "php.h"

#include "zend_observer.h"

/* A zeroed struct is empty. It holds no function, as those may be freed at any time, but only
 * run-time caches that last until the end of the request. */
typedef struct {
    struct benchseg_deferred_function *functions;
    size_t count, capacity;
} benchseg_deferred_hooks;

/* Returns false if the function has to get its handlers now or never. */
bool benchseg_hooks_defer(benchseg_deferred_hooks *hooks, const zend_function *function);

/* Each leaves it empty. Calls that have begun already are not observed, nor are their ends.
 * `handlers_for` may read only a function's type, and whether it is a generator. */
void benchseg_hooks_install(benchseg_deferred_hooks *hooks,
                            zend_observer_fcall_handlers (*handlers_for)(const zend_function *));
void benchseg_hooks_forget(benchseg_deferred_hooks *hooks);

void benchseg_hooks_destroy(benchseg_deferred_hooks *hooks);

#endif
