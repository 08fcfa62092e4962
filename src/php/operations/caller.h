/* The code that a developer would blame for an operation: the application's own, and not the layer
 * that sent it on. docs/reference/operations.md has the rules. */
#ifndef BENCHSEG_PHP_OPERATIONS_CALLER_H
#define BENCHSEG_PHP_OPERATIONS_CALLER_H

#include "php/operations/fingerprint.h"

/* `call` is the built-in's frame, and `sql` the statement's text. The search stops before the frame
 * `beyond`, which may be NULL. Returns a frame of PHP code, or NULL if there is none. */
const zend_execute_data *benchseg_find_caller(const zend_execute_data *call,
                                              benchseg_fingerprint sql,
                                              const zend_execute_data *beyond);

/* The line that a frame of PHP code has reached. */
uint32_t benchseg_line_of(const zend_execute_data *frame);

#endif
