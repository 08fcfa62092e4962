/* The operations of one run: what it waits for, such as SQL queries and HTTP calls. Those with the
 * same shape, from the same line of code, share a row. */
#ifndef BENCHSEG_CORE_OPERATIONS_OPERATIONS_H
#define BENCHSEG_CORE_OPERATIONS_OPERATIONS_H

#include "core/runs/run.h"
#include "core/util/symbols.h"
#include "core/util/text.h"

/* Past this many rows, each new operation goes into one for its kind, named "(truncated)". */
#define BENCHSEG_MAX_OPERATION_ROWS 1000
#define BENCHSEG_MAX_AWAITED_ROWS 16

/* A table remembers this many different queries, and then starts afresh. */
#define BENCHSEG_MAX_DIGESTS 65536

/* A digest is a keyed hash of a query's SQL and values, or 0 if those are not known. It must never
 * leave the process. */
typedef uint64_t benchseg_digest;

typedef enum {
    BENCHSEG_SQL,
    BENCHSEG_HTTP,
    BENCHSEG_CACHE,
    BENCHSEG_SLEEP,
    BENCHSEG_PROCESS,
    BENCHSEG_SOCKET,
    BENCHSEG_OPERATION_KINDS
} benchseg_operation_kind;

extern const char *const benchseg_operation_kind_names[BENCHSEG_OPERATION_KINDS];

/* The metrics of a run that have a kind's totals. */
typedef struct {
    benchseg_metric calls, wall_ns;
} benchseg_operation_metric_pair;

extern const benchseg_operation_metric_pair benchseg_operation_metrics[BENCHSEG_OPERATION_KINDS];

typedef struct {
    int64_t calls;
    int64_t wall_ns;
    /* These two are absent in a row that is not of SQL, or that an earlier release saved. */
    int64_t rows;       /* that the calls returned */
    int64_t duplicates; /* calls that had the very same values as an earlier one of the run */
    bool is_concurrent; /* the calls were only started, and could run beside each other */
    /* A test may call the application many times. This is the most calls in one such stretch; or 0
     * for a run that has no stretches. */
    int64_t most_at_once;
    int64_t earlier_calls; /* in the stretches that have ended; not saved */
} benchseg_operation_cost;

/* These are the calls that the application makes in one go, and so may make in a loop. */
static inline int64_t benchseg_calls_at_once(benchseg_operation_cost cost)
{
    return cost.most_at_once > 0 ? cost.most_at_once : cost.calls;
}

/* The strings are borrowed. */
typedef struct {
    benchseg_operation_kind kind;
    const char *text;          /* its shape, which holds no value */
    const char *caller, *file; /* both NULL if they are not known */
    uint32_t line;
    benchseg_operation_cost cost;
    /* The tables that it reads whole, with a newline after each. Only the command asks a database
     * for them; otherwise, or if that did not say, this is NULL. */
    const char *scans;
} benchseg_operation;

/* A client may spend time on an operation before and after the call that sends it. */
typedef struct {
    benchseg_operation_cost total;
    int64_t unclaimed_ns; /* for the next operation */
    struct {
        uint32_t row;
        int64_t calls;
    } awaited[BENCHSEG_MAX_AWAITED_ROWS];
    size_t awaited_count;
    bool is_gathering; /* operations are being started, and nobody has waited for them yet */
} benchseg_operation_account;

/* A zeroed struct is empty. If memory runs out, the totals stay right and rows are missing. */
typedef struct {
    benchseg_operation_account accounts[BENCHSEG_OPERATION_KINDS];
    benchseg_symbols keys;          /* of the rows, in the order of their first use */
    benchseg_operation_cost *costs; /* by row */
    size_t capacity;
    benchseg_text key; /* room to build one in */
    benchseg_symbols digests;
} benchseg_operations;

void benchseg_operations_destroy(benchseg_operations *operations);

/* `is_concurrent` says that it was only started, and may run beside others. This returns its row,
 * or BENCHSEG_NO_SYMBOL, which the next two functions also take. */
benchseg_symbol benchseg_operations_add(benchseg_operations *operations,
                                        const benchseg_operation *operation, bool is_concurrent);

/* This counts a duplicate in a row if the table has seen the digest before. */
void benchseg_operations_note_digest(benchseg_operations *operations, benchseg_symbol row,
                                     benchseg_digest digest);

/* This adds rows that a query returned, and the time that fetching them took. */
void benchseg_operations_fetch(benchseg_operations *operations, benchseg_symbol row, int64_t rows,
                               int64_t wall_ns);

/* Time that belongs to the next operation of a kind, such as that of preparing a statement. */
void benchseg_operations_prepare(benchseg_operations *operations, benchseg_operation_kind kind,
                                 int64_t wall_ns);

/* Time that belongs to the last one, or in equal parts to those that were started together. */
void benchseg_operations_wait(benchseg_operations *operations, benchseg_operation_kind kind,
                              int64_t wall_ns);

/* This ends a stretch: see `most_at_once`. */
void benchseg_operations_end_stretch(benchseg_operations *operations);

/* This gives a run the metrics of all kinds of operations. */
void benchseg_operations_total(const benchseg_operations *operations, benchseg_run *run);

static inline size_t benchseg_operations_rows(const benchseg_operations *operations)
{
    return operations->keys.count;
}

/* Its strings last until the table is destroyed. */
benchseg_operation benchseg_operations_row(const benchseg_operations *operations, size_t row);

/* In a profile, an operation is a frame named like "sql: SELECT ?". This replaces `name`. */
void benchseg_name_operation(benchseg_text *name, benchseg_operation_kind kind, const char *text);

/* BENCHSEG_OPERATION_KINDS for the name of any other frame. */
benchseg_operation_kind benchseg_operation_kind_of(const char *name);

#endif
