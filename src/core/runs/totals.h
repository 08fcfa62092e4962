/* Runs added up by kind and label. */
#ifndef BENCHSEG_CORE_RUNS_TOTALS_H
#define BENCHSEG_CORE_RUNS_TOTALS_H

#include "core/runs/rows.h"
#include "core/runs/run.h"

/* Fills `rows`, sorted, from runs in the order in which they ended. Rows are named "startup",
 * "request LABEL", "segment LABEL" and "shutdown". The whole is all measured time, counted once:
 * a segment is part of its request. Returns false if memory ran out; destroy `rows` either way. */
bool benchseg_totals(benchseg_rows *rows, const benchseg_run *runs, size_t count);

#endif
