/* The run log: one JSON object a line. docs/reference/formats.md describes it. */
#ifndef BENCHSEG_FORMAT_RUN_LOG_H
#define BENCHSEG_FORMAT_RUN_LOG_H

#include "core/operations/operations.h"
#include "core/runs/run.h"
#include "core/util/text.h"

#define BENCHSEG_RUN_LOG_VERSION 1

/* Appends a run's line, with its newline. */
void benchseg_run_log_line(benchseg_text *out, const benchseg_run *run,
                           const benchseg_event_list *events);

/* The same for a row of operations, which only the command is sent. */
void benchseg_operation_line(benchseg_text *out, const benchseg_operation *operation);

#endif
