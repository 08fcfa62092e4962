/* Work whose failure need not end the command, such as reading one file of a folder. */
#ifndef BENCHSEG_CLI_SUPPORT_ATTEMPT_H
#define BENCHSEG_CLI_SUPPORT_ATTEMPT_H

#include "core/util/text.h"

/* Calls `work`, and returns NULL. If it comes to benchseg_fail(), returns that message instead. The
 * work is cut off at that point, so it should keep what it owns in `context`, and change nothing
 * else. Attempts do not nest. */
const char *benchseg_attempt(void (*work)(void *context), void *context);

/* For benchseg_fail(). Returns, with `arguments` unread, only if no attempt is running. */
void benchseg_abandon_attempt(const char *format, va_list arguments) BENCHSEG_PRINTF(1, 0);

#endif
