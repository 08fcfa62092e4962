/* Histograms of every request and segment so far, by label and status class, in a block of memory
 * that holds no pointer, so that processes can share it. Nobody ever waits: each count is one
 * atomic addition, and a label is written in a place of its own before it is published.
 *
 * Labels from URLs, the names that scripts gave to requests, and segments each have their own room,
 * so that none crowds out another. What finds no room is counted as "other". */
#ifndef BENCHSEG_CORE_RUNS_HISTOGRAMS_H
#define BENCHSEG_CORE_RUNS_HISTOGRAMS_H

#include "core/runs/run.h"

#define BENCHSEG_MAX_BUCKETS 19 /* the last has no bound */
#define BENCHSEG_OTHER_LABEL "other"

enum {
    BENCHSEG_HISTOGRAM_COUNT = 3,
    BENCHSEG_STATUS_CLASSES = 6, /* 0 for no HTTP status, then 1xx to 5xx */
};

typedef struct {
    benchseg_metric metric;
    const int64_t *bounds; /* of the buckets, inclusive and rising; the last is INT64_MAX */
} benchseg_histogram_spec;

extern const benchseg_histogram_spec benchseg_histogram_specs[BENCHSEG_HISTOGRAM_COUNT];

typedef struct {
    uint64_t buckets[BENCHSEG_MAX_BUCKETS]; /* each run is in one */
    uint64_t sum;
} benchseg_histogram;

/* What has been counted for one label and status class. */
typedef struct {
    uint64_t failed;
    uint64_t totals[BENCHSEG_OPTIONAL_METRICS];
    benchseg_histogram histograms[BENCHSEG_HISTOGRAM_COUNT];
} benchseg_histograms_counts;

typedef struct benchseg_histograms benchseg_histograms;

size_t benchseg_histograms_bytes(size_t max_labels);

/* Sets up a histograms in that many zeroed bytes, which stay the caller's. It has room for
 * `max_labels` of each of the three kinds. */
benchseg_histograms *benchseg_histograms_init(void *memory, size_t max_labels);

/* Counts a request or a segment. */
void benchseg_histograms_add(benchseg_histograms *histograms, const benchseg_run *run,
                             bool is_named);

/* Whether any run so far had an optional metric. */
bool benchseg_histograms_have(const benchseg_histograms *histograms, benchseg_metric metric);

/* Labels are numbered below this. */
size_t benchseg_histograms_size(const benchseg_histograms *histograms);

/* The label with this number, or NULL if there is none or it is of another kind of run. */
const benchseg_label *benchseg_histograms_label(const benchseg_histograms *histograms,
                                                size_t number, benchseg_kind kind);

/* Adds a label's counts to `sums`, which has an item for each status class. */
void benchseg_histograms_read(const benchseg_histograms *histograms, size_t number,
                              benchseg_histograms_counts *sums);

#endif
