#include "fuzz.h"

#include "cli/reading/log_summary.h"

void fuzz(benchseg_input *input, const char *bytes, size_t length)
{
    benchseg_log_summary summary = {.metric = "wall_ns"};

    (void)bytes, (void)length;
    benchseg_log_summary_add(&summary, input);
    input->document = benchseg_log_summary_finish(&summary);
    fuzz_view(&benchseg_log_view, input->document);
}
