/* Freeing benchseg's own memory when PHP jumps out of a function. */
#ifndef BENCHSEG_PHP_CLEANUP_H
#define BENCHSEG_PHP_CLEANUP_H

#include "php.h"

/* Building a PHP value may exhaust memory_limit, and the engine then leaves by longjmp(). It frees
 * its own heap afterwards, but not the C heap, which a long-lived worker would slowly lose. This
 * runs `work`, and then `cleanup` however `work` ended. */
#define BENCHSEG_ENSURE(work, cleanup)                                                             \
    do {                                                                                           \
        volatile bool bailed_out = true;                                                           \
        zend_try                                                                                   \
        {                                                                                          \
            work;                                                                                  \
            bailed_out = false;                                                                    \
        }                                                                                          \
        zend_end_try();                                                                            \
        cleanup;                                                                                   \
        if (bailed_out) {                                                                          \
            zend_bailout();                                                                        \
        }                                                                                          \
    } while (0)

#endif
