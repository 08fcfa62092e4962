/* benchseg's data as PHP values. What is absent becomes null. */
#ifndef BENCHSEG_PHP_API_VALUES_H
#define BENCHSEG_PHP_API_VALUES_H

#include "php.h"

#include "core/operations/operations.h"
#include "core/runs/rows.h"
#include "core/runs/run.h"
#include "core/util/text.h"

/* Add one element to an array. An integer too large for this PHP becomes a float. */
void benchseg_add_integer(zval *array, const char *key, int64_t value);
void benchseg_add_real(zval *array, const char *key, double value);

/* Each initialises `result`. */
void benchseg_run_to_array(zval *result, const benchseg_run *run);
void benchseg_operation_to_array(zval *result, benchseg_operation operation);
void benchseg_row_to_array(zval *result, const benchseg_row *row, benchseg_row_cost whole);

/* Destroys the text. Throws instead if it is not whole. */
void benchseg_text_to_string(zval *result, benchseg_text *text);

void benchseg_throw_out_of_memory(void);

#endif
