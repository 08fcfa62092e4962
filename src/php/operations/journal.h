/* Where operations are entered as they happen: in the tables of the request, of the open segment
 * and of a recording, and as frames in the profiles that are running. */
#ifndef BENCHSEG_PHP_OPERATIONS_JOURNAL_H
#define BENCHSEG_PHP_OPERATIONS_JOURNAL_H

#include "php.h"

#include "core/runs/run.h"
#include "php/operations/clients.h"
#include "php/operations/recent_shapes.h"
#include "php/operations/statements.h"

/* A call of a client that is under way. Fill in the first group of members of a zeroed struct. */
typedef struct {
    benchseg_operation_kind kind;
    benchseg_client_role role;
    const zend_execute_data *frame; /* the built-in's, or NULL */
    benchseg_text text;
    benchseg_fingerprint sql;
    benchseg_digest digest;
    benchseg_origin origin; /* of the query that it awaits, if known; after its end, its own */

    bool has_profile_frame;
    int64_t started_ns; /* by the journal's clock */
} benchseg_client_call;

/* At MINIT and MSHUTDOWN. */
void benchseg_journal_startup(void);
void benchseg_journal_shutdown(void);

/* `kind` is that of a request or a segment. Its table starts empty, and can still be read after it
 * is closed. */
void benchseg_journal_open(benchseg_kind kind);
void benchseg_journal_close(benchseg_kind kind);

/* Frees what the request and the last segment have entered so far. */
void benchseg_journal_forget(void);
const benchseg_operations *benchseg_journal_of(benchseg_kind kind);

/* Those of the open segment, or else of the request. */
const benchseg_operations *benchseg_journal_current(void);

/* The table of php/recording/meter.h starts empty too, and takes operations only while it is on. */
void benchseg_journal_open_recorded(void);
void benchseg_journal_record(bool is_on);
const benchseg_operations *benchseg_journal_recorded(void);

/* These go around a stretch of that. No caller is looked for above `entry`, which may be NULL. */
void benchseg_journal_begin_stretch(const zend_execute_data *entry);
void benchseg_journal_end_stretch(void);

/* This is benchseg_find_caller() within the present stretch, if there is one. */
const zend_execute_data *benchseg_journal_caller(const zend_execute_data *call,
                                                 benchseg_fingerprint sql);

benchseg_statements *benchseg_journal_statements(void);

/* These outlast the request. */
benchseg_recent_shapes *benchseg_journal_shapes(void);

/* These are the objects that have an answer pending: results, statements and connections. */
benchseg_statements *benchseg_journal_answers(void);

/* This returns NULL for any value that is not one of those. */
benchseg_statement *benchseg_journal_answer_of(const zval *object);

/* This clock leaves out the time that has been entered. A callback may make operations of its own
 * during another one, and their time is theirs. */
int64_t benchseg_journal_clock_ns(void);

/* This enters rows that an earlier query returned, and the time that fetching them took. */
void benchseg_journal_fetch(benchseg_origin origin, int64_t rows, int64_t wall_ns);

/* Around the client's own work. Its role and its text may be changed in between. One that is not
 * `counted` leaves nothing in the tables. The second destroys the text. */
void benchseg_client_call_begin(benchseg_client_call *call);
void benchseg_client_call_end(benchseg_client_call *call, bool counted);

#endif
