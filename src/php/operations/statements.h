/* The shapes of a request's prepared statements, for when they are executed. */
#ifndef BENCHSEG_PHP_OPERATIONS_STATEMENTS_H
#define BENCHSEG_PHP_OPERATIONS_STATEMENTS_H

#include "php.h"

#include "php/operations/caller.h"

typedef struct {
    benchseg_fingerprint sql;
    const zend_object *object; /* only compared, and never followed; NULL for one that has a name */
    const zend_class_entry *class;
    char shape[];
} benchseg_statement;

/* A zeroed struct is empty. */
typedef struct {
    HashTable *by_handle_or_name;
    uint32_t sweep_at; /* this many */
} benchseg_statements;

void benchseg_statements_destroy(benchseg_statements *statements);

/* `handle` is a statement's object or its name. Any other value stands for none. */
void benchseg_statements_keep(benchseg_statements *statements, const zval *handle,
                              benchseg_fingerprint sql, const char *shape);
const benchseg_statement *benchseg_statements_find(const benchseg_statements *statements,
                                                   const zval *handle);
void benchseg_statements_forget(benchseg_statements *statements, const zval *object);

#endif
