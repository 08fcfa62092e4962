/* Text that must not reach a report: secrets, and the paths of temporary checkouts. */
#ifndef BENCHSEG_CLI_SUPPORT_SECRETS_H
#define BENCHSEG_CLI_SUPPORT_SECRETS_H

#include "cli/support/strings.h"

/* From now on `secret` is shown as "***", in the ways that a URL or a page would spell it too. A
 * value of under four bytes is no secret, and would be found in any text. */
void benchseg_hide_secret(const char *secret);

/* From now on `text` is shown as `stand_in`. Both have to last. */
void benchseg_show_as(const char *text, const char *stand_in);

/* The same pointer if it has nothing to hide, and else a string in the arena. */
const char *benchseg_without_secrets(const char *text);

#endif
