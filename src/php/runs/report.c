#include "php/runs/report.h"

#include <inttypes.h>

#include "format/text/row_table.h"
#include "php/profiling/trace.h"
#include "php/runs/history.h"

benchseg_text benchseg_report(void)
{
    benchseg_rows rows;
    benchseg_text report = {.out_of_memory = !benchseg_history_totals(&rows)};
    benchseg_history_status status = benchseg_history_get_status("");

    benchseg_row_table(&report, &rows);
    if (status.overwritten > 0) {
        benchseg_text_format(&report,
                             "Only the newest %" PRId64 " of %" PRId64
                             " runs are shown; raise benchseg.ring_size to keep more.\n",
                             status.capacity, status.recorded);
    }
    if (benchseg_has_call_hooks) {
        benchseg_text_add(&report, "benchseg.tracing was on, which slows every function call; set "
                                   "it to 0 for truer times.\n");
    }
    benchseg_text_destroy(&status.log_problem);
    benchseg_rows_destroy(&rows);
    return report;
}
