/* The files that `benchseg report` is given, read and added up.
 *
 * A file that is named must be readable, and fit the others. A folder must hold at least one such
 * file; its other files are skipped, each with a notice. Any failure ends the command. */
#ifndef BENCHSEG_CLI_READING_BATCH_H
#define BENCHSEG_CLI_READING_BATCH_H

#include "cli/reading/loaded_profile.h"
#include "cli/reading/log_summary.h"

typedef enum {
    BENCHSEG_NO_BATCH,
    BENCHSEG_PROFILE_BATCH,
    BENCHSEG_LOG_BATCH,
    BENCHSEG_MEASUREMENT_BATCH, /* results and comparisons */
} benchseg_batch_kind;

/* Files that can be shown together. Only the member for its kind is filled. */
typedef struct {
    benchseg_batch_kind kind;
    benchseg_list names;
    benchseg_loaded_profile loaded; /* not yet prepared */
    benchseg_log_summary logs;
    json_t *measurements; /* an array, in the order of `names` */
} benchseg_batch;

/* Where folders hold several kinds of file, this takes the `preferred` kind, if it is given and
 * there, and else the kind that has the most files. */
benchseg_batch benchseg_batch_read(benchseg_list operands, const benchseg_options *options,
                                   benchseg_batch_kind preferred);
void benchseg_batch_destroy(benchseg_batch *batch);

/* What each of its files is, such as "a run log". */
const char *benchseg_batch_description(const benchseg_batch *batch);

#endif
