/* The readers of profiles that are not JSON. KIND says which. */
#include "fuzz.h"

#ifndef KIND
#define KIND BENCHSEG_FOLDED_INPUT
#endif

void fuzz(benchseg_input *input)
{
    if (!input->document) {
        input->kind = KIND;
        fuzz_profile(input);
    }
}
