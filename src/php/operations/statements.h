/* What is remembered about a request's prepared statements, and about other objects of clients. */
#ifndef BENCHSEG_PHP_OPERATIONS_STATEMENTS_H
#define BENCHSEG_PHP_OPERATIONS_STATEMENTS_H

#include "php.h"

#include "core/operations/operations.h"
#include "php/operations/caller.h"

/* The journal has a table for the request, one for the segment and one for a recording. */
#define BENCHSEG_TABLES 3

typedef struct {
    uint32_t table; /* as the journal numbers them */
    benchseg_symbol row;
} benchseg_table_place;

/* An origin says where a query was entered. A zeroed one stands for no query. */
typedef struct {
    benchseg_table_place in_table[BENCHSEG_TABLES];
} benchseg_origin;

/* These are the values that are bound to a statement: see bindings.h. */
typedef struct {
    HashTable *by_parameter; /* owned, or NULL */
    uint32_t changes;
    bool has_names, has_positions;
    bool are_unknown;
} benchseg_bindings;

typedef struct {
    benchseg_fingerprint sql;
    const zend_object *object; /* only compared, and never followed; NULL for one that has a name */
    const zend_class_entry *class;
    benchseg_digest digest; /* of the SQL alone */
    benchseg_bindings bindings;
    benchseg_origin origin; /* of the rows that the object gives */
    bool is_buffered;       /* those were counted all at once */
    char shape[];
} benchseg_statement;

/* A zeroed struct is empty. */
typedef struct {
    HashTable *by_handle_or_name;
    uint32_t sweep_at; /* this many */
} benchseg_statements;

void benchseg_statements_destroy(benchseg_statements *statements);

/* `handle` is a statement's object or its name. Any other value stands for none, and gives NULL.
 * The entry lasts until the next one is kept or forgotten. */
benchseg_statement *benchseg_statements_keep(benchseg_statements *statements, const zval *handle,
                                             benchseg_fingerprint sql, const char *shape);
benchseg_statement *benchseg_statements_find(const benchseg_statements *statements,
                                             const zval *handle);
void benchseg_statements_forget(benchseg_statements *statements, const zval *object);

#endif
