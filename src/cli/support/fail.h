/* Errors. A failure returns to the nearest benchseg_attempt() with its message, as an exception
 * does, or PHP's own zend_bailout(). Nothing here prints or exits: that is up to whoever made the
 * attempt, which in the end is main().
 *
 * Memory from arena.h needs no care. Guard whatever else a failure must not leave behind, such as
 * a process or an open file. */
#ifndef BENCHSEG_CLI_SUPPORT_FAIL_H
#define BENCHSEG_CLI_SUPPORT_FAIL_H

#include "core/util/text.h"

/* Calls `work`. Returns NULL, or the message of its failure, which lasts until the next one.
 * Attempts may nest. */
const char *benchseg_attempt(void (*work)(void *context), void *context);

/* The message may have several lines, and any bytes in them. */
_Noreturn void benchseg_fail(const char *format, ...) BENCHSEG_PRINTF(1, 2);

/* Until the resource is unguarded, a failure of the current attempt calls `release` with it. That
 * happens before the stack is unwound, latest first. `release` must not fail. */
void benchseg_guard(void (*release)(void *resource), void *resource);
void benchseg_unguard(void *resource);

/* Fails for lack of memory unless `had_memory`. */
static inline void benchseg_need_memory(bool had_memory)
{
    if (!had_memory) {
        benchseg_fail("out of memory");
    }
}

#endif
