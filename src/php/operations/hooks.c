#include "php/operations/hooks.h"

#include "php.h"

#include "zend_exceptions.h"

#include "core/operations/sql_shape.h"
#include "core/operations/url_shape.h"
#include "php/cleanup.h"
#include "php/guard/databases.h"
#include "php/guard/rules.h"
#include "php/heap/allocations.h"
#include "php/inspection/inspection.h"
#include "php/inspection/plans.h"
#include "php/operations/bindings.h"
#include "php/operations/digest.h"
#include "php/operations/fetches.h"
#include "php/operations/journal.h"
#include "php/operations/pdo_statements.h"
#include "php/operations/pipelines.h"
#include "php/operations/results.h"
#include "php/runs/instructions.h"

/* The headers of these two extensions may be missing. Scripts rely on the values. */
enum {
    PDO_ATTR_DRIVER_NAME = 16,
    CURLOPT_URL = 10002,
    CURLINFO_EFFECTIVE_URL = 0x100001,
    CURLINFO_REDIRECT_COUNT = 0x200014,
};

typedef struct {
    benchseg_client_call call;
    const benchseg_client *client;
    benchseg_sql_dialect dialect;
    const zval *subject; /* or a null */
    uint32_t skipped;    /* arguments before the call's own */
} wrapped_call;

static zend_function *pdo_get_attribute, *curl_get_info;
static const php_stream_wrapper *plain_http;

/* From 0. One that was not given is a null. */
static const zval *argument_of(const wrapped_call *self, uint32_t place)
{
    return benchseg_argument_of(self->call.frame, self->skipped + place);
}

/* The answer may be a string on PHP's heap for a moment, which is not the script's allocation. */
static zval ask(zend_function *function, zend_object *object, const zval *arguments, uint32_t count)
{
    zval answer;

    ZVAL_NULL(&answer);
    if (function && !EG(exception)) {
        benchseg_allocations_pause();
        benchseg_builtin_ask(function, object, arguments, count, &answer);
        benchseg_allocations_resume();
    }
    return answer;
}

static benchseg_sql_dialect dialect_of_pdo(zend_object *pdo)
{
    benchseg_sql_dialect dialect = BENCHSEG_OTHER_SQL;
    zval attribute;

    ZVAL_LONG(&attribute, PDO_ATTR_DRIVER_NAME);
    zval answer = ask(pdo_get_attribute, pdo, &attribute, 1);
    if (Z_TYPE(answer) == IS_STRING) {
        zend_string *driver = Z_STR(answer);

        dialect = zend_string_equals_literal(driver, "mysql")    ? BENCHSEG_MYSQL
                  : zend_string_equals_literal(driver, "pgsql")  ? BENCHSEG_POSTGRESQL
                  : zend_string_equals_literal(driver, "sqlite") ? BENCHSEG_SQLITE
                                                                 : dialect;
        zend_string_release(driver);
    }
    return dialect;
}

static void describe_sql(wrapped_call *self)
{
    const zval *sql = argument_of(self, self->client->statement == BENCHSEG_NAME_ARGUMENT);

    if (Z_TYPE_P(sql) == IS_STRING) {
        self->call.sql = benchseg_fingerprint_of(Z_STR_P(sql));
        self->call.digest = benchseg_add_shape_of(benchseg_journal_shapes(), &self->call.text,
                                                  Z_STR_P(sql), self->dialect);
    }
}

static zval ask_curl(const zval *handle, zend_long question)
{
    zval arguments[2];

    ZVAL_COPY_VALUE(&arguments[0], handle);
    ZVAL_LONG(&arguments[1], question);
    return ask(curl_get_info, NULL, arguments, 2);
}

static bool was_redirected(const zval *handle)
{
    zval count = ask_curl(handle, CURLINFO_REDIRECT_COUNT);

    return Z_TYPE(count) == IS_LONG && Z_LVAL(count) > 0;
}

/* After a redirect, curl tells only where it ended, so a handle's shape is kept as a statement's.
 */
static void describe_transfer(wrapped_call *self)
{
    const zval *handle =
        self->client->role == BENCHSEG_STARTS ? argument_of(self, 0) : self->subject;
    benchseg_statements *kept = benchseg_journal_statements();
    const benchseg_statement *last = benchseg_statements_find(kept, handle);

    if (last && was_redirected(handle)) {
        benchseg_text_add(&self->call.text, last->shape);
        return;
    }
    zval url = ask_curl(handle, CURLINFO_EFFECTIVE_URL);
    if (Z_TYPE(url) == IS_STRING) {
        benchseg_url_shape(&self->call.text, Z_STRVAL(url));
        benchseg_statements_keep(kept, handle, 0, benchseg_text_string(&self->call.text));
        zend_string_release(Z_STR(url));
    }
}

static bool names_the_url(const zval *options)
{
    return Z_TYPE_P(options) == IS_ARRAY
               ? zend_hash_index_exists(Z_ARR_P(options), CURLOPT_URL)
               : Z_TYPE_P(options) == IS_LONG && Z_LVAL_P(options) == CURLOPT_URL;
}

static ZEND_NAMED_FUNCTION(on_curl_options)
{
    if (ZEND_NUM_ARGS() >= 2 && names_the_url(ZEND_CALL_ARG(execute_data, 2))) {
        benchseg_statements_forget(benchseg_journal_statements(), ZEND_CALL_ARG(execute_data, 1));
    }
    benchseg_wrapping_of(execute_data)->original(execute_data, return_value);
}

static const zval *statement_handle(const wrapped_call *self, const zval *result)
{
    return self->client->statement == BENCHSEG_NAME_ARGUMENT ? argument_of(self, 0)
           : self->client->statement == BENCHSEG_SUBJECT     ? self->subject
                                                             : result;
}

static void describe_statement(wrapped_call *self)
{
    const benchseg_statement *statement = benchseg_statements_find(
        benchseg_journal_statements(), statement_handle(self, &EG(uninitialized_zval)));

    if (statement) {
        self->call.sql = statement->sql;
        benchseg_text_add(&self->call.text, statement->shape);
    }
}

static void describe_method(wrapped_call *self)
{
    const zend_function *function = self->call.frame->func;

    if (function->common.scope) {
        benchseg_text_add(&self->call.text, self->client->builtins.owner);
        benchseg_text_add(&self->call.text, "::");
    }
    benchseg_text_add(&self->call.text, ZSTR_VAL(function->common.function_name));
}

static bool takes_sql(const benchseg_client *client)
{
    return client->source >= BENCHSEG_PDO_ARGUMENT &&
           client->source <= BENCHSEG_POSTGRESQL_ARGUMENT;
}

static void describe(wrapped_call *self)
{
    benchseg_text_source source = self->client->source;

    if (takes_sql(self->client)) {
        self->dialect = source == BENCHSEG_PDO_ARGUMENT     ? dialect_of_pdo(Z_OBJ_P(self->subject))
                        : source == BENCHSEG_MYSQL_ARGUMENT ? BENCHSEG_MYSQL
                        : source == BENCHSEG_SQLITE_ARGUMENT ? BENCHSEG_SQLITE
                                                             : BENCHSEG_POSTGRESQL;
        describe_sql(self);
    } else if (source == BENCHSEG_STATEMENT) {
        describe_statement(self);
    } else if (source == BENCHSEG_CURL_URL) {
        describe_transfer(self);
    } else if (source == BENCHSEG_METHOD_NAME) {
        describe_method(self);
    } else if (source == BENCHSEG_GIVEN_TEXT) {
        const char *text = self->client->text;

        benchseg_text_add(&self->call.text, text);
        self->call.digest = strchr(text, '?') ? 0 : benchseg_digest_of_text(text, strlen(text));
    } else if (self->client->kind == BENCHSEG_SQL) {
        self->call.origin = benchseg_origin_of(self->subject);
    }
}

/* Values follow the SQL or the statement. What follows the SQL in PDO::query() is a fetch mode. */
static HashTable *listed_values(const wrapped_call *self)
{
    const zval *list = argument_of(self, self->client->statement != BENCHSEG_SUBJECT);

    return Z_TYPE_P(list) == IS_ARRAY ? Z_ARR_P(list) : NULL;
}

static benchseg_digest digest_with_values(const wrapped_call *self, const zval *result)
{
    HashTable *list = listed_values(self);

    if (self->client->source != BENCHSEG_STATEMENT) {
        return list ? benchseg_digest_with_list(self->call.digest, list) : self->call.digest;
    }
    return !EG(exception) && Z_TYPE_P(result) >= IS_TRUE
               ? benchseg_digest_of_execution(statement_handle(self, result), list)
               : 0;
}

/* PHP throws an Error for a wrong argument or a closed connection, before anything is sent.
 * curl_multi_add_handle() returns a number other than 0 instead. */
static bool was_refused(const wrapped_call *self, const zval *result)
{
    return (EG(exception) && instanceof_function(EG(exception)->ce, zend_ce_error)) ||
           (self->client->source == BENCHSEG_CURL_URL && Z_TYPE_P(result) == IS_LONG &&
            Z_LVAL_P(result) != 0);
}

static void finish(wrapped_call *self, const zval *result)
{
    benchseg_client_call *call = &self->call;
    bool has_failed = EG(exception) || Z_TYPE_P(result) == IS_FALSE;

    if (takes_sql(self->client) && !call->sql) {
        describe_sql(self); /* the client has by now made a Stringable object a string */
    }
    if (takes_sql(self->client) && self->client->statement && !has_failed) {
        benchseg_statement *kept =
            benchseg_statements_keep(benchseg_journal_statements(), statement_handle(self, result),
                                     call->sql, benchseg_text_string(&call->text));
        if (kept) {
            kept->digest = call->digest;
        }
    }
    if (call->kind == BENCHSEG_CACHE) {
        benchseg_pipeline_after(call, result);
    } else if (call->role == BENCHSEG_PREPARES && has_failed) {
        call->role = BENCHSEG_SENDS;
        call->digest = 0;
    } else if (call->kind == BENCHSEG_SQL) {
        call->digest = digest_with_values(self, result);
    }
    benchseg_client_call_end(call, !was_refused(self, result));
    if (call->kind == BENCHSEG_SQL && call->role != BENCHSEG_PREPARES && !has_failed) {
        benchseg_note_answer(call->origin, self->client->rows, self->subject, result);
    }
}

static void guard(const wrapped_call *self)
{
    bool goes_to_server =
        takes_sql(self->client)
            ? self->dialect != BENCHSEG_SQLITE
            : self->client->kind == BENCHSEG_SQL && self->client->source == BENCHSEG_METHOD_NAME;
    const zval *sql = argument_of(self, self->client->statement == BENCHSEG_NAME_ARGUMENT);

    if (goes_to_server && takes_sql(self->client) && Z_TYPE_P(sql) == IS_STRING) {
        benchseg_client_call exact = self->call; /* the guard must tell shop_1 from shop_2 */

        exact.text = (benchseg_text){0};
        benchseg_sql_shape_with_tables(&exact.text, Z_STRVAL_P(sql), Z_STRLEN_P(sql),
                                       self->dialect);
        benchseg_guard_statement(&exact, self->subject, argument_of(self, 0));
        benchseg_text_destroy(&exact.text);
    } else if (goes_to_server) {
        benchseg_guard_statement(&self->call, self->subject, argument_of(self, 0));
    } else if (self->client->source == BENCHSEG_STATEMENT) {
        benchseg_guard_execution(&self->call);
    }
}

/* All around this is benchseg's own work. */
static void call_client(zif_handler original, zend_execute_data *call, zval *result)
{
    benchseg_own_work_end();
    original(call, result);
    benchseg_own_work_begin();
}

static ZEND_NAMED_FUNCTION(on_client_call)
{
    benchseg_own_work_begin();
    const benchseg_wrapping *wrapping = benchseg_wrapping_of(execute_data);
    const benchseg_client *client = wrapping->context;
    wrapped_call self = {
        .call = {.kind = client->kind, .role = client->role, .frame = execute_data},
        .client = client};
    const zval *first = argument_of(&self, 0);

    /* An object that can be a string is the SQL, unless the function takes a statement first. */
    self.skipped = Z_TYPE_P(first) == IS_OBJECT &&
                   (!Z_OBJCE_P(first)->__tostring ||
                    (client->statement == BENCHSEG_SUBJECT && Z_TYPE(EX(This)) != IS_OBJECT));
    self.subject = Z_TYPE(EX(This)) == IS_OBJECT ? &EX(This)
                   : self.skipped                ? first
                                                 : &EG(uninitialized_zval);
    describe(&self);
    if (client->kind == BENCHSEG_CACHE) {
        benchseg_pipeline_before(&self.call);
    } else if (client->statement == BENCHSEG_SUBJECT &&
               (client->role == BENCHSEG_PREPARES || listed_values(&self))) {
        benchseg_bindings_forget(self.subject);
    }
    if (benchseg_is_guarded) {
        guard(&self);
    }
    if (client->kind == BENCHSEG_SQL && benchseg_inspects_now()) {
        benchseg_ask_for_plan(&self.call, self.subject, argument_of(&self, 0));
    }
    benchseg_client_call_begin(&self.call);
    BENCHSEG_ENSURE(call_client(wrapping->original, execute_data, return_value),
                    finish(&self, return_value));
    benchseg_own_work_end();
}

static php_stream *on_http_open(php_stream_wrapper *wrapper, const char *url, const char *mode,
                                int options, zend_string **opened_path,
                                php_stream_context *context STREAMS_DC)
{
    benchseg_client_call call = {
        .kind = BENCHSEG_HTTP, .role = BENCHSEG_SENDS, .frame = EG(current_execute_data)};
    php_stream *volatile stream = NULL;

    benchseg_own_work_begin();
    benchseg_url_shape(&call.text, url);
    benchseg_client_call_begin(&call);
    benchseg_own_work_end();
    BENCHSEG_ENSURE(stream = plain_http->wops->stream_opener(wrapper, url, mode, options,
                                                             opened_path, context STREAMS_REL_CC),
                    benchseg_client_call_end(&call, true));
    return stream;
}

/* PHP's own wrapper is constant, so a copy takes its place, for https:// too. */
static void wrap_http_stream(void)
{
    static php_stream_wrapper_ops functions;
    static php_stream_wrapper counted_http;
    HashTable *wrappers = php_stream_get_url_stream_wrappers_hash_global();
    zval *entry;

    plain_http = zend_hash_str_find_ptr(wrappers, ZEND_STRL("http"));
    if (!plain_http) {
        return;
    }
    functions = *plain_http->wops;
    functions.stream_opener = on_http_open;
    counted_http = *plain_http;
    counted_http.wops = &functions;
    ZEND_HASH_FOREACH_VAL(wrappers, entry)
        if (Z_PTR_P(entry) == plain_http) {
            Z_PTR_P(entry) = &counted_http;
        }
    ZEND_HASH_FOREACH_END();
}

void benchseg_operation_hooks_install(void)
{
    const zend_class_entry *pdo = benchseg_builtin_class("pdo");

    pdo_get_attribute =
        pdo ? zend_hash_str_find_ptr(&pdo->function_table, ZEND_STRL("getattribute")) : NULL;
    curl_get_info = benchseg_builtin_function("curl_getinfo");
    for (size_t i = 0; i < benchseg_client_count; i++) {
        benchseg_builtins_wrap(benchseg_clients[i].builtins, on_client_call, &benchseg_clients[i]);
    }
    benchseg_builtins_wrap((benchseg_builtins){"curl", "setopt setopt_array"}, on_curl_options,
                           NULL);
    wrap_http_stream();
    benchseg_digests_startup();
    benchseg_pdo_statements_install();
    benchseg_binding_hooks_install();
    benchseg_results_install();
    benchseg_fetch_hooks_install();
    benchseg_pipeline_hooks_install();
    if (benchseg_is_guarded) {
        benchseg_database_guard_install();
    }
}
