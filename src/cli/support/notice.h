/* Messages for the user, on standard error. */
#ifndef BENCHSEG_CLI_SUPPORT_NOTICE_H
#define BENCHSEG_CLI_SUPPORT_NOTICE_H

#include "core/util/text.h"

/* It may have several lines, and any bytes in them. */
void benchseg_notice(const char *format, ...) BENCHSEG_PRINTF(1, 2);

#endif
