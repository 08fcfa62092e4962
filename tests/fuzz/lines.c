/* The readers of profiles that go line by line. KIND says which. */
#include "fuzz.h"

#ifndef KIND
#define KIND BENCHSEG_FOLDED_INPUT
#endif

void fuzz(benchseg_input *input)
{
    input->kind = KIND;
    fuzz_profile(input);
}
