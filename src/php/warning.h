/* Telling the operator that something does not work, without harm to the request. */
#ifndef BENCHSEG_PHP_WARNING_H
#define BENCHSEG_PHP_WARNING_H

#include "core/util/text.h"

/* Writes one line to PHP's error log. It is no PHP error: that would reach the page, or an error
 * handler that turns it into an exception. */
void benchseg_warn(const char *format, ...) BENCHSEG_PRINTF(1, 2);

/* PHP's log serves from MINIT to MSHUTDOWN. At other times warnings go to standard error. */
void benchseg_warn_through_php(bool php_is_up);

#endif
