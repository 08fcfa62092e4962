/* The parts of saved results and comparisons that hold operations, and the calls of --counts. */
#ifndef BENCHSEG_CLI_STORAGE_DETAILS_FILE_H
#define BENCHSEG_CLI_STORAGE_DETAILS_FILE_H

#include "cli/model/comparison.h"
#include "cli/storage/mapping.h"

/* The members of one row. */
void benchseg_map_operation(benchseg_mapping *row, benchseg_operation *operation);

/* These are members of `object`. Only a result of --counts `has_calls`. */
void benchseg_map_details(benchseg_mapping *object, benchseg_request_details *details,
                          bool has_calls);
void benchseg_map_operation_changes(benchseg_mapping *object, benchseg_operation_changes *changes);

#endif
