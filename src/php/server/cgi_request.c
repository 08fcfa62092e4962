#include "php/server/cgi_request.h"

#include "php.h"

#ifndef PHP_WIN32

#include <unistd.h>

#include "SAPI.h"
#include "php_main.h"
#include "php_variables.h"

#include "core/util/array.h"

enum {
    HTTP_OK = 200,
    MAX_NAME_BYTES = 1024,
};

extern char **environ; /* NOLINT(readability-redundant-declaration): not on every system */

static void (*import_from_process)(zval *variables);

static const char *variable_or_empty(const char *name)
{
    const char *value = getenv(name);

    return value ? value : "";
}

static char *on_getenv(const char *name, size_t length)
{
    return getenv(name);
}

static char *on_read_cookies(void)
{
    return getenv("HTTP_COOKIE");
}

/* Standard input is a file, so a short read is its end. */
static size_t on_read_post(char *buffer, size_t room)
{
    size_t left = (size_t)(SG(request_info).content_length - SG(read_post_bytes));
    ssize_t got = left > 0 ? read(STDIN_FILENO, buffer, MIN(room, left)) : 0;

    return got > 0 ? (size_t)got : 0;
}

/* Where there is a $_ENV, php-cgi makes $_SERVER and getenv()'s array as copies of it. */
static void on_import_environment(zval *variables)
{
    const zval *env = &PG(http_globals)[TRACK_VARS_ENV];
    bool has_env = PG(variables_order) && strpbrk(PG(variables_order), "Ee");

    if (has_env && Z_TYPE_P(env) != IS_ARRAY) {
        zend_is_auto_global(ZSTR_KNOWN(ZEND_STR_AUTOGLOBAL_ENV));
    }
    if (has_env && Z_TYPE_P(env) == IS_ARRAY && Z_ARR_P(env) != Z_ARR_P(variables)) {
        zval_ptr_dtor(variables);
        ZVAL_ARR(variables, zend_array_dup(Z_ARR_P(env)));
    } else {
        import_from_process(variables);
    }
}

/* PHP_SELF is put together off PHP's heap, whose allocations are counted. */
static void on_register_variables(zval *variables)
{
    char *self = NULL;
    int written =
        asprintf(&self, "%s%s", variable_or_empty("SCRIPT_NAME"), variable_or_empty("PATH_INFO"));
    char *filtered = self;
    size_t length = (size_t)written;

    php_import_environment_variables(variables);
    if (written >= 0) {
        if (sapi_module.input_filter(PARSE_SERVER, "PHP_SELF", &filtered, length, &length)) {
            php_register_variable_safe("PHP_SELF", filtered, length, variables);
        }
        free(self);
    }
}

static ZEND_NAMED_FUNCTION(on_request_headers)
{
    ZEND_PARSE_PARAMETERS_NONE();
    array_init(return_value);
    for (char **variable = environ; *variable; variable++) {
        char name[MAX_NAME_BYTES];
        size_t length = strcspn(*variable, "=");
        char *equals = *variable + length;

        if (*equals && length < sizeof name) {
            strlcpy(name, *variable, length + 1);
            sapi_add_request_header(name, (unsigned)length, equals + 1,
                                    (unsigned)strlen(equals + 1), return_value);
        }
    }
}

/* PHP registers the SAPI's functions only after the extensions have started. */
static void replace_functions(void)
{
    static zend_function_entry functions[16];
    const zend_function_entry *given = sapi_module.additional_functions;

    for (size_t i = 0; given[i].fname && i + 1 < BENCHSEG_COUNT_OF(functions); i++) {
        functions[i] = given[i];
        if (!strcmp(given[i].fname, "getallheaders") ||
            !strcmp(given[i].fname, "apache_request_headers")) {
            functions[i].handler = on_request_headers;
        }
    }
    sapi_module.additional_functions = functions;
}

void benchseg_cgi_request_startup(void)
{
    sapi_module.getenv = on_getenv;
    sapi_module.read_cookies = on_read_cookies;
    sapi_module.read_post = on_read_post;
    sapi_module.register_server_variables = on_register_variables;
    import_from_process = php_import_environment_variables;
    php_import_environment_variables = on_import_environment;
    replace_functions();
}

void benchseg_cgi_request_describe(void)
{
    sapi_request_info *request = &SG(request_info);

    SG(server_context) = request; /* without one, PHP reads neither the body nor the cookies */
    SG(sapi_headers).http_response_code = HTTP_OK;
    request->path_translated = estrdup(variable_or_empty("SCRIPT_FILENAME"));
    request->request_method = getenv("REQUEST_METHOD");
    request->request_uri = getenv("SCRIPT_NAME");
    request->query_string = getenv("QUERY_STRING");
    request->content_type = variable_or_empty("CONTENT_TYPE");
    request->content_length = ZEND_STRTOL(variable_or_empty("CONTENT_LENGTH"), NULL, 10);
    php_handle_auth_data(getenv("HTTP_AUTHORIZATION"));
}

void benchseg_cgi_request_forget(void)
{
    if (SG(request_info).path_translated) {
        efree(SG(request_info).path_translated);
        SG(request_info).path_translated = NULL;
    }
}

#endif
