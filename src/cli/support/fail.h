/* Giving up. Handlers registered with atexit() then remove what the command has started. */
#ifndef BENCHSEG_CLI_SUPPORT_FAIL_H
#define BENCHSEG_CLI_SUPPORT_FAIL_H

#include "core/util/text.h"

enum {
    BENCHSEG_EXIT_FINE = 0,
    BENCHSEG_EXIT_WORSE = 1,
    BENCHSEG_EXIT_FAILED = 2,
};

/* Print a message to standard error. It may have several lines, and any bytes in them. */
void benchseg_notice(const char *format, ...) BENCHSEG_PRINTF(1, 2);
_Noreturn void benchseg_fail(const char *format, ...) BENCHSEG_PRINTF(1, 2);

/* Fails for lack of memory unless `had_memory`. */
static inline void benchseg_need_memory(bool had_memory)
{
    if (!had_memory) {
        benchseg_fail("out of memory");
    }
}

#endif
