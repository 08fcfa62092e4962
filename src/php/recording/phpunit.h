/* What benchseg knows of the objects of PHPUnit 9 to 12, on which Pest and ParaTest are built. */
#ifndef BENCHSEG_PHP_RECORDING_PHPUNIT_H
#define BENCHSEG_PHP_RECORDING_PHPUNIT_H

#include "php.h"

#include "core/util/text.h"
#include "format/recording_protocol.h"

#define BENCHSEG_TEST_CASE "PHPUnit\\Framework\\TestCase"
#define BENCHSEG_TEST_SUITE "PHPUnit\\Framework\\TestSuite"

/* This replaces `name` with that of a TestCase, such as "PostTest::testSave with data set #0". */
void benchseg_name_test(benchseg_text *name, const zval *test);

/* This gives a hash of how much data a test is given. Only numbers go into it by their values. */
uint32_t benchseg_size_of_data_set(const zval *test);

/* This tells how a test has ended by what it has thrown, which may be NULL. */
benchseg_test_status benchseg_status_after(const zend_object *exception);

/* This takes the tests that are not chosen out of a TestSuite that is about to run, and gives the
 * others an order that does not depend on chance. A test that depends on others keeps its class. */
void benchseg_keep_chosen_tests(const zval *suite);

#endif
