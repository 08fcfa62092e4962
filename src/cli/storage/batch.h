/* The files that `benchseg report` is given, read and added up.
 *
 * A file that is named must be readable, and fit the others. A folder must hold at least one such
 * file; its other files are skipped, each with a notice. */
#ifndef BENCHSEG_CLI_STORAGE_BATCH_H
#define BENCHSEG_CLI_STORAGE_BATCH_H

#include "cli/judging/comparison.h"
#include "cli/model/log_summary.h"
#include "cli/model/recording.h"
#include "cli/storage/profile/profile_file.h"

typedef enum {
    BENCHSEG_NO_BATCH,
    BENCHSEG_PROFILE_BATCH,
    BENCHSEG_LOG_BATCH,
    BENCHSEG_MEASUREMENT_BATCH, /* results, comparisons and recordings */
} benchseg_batch_kind;

typedef struct {
    benchseg_selection selection;
    const char *metric; /* of run logs, or NULL for wall time */
    /* Where folders hold several kinds of file, this one is taken if it is there, and else the kind
     * that has the most files. */
    benchseg_batch_kind preferred;
} benchseg_batch_options;

/* All but one are NULL. */
typedef struct {
    benchseg_result *result;
    benchseg_comparison *comparison;
    benchseg_recording *recording;
} benchseg_saved_measurement;

/* Files that can be shown together. Only the member for its kind is filled. */
typedef struct {
    benchseg_batch_kind kind;
    benchseg_list names;
    benchseg_loaded_profile *loaded; /* not yet prepared */
    benchseg_log_summary *logs;      /* not yet finished */
    BENCHSEG_VECTOR(benchseg_saved_measurement) measurements;
    bool is_of_scenario; /* the first of those is from a check */
} benchseg_batch;

benchseg_batch benchseg_batch_read(benchseg_list operands, benchseg_batch_options options);

/* What each of its files is, such as "a run log". */
const char *benchseg_batch_description(const benchseg_batch *batch);

#endif
