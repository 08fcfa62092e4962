/* The member "ending" of a saved profile: why a run ended early, and where it stood. */
#ifndef BENCHSEG_PHP_PROFILING_ENDING_H
#define BENCHSEG_PHP_PROFILING_ENDING_H

#include "php.h"

#include "core/profile/ending.h"
#include "core/util/text.h"

typedef struct {
    const char *cause;
    const char *message; /* PHP's, or NULL */
} benchseg_ending;

benchseg_ending benchseg_ending_by_error(const zend_string *message);

/* Appends the member, with the stack that is running. It does not use PHP's heap. */
void benchseg_ending_json(benchseg_text *out, benchseg_ending ending);

#endif
