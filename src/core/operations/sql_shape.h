/* The shape of an SQL statement: its text with "?" in place of every value, and without comments.
 * Statements that differ only in their values, or in how many an IN or a VALUES lists, have one
 * shape. Where it is not certain what is a value, the shape ends early, in "...". */
#ifndef BENCHSEG_CORE_OPERATIONS_SQL_SHAPE_H
#define BENCHSEG_CORE_OPERATIONS_SQL_SHAPE_H

#include "core/util/text.h"

/* A longer shape keeps its start and its end, with " ... " between them. */
#define BENCHSEG_MAX_SHAPE_BYTES 1000

typedef enum {
    BENCHSEG_OTHER_SQL, /* of a database that is not known, so the least is taken for a name */
    BENCHSEG_SQLITE,
    BENCHSEG_MYSQL,
    BENCHSEG_POSTGRESQL,
} benchseg_sql_dialect;

/* Appends the shape, which has no control characters. `sql` may hold any bytes. */
void benchseg_sql_shape(benchseg_text *out, const char *sql, size_t length,
                        benchseg_sql_dialect dialect);

#endif
