/* A request's operations as the command keeps them, and how they differ between two requests. */
#ifndef BENCHSEG_CLI_MODEL_OPERATION_LIST_H
#define BENCHSEG_CLI_MODEL_OPERATION_LIST_H

#include "cli/profiles/shown_names.h"
#include "core/operations/operations.h"
#include "format/command_protocol.h"

typedef BENCHSEG_VECTOR(benchseg_operation) benchseg_operation_list;

/* What an inspected request has told: see format/command_protocol.h. */
typedef struct {
    benchseg_observation_kind kind;
    const char *text, *detail;
    const char *caller, *file; /* both NULL if there is none */
    uint32_t line;
} benchseg_observation;

typedef BENCHSEG_VECTOR(benchseg_observation) benchseg_observation_list;

/* All operations of one shape, from wherever they come. */
typedef struct {
    benchseg_operation blamed; /* the row that explains most of the change; its cost is not kept */
    int64_t calls[2];
} benchseg_operation_change;

typedef BENCHSEG_VECTOR(benchseg_operation_change) benchseg_operation_changes;

/* This gives the code that sends an operation, as it is shown. Its name may be NULL. */
static inline benchseg_place benchseg_sender_of(const benchseg_operation *operation,
                                                const benchseg_sources *sources)
{
    return benchseg_shown_caller(
        sources, (benchseg_place){operation->caller, operation->file, operation->line});
}

/* Splits the `scans` of an operation, which may be NULL. */
benchseg_list benchseg_tables_in(const char *scans);

/* This finds a word such as " FROM " in a query's shape, outside its subqueries; or gives NULL. */
const char *benchseg_outer_clause(const char *sql, const char *word);

/* The tables that the shape of a query names, without quotes or a schema. */
benchseg_list benchseg_tables_named_in(const char *sql);

/* This adds the cost of one row to that of another. */
void benchseg_add_operation_cost(benchseg_operation_cost *sum, benchseg_operation_cost term);

/* This adds up the rows of each shape, in an order for the next function. A sum has the place of
 * its busiest row. */
benchseg_operation_list benchseg_shapes_of(benchseg_operation_list rows);

/* This finds one of those, or gives NULL. */
const benchseg_operation *benchseg_shape_among(benchseg_operation_list shapes,
                                               benchseg_operation_kind kind, const char *text);

/* The most time first. */
void benchseg_operation_list_sort(benchseg_operation_list list);

/* The shapes whose number of calls differs, largest change first. */
benchseg_operation_changes benchseg_compare_operations(benchseg_operation_list a,
                                                       benchseg_operation_list b);

#endif
