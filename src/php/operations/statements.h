/* The shapes of a request's prepared statements, for when they are executed. */
#ifndef BENCHSEG_PHP_OPERATIONS_STATEMENTS_H
#define BENCHSEG_PHP_OPERATIONS_STATEMENTS_H

#include "php.h"

typedef struct {
    const void *sql; /* the address that its text had, which is only compared and never followed */
    const zend_object *object; /* the same; NULL for one that has a name */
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
void benchseg_statements_keep(benchseg_statements *statements, const zval *handle, const void *sql,
                              const char *shape);
const benchseg_statement *benchseg_statements_find(const benchseg_statements *statements,
                                                   const zval *handle);

#endif
