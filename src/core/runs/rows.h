/* Named costs, each a share of one whole: what the totals of runs and the functions of a profile
 * have in common. A zeroed struct has no rows. Any figure may be BENCHSEG_ABSENT. */
#ifndef BENCHSEG_CORE_RUNS_ROWS_H
#define BENCHSEG_CORE_RUNS_ROWS_H

#include "core/util/absent.h"
#include "core/util/symbols.h"

typedef struct {
    int64_t wall_ns;
    int64_t cpu_ns;
    int64_t memory_bytes;
} benchseg_row_cost;

typedef struct {
    benchseg_name name; /* borrowed */
    int64_t calls;
    benchseg_row_cost total;
    int64_t min_wall_ns; /* of one call */
    int64_t max_wall_ns;
} benchseg_row;

typedef struct {
    benchseg_symbols symbols;
    benchseg_row *rows; /* owned */
    size_t count;
    size_t capacity;
    benchseg_row_cost whole; /* what 100% stands for */
} benchseg_rows;

#define BENCHSEG_NO_ROW_COST                                                                       \
    ((benchseg_row_cost){BENCHSEG_ABSENT, BENCHSEG_ABSENT, BENCHSEG_ABSENT})

void benchseg_rows_destroy(benchseg_rows *rows);

/* The row with this name; a new one has no calls, and every other figure absent. Valid until the
 * next call, and only before sorting. NULL if memory ran out. */
benchseg_row *benchseg_rows_get(benchseg_rows *rows, const char *name, size_t length);

/* Largest total wall time first; ties go by name. */
void benchseg_rows_sort(benchseg_rows *rows);

/* Adds the figures that are present. A sum is absent until it has one term. */
void benchseg_row_cost_add(benchseg_row_cost *sum, benchseg_row_cost term);

/* NAN if either is absent or the whole is 0. */
double benchseg_percent(int64_t part, int64_t whole);

#endif
