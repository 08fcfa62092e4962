/* A request's operations as the command keeps them, and how they differ between two requests. */
#ifndef BENCHSEG_CLI_MODEL_OPERATION_LIST_H
#define BENCHSEG_CLI_MODEL_OPERATION_LIST_H

#include "cli/support/arena.h"
#include "core/operations/operations.h"

typedef BENCHSEG_VECTOR(benchseg_operation) benchseg_operation_list;

/* All operations of one shape, from wherever they come. */
typedef struct {
    benchseg_operation blamed; /* the row that explains most of the change; its cost is not kept */
    int64_t calls[2];
} benchseg_operation_change;

typedef BENCHSEG_VECTOR(benchseg_operation_change) benchseg_operation_changes;

/* The most time first. */
void benchseg_operation_list_sort(benchseg_operation_list list);

/* The shapes whose number of calls differs, largest change first. */
benchseg_operation_changes benchseg_compare_operations(benchseg_operation_list a,
                                                       benchseg_operation_list b);

#endif
