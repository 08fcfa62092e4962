#include "php/inspection/plans.h"

#include "php/inspection/inspection.h"
#include "php/inspection/planners.h"
#include "php/recording/meter.h"

/* What is known of a shape is noted among the request's statements, under a name that no statement
 * can have. The note has the SQL that was prepared and the handle of its connection, until the
 * statement is executed; and this in place of the handle once there is nothing more to ask. */
enum {
    SETTLED = 0
};

static zval name_of_note(const char *shape)
{
    zval name;

    ZVAL_STR(&name, zend_strpprintf(0, "%cplan " ZEND_ULONG_FMT, '\0',
                                    zend_hash_func(shape, strlen(shape))));
    return name;
}

static void note(const zval *name, uint32_t connection, const char *sql)
{
    benchseg_statements_keep(benchseg_journal_statements(), name, connection, sql);
}

static void report(const char *shape, const benchseg_symbols *scans)
{
    benchseg_text tables = {0};

    for (size_t i = 0; i < scans->count; i++) {
        benchseg_text_format(&tables, "%s\n", scans->names[i].bytes);
    }
    benchseg_observe(BENCHSEG_SAW_PLAN, shape, benchseg_text_string(&tables), NULL);
    benchseg_text_destroy(&tables);
}

/* Returns false if it is worth trying again when the shape is next run. */
static bool ask(zend_object *object, const char *shape, const char *sql, bool is_prepared)
{
    static bool (*const planners[])(const benchseg_connection *, const benchseg_query *,
                                    benchseg_symbols *) = {
        [BENCHSEG_SQLITE] = benchseg_find_sqlite_scans,
        [BENCHSEG_MYSQL] = benchseg_find_mysql_scans,
        [BENCHSEG_POSTGRESQL] = benchseg_find_postgresql_scans,
    };
    benchseg_connection connection;
    benchseg_query query;
    benchseg_symbols scans = {0};

    if (!benchseg_connection_borrow(&connection, object)) {
        return false;
    }
    if (benchseg_query_read(&query, sql, connection.dialect,
                            is_prepared && connection.driver == BENCHSEG_PDO_DRIVER) &&
        (planners[connection.dialect](&connection, &query, &scans) || scans.count > 0)) {
        report(shape, &scans);
    }
    benchseg_symbols_destroy(&scans);
    benchseg_query_destroy(&query);
    return true;
}

/* The subject, or for new mysqli_stmt() the first argument; NULL if neither is a connection. */
static zend_object *connection_of(const zend_execute_data *frame, const zval *subject)
{
    const zval *candidates[] = {subject,
                                ZEND_CALL_NUM_ARGS(frame) ? ZEND_CALL_ARG(frame, 1) : subject};

    for (size_t i = 0; i < 2; i++) {
        if (Z_TYPE_P(candidates[i]) == IS_OBJECT && benchseg_driver_of(Z_OBJ_P(candidates[i]))) {
            return Z_OBJ_P(candidates[i]);
        }
    }
    return NULL;
}

static const char *text_of(const zval *sql)
{
    return Z_TYPE_P(sql) == IS_STRING && strlen(Z_STRVAL_P(sql)) == Z_STRLEN_P(sql)
               ? Z_STRVAL_P(sql)
               : "";
}

/* Preparing leaves the last insert id and much else as it is, so the question has to wait. A
 * statement does not tell its connection, so a shape that waits on two is given up. */
static void on_prepare(const zval *name, const benchseg_statement *known,
                       const zend_object *connection, const zval *sql)
{
    if (!connection || (known && known->sql != connection->handle)) {
        note(name, SETTLED, "");
    } else {
        note(name, connection->handle, text_of(sql));
    }
}

static bool on_execute(const benchseg_statement *known, const char *shape)
{
    const zend_objects_store *objects = &EG(objects_store);

    return known->sql < objects->top && IS_OBJ_VALID(objects->object_buckets[known->sql]) &&
           ask(objects->object_buckets[known->sql], shape, known->shape, true);
}

/* Any query ends PostgreSQL's unnamed statement. So the question cannot wait for pg_execute(), and
 * is not asked while such a statement may be in use, unless it is being replaced. */
static bool on_pg_prepare(const zend_execute_data *frame, zend_object *connection,
                          const char *shape)
{
    zval no_name;

    ZVAL_EMPTY_STRING(&no_name);
    return connection && ZEND_CALL_NUM_ARGS(frame) == 3 &&
           (!*text_of(ZEND_CALL_ARG(frame, 2)) ||
            !benchseg_statements_find(benchseg_journal_statements(), &no_name)) &&
           ask(connection, shape, text_of(ZEND_CALL_ARG(frame, 3)), true);
}

/* Returns whether the shape is settled by this. */
static bool on_call(const benchseg_client_call *call, zend_object *connection, const zval *sql,
                    const zval *name, const benchseg_statement *known)
{
    const benchseg_client *client = benchseg_wrapping_of(call->frame)->context;
    const char *shape = benchseg_text_string(&call->text);

    if (client->statement == BENCHSEG_NAME_ARGUMENT) {
        return call->role == BENCHSEG_PREPARES && on_pg_prepare(call->frame, connection, shape);
    }
    if (call->role == BENCHSEG_PREPARES) {
        on_prepare(name, known, connection, sql);
        return false;
    }
    return client->source == BENCHSEG_STATEMENT
               ? known && on_execute(known, shape)
               : connection && ask(connection, shape, text_of(sql), false);
}

static void ask_unless_settled(const benchseg_client_call *call, const zval *subject,
                               const zval *sql)
{
    zval name = name_of_note(benchseg_text_string(&call->text));
    const benchseg_statement *known =
        benchseg_statements_find(benchseg_journal_statements(), &name);

    if (!(known && known->sql == SETTLED) &&
        on_call(call, connection_of(call->frame, subject), sql, &name, known)) {
        note(&name, SETTLED, "");
    }
    zval_ptr_dtor(&name);
}

void benchseg_ask_for_plan(const benchseg_client_call *call, const zval *subject, const zval *sql)
{
    if (!call->sql || EG(exception)) {
        return;
    }
    if (benchseg_is_recording) {
        benchseg_meter_suspend();
    }
    ask_unless_settled(call, subject, sql);
    if (benchseg_is_recording) {
        benchseg_meter_resume();
    }
}
