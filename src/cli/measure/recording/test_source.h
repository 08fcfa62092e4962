/* Tells whether a test has been edited, by the text of its code. */
#ifndef BENCHSEG_CLI_MEASURE_RECORDING_TEST_SOURCE_H
#define BENCHSEG_CLI_MEASURE_RECORDING_TEST_SOURCE_H

#include "cli/support/json/value.h"

/* This hashes the test's data set, and the functions in its own file that it ran, such as its body
 * and setUp(). Neither their place in the file nor their spacing counts. */
const char *benchseg_fingerprint_of_test(const benchseg_json *record);

#endif
