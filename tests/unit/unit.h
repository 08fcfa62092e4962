/* cmocka, with the headers that it expects before it, and two helpers. */
#ifndef BENCHSEG_TESTS_UNIT_H
#define BENCHSEG_TESTS_UNIT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/util/array.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        double got = (actual);                                                                     \
        if (!(fabs(got - (expected)) <= (tolerance))) {                                            \
            fail_msg("%s is %.12g, not %.12g", #actual, got, (double)(expected));                  \
        }                                                                                          \
    } while (0)

#endif
