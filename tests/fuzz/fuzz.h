/* What the libFuzzer targets share. Each reads its input, and puts what it accepts through every
 * view. They are linked without src/cli/support/fail.c, so that giving up ends one input only. */
#ifndef BENCHSEG_TESTS_FUZZ_H
#define BENCHSEG_TESTS_FUZZ_H

#include "cli/reading/input.h"
#include "cli/views/output.h"

/* Each target has this. */
void fuzz(benchseg_input *input, const char *bytes, size_t length);

void fuzz_view(const benchseg_view *view, const void *subject);
void fuzz_profile(benchseg_input *input);

#endif
