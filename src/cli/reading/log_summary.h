/* Run logs added up by kind and label: the document "benchseg-log-summary". */
#ifndef BENCHSEG_CLI_READING_LOG_SUMMARY_H
#define BENCHSEG_CLI_READING_LOG_SUMMARY_H

#include "cli/reading/input.h"
#include "cli/views/output.h"
#include "core/util/symbols.h"

typedef struct benchseg_log_group benchseg_log_group;

/* Set `metric` in a zeroed struct, and perhaps `label`. */
typedef struct {
    const char *metric;
    const char *label;     /* only runs with this one count, unless it is NULL */
    benchseg_symbols keys; /* "KIND LABEL", by group */
    benchseg_log_group *groups;
    size_t capacity;
} benchseg_log_summary;

void benchseg_log_summary_destroy(benchseg_log_summary *summary);

/* Returns how many runs it read, of any label. A last line that is not whole gets a notice. Any
 * other fault is left in the input's lines. */
size_t benchseg_log_summary_add(benchseg_log_summary *summary, benchseg_input *input);

void benchseg_log_summary_merge(benchseg_log_summary *sum, const benchseg_log_summary *term);

/* Returns a new document, and destroys the summary. */
json_t *benchseg_log_summary_finish(benchseg_log_summary *summary);

extern const benchseg_view benchseg_log_view;

#endif
