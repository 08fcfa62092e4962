#include "fuzz.h"

#include "cli/storage/log_file.h"
#include "cli/views/log_view.h"

void fuzz(benchseg_input *input)
{
    benchseg_log_summary *summary = benchseg_log_summary_new("wall_ns", NULL);

    benchseg_log_read(summary, input);
    benchseg_log_summary_finish(summary);
    fuzz_view(&benchseg_log_view, summary);
}
