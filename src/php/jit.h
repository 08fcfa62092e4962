/* What benchseg has to know of OPcache's JIT, and the one change that it makes to it. */
#ifndef BENCHSEG_PHP_JIT_H
#define BENCHSEG_PHP_JIT_H

#include <stdbool.h>

/* By its settings, which it has from the end of startup. */
bool benchseg_jit_is_on(void);

/* The tracing JIT of PHP 8.2 to 8.5 can lose the variables that a loop has in registers when the
 * engine is interrupted, as it is for each sample. The script then computes wrong results, or never
 * ends. So for the rest of the request, this has the JIT compile without registers. Returns whether
 * that was a change, in which case code that it has compiled before is still at risk. */
bool benchseg_jit_allow_interrupts(void);

#endif
