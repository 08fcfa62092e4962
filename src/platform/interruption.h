/* Where a signal has interrupted a thread. */
#ifndef BENCHSEG_PLATFORM_INTERRUPTION_H
#define BENCHSEG_PLATFORM_INTERRUPTION_H

#include <stdbool.h>

/* Whether the thread was running in the C library or in this module, whose locks and tables may
 * then be half changed. Waiting in a system call does not count. `context` is the third argument
 * of a handler that has no SA_RESTART. Where that cannot be read, the answer is false. */
bool benchseg_interrupted_delicate_code(const void *context);

#endif
