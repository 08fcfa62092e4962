/* The code that a developer would blame for an operation: the application's own, and not the layer
 * that sent it on. docs/reference/operations.md has the rules. */
#ifndef BENCHSEG_PHP_OPERATIONS_CALLER_H
#define BENCHSEG_PHP_OPERATIONS_CALLER_H

#include "php.h"

/* Tells one string from another without keeping it alive, and is 0 for none. The address alone
 * would not do, as PHP soon gives a freed string's address to another. */
typedef uint64_t benchseg_fingerprint;

benchseg_fingerprint benchseg_fingerprint_of(const zend_string *string);

/* `call` is the built-in's frame, and `sql` the statement's text. Returns a frame of PHP code, or
 * NULL if there is none. */
const zend_execute_data *benchseg_find_caller(const zend_execute_data *call,
                                              benchseg_fingerprint sql);

/* The line that a frame of PHP code has reached. */
uint32_t benchseg_line_of(const zend_execute_data *frame);

#endif
