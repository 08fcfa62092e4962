/* Run logs added up by kind and label, in one metric. */
#ifndef BENCHSEG_CLI_MODEL_LOG_SUMMARY_H
#define BENCHSEG_CLI_MODEL_LOG_SUMMARY_H

#include "cli/support/arena.h"
#include "core/util/symbols.h"

enum {
    BENCHSEG_LOG_TOTAL, /* the first of a row's figures */
    BENCHSEG_LOG_FIGURE_COUNT = 7,
};

extern const char *const benchseg_log_figure_names[BENCHSEG_LOG_FIGURE_COUNT];

typedef struct {
    benchseg_bytes name; /* "KIND LABEL" */
    size_t runs, failed;
    double figures[BENCHSEG_LOG_FIGURE_COUNT]; /* NAN if no run has the metric */
} benchseg_log_row;

typedef struct benchseg_log_group benchseg_log_group;

typedef struct {
    const char *metric;
    const char *label; /* only runs with this one count, unless it is NULL */
    benchseg_symbols names;
    benchseg_log_group *groups; /* by name */
    size_t capacity;

    /* Once it is finished. */
    size_t runs;
    BENCHSEG_VECTOR(benchseg_log_row) rows; /* largest total first */
} benchseg_log_summary;

/* An empty one in the arena. */
benchseg_log_summary *benchseg_log_summary_new(const char *metric, const char *label);

/* A NUL follows the label. `value` is NAN for a run that lacks the metric. */
void benchseg_log_summary_add(benchseg_log_summary *summary, const char *kind, benchseg_bytes label,
                              double value, bool has_failed);
void benchseg_log_summary_merge(benchseg_log_summary *sum, const benchseg_log_summary *term);

/* Works out the rows. Fails if no run has the label, or none the metric. */
void benchseg_log_summary_finish(benchseg_log_summary *summary);

#endif
