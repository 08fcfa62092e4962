#include "php/server/cgi_request.h"

#include "php.h"

#ifndef PHP_WIN32

#include <dlfcn.h>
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

static char ***process_variables;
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

/* Like php-cgi, this takes room from do_alloca(), which some builds of PHP count as an allocation.
 */
static void on_register_variables(zval *variables)
{
    const char *name = variable_or_empty("SCRIPT_NAME");
    const char *path_info = getenv("PATH_INFO");
    size_t length = strlen(name) + (path_info ? strlen(path_info) : 0);
    ALLOCA_FLAG(is_on_heap = false);
    char *joined = path_info ? do_alloca(length + 1, is_on_heap) : NULL;
    char *self = joined ? joined : (char *)name;

    if (joined) {
        snprintf(joined, length + 1, "%s%s", name, path_info);
    }
    php_import_environment_variables(variables);
    if (sapi_module.input_filter(PARSE_SERVER, "PHP_SELF", &self, length, &length)) {
        php_register_variable_safe("PHP_SELF", self, length, variables);
    }
    if (joined) {
        free_alloca(joined, is_on_heap);
    }
}

/* This returns the part of a variable that names a header, as in "USER_AGENT=...", or NULL. */
static const char *header_in(const char *variable)
{
    if (strncmp(variable, ZEND_STRL("HTTP_")) == 0) {
        return variable + strlen("HTTP_");
    }
    bool is_header = strncmp(variable, ZEND_STRL("CONTENT_TYPE=")) == 0 ||
                     strncmp(variable, ZEND_STRL("CONTENT_LENGTH=")) == 0;
    return is_header ? variable : NULL;
}

static ZEND_NAMED_FUNCTION(on_request_headers)
{
    ZEND_PARSE_PARAMETERS_NONE();
    array_init(return_value);
    for (char **variable = *process_variables; *variable; variable++) {
        const char *header = header_in(*variable);
        size_t length = header ? strcspn(header, "=") : 0;
        char name[MAX_NAME_BYTES];

        if (length == 0 || length >= sizeof name || !header[length]) {
            continue;
        }
        for (size_t i = 0; i < length; i++) {
            bool starts_word = i == 0 || header[i - 1] == '_';

            name[i] = (char)(header[i] == '_' ? '-'
                             : starts_word    ? header[i]
                                              : zend_tolower_ascii(header[i]));
        }
        name[length] = '\0';
        add_assoc_string_ex(return_value, name, length, header + length + 1);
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

/* Under RTLD_DEEPBIND, an extension's `environ` is libc's. That is NULL if PHP has its own copy. */
static char ***find_environ(void)
{
    void *program = dlopen(NULL, RTLD_LAZY);
    char ***found = program ? dlsym(program, "environ") : NULL;

    return found ? found : &environ;
}

void benchseg_cgi_request_startup(void)
{
    process_variables = find_environ();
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
