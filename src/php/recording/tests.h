/* Runs the meter only while a test has the application at work. That is from each call that its
 * body makes of the application's code, or of the kernel if it makes any request. */
#ifndef BENCHSEG_PHP_RECORDING_TESTS_H
#define BENCHSEG_PHP_RECORDING_TESTS_H

#include "php.h"

/* At MINIT and MSHUTDOWN. */
void benchseg_tests_startup(void);
void benchseg_tests_shutdown(void);

/* At the end of a request. It returns whether that has run any test. */
bool benchseg_tests_end_request(void);

/* The rest are handlers for observed calls. */
void benchseg_after_suite(zend_execute_data *call, zval *result);

/* These go around all of a test, with its set-up. */
void benchseg_on_test(zend_execute_data *call);
void benchseg_after_test(zend_execute_data *call, zval *result);

/* These go around its body. */
void benchseg_on_test_body(zend_execute_data *call);
void benchseg_after_test_body(zend_execute_data *call, zval *result);

void benchseg_on_test_code(zend_execute_data *call);

/* Each of these four needs the last. */
void benchseg_on_application_code(zend_execute_data *call);
void benchseg_on_fixture(zend_execute_data *call);
void benchseg_on_kernel(zend_execute_data *call);
void benchseg_on_rest_of_request(zend_execute_data *call); /* after the kernel has answered */
void benchseg_after_entry(zend_execute_data *call, zval *result);

#endif
