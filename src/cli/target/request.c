#include "cli/target/request.h"

#include <ctype.h>
#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/secrets.h"
#include "cli/target/url.h"
#include "format/command_protocol.h"

#define FORM_TYPE "application/x-www-form-urlencoded"

bool benchseg_request_is_described(const benchseg_request_options *options)
{
    return options->url || options->method || options->post || options->headers.count ||
           options->cookies.count || options->document_root;
}

benchseg_list benchseg_request_none(void)
{
    benchseg_list names = {0};
    BENCHSEG_LIST_ADD(&names, "GATEWAY_INTERFACE", "SERVER_SOFTWARE", "SERVER_NAME",
                      "REQUEST_METHOD", "REQUEST_URI", "QUERY_STRING", "SCRIPT_FILENAME",
                      "PATH_INFO", "PATH_TRANSLATED", "REDIRECT_URL", "CONTENT_LENGTH",
                      "CONTENT_TYPE", "HTTP_COOKIE", "HTTPS", BENCHSEG_QUERY_VARIABLE);
    return names;
}

benchseg_list benchseg_request_changes(benchseg_list old, benchseg_list new)
{
    /* php-cgi sets these itself. */
    benchseg_list changes = benchseg_list_copy(BENCHSEG_LIST_OF(
        "ORIG_PATH_INFO", "ORIG_PATH_TRANSLATED", "ORIG_SCRIPT_NAME", "ORIG_SCRIPT_FILENAME"));

    BENCHSEG_EACH (const char *, variable, old) {
        benchseg_list_add(&changes,
                          benchseg_string("%.*s", (int)strcspn(*variable, "="), *variable));
    }
    benchseg_list_extend(&changes, new);
    return changes;
}

static void set(benchseg_list *environment, const char *name, const char *value)
{
    benchseg_list_add(environment, benchseg_string("%s=%s", name, value));
}

static void describe_server(benchseg_list *environment, benchseg_url url)
{
    const char *colon = strrchr(url.host, ':');
    const char *port = colon && !strchr(colon, ']') ? colon + 1 : NULL;
    int name_length = (int)(port ? (size_t)(colon - url.host) : strlen(url.host));

    BENCHSEG_LIST_ADD(environment, "GATEWAY_INTERFACE=CGI/1.1", "SERVER_SOFTWARE=benchseg",
                      "SERVER_PROTOCOL=HTTP/1.1", "REDIRECT_STATUS=200", "SERVER_ADDR=127.0.0.1",
                      "REMOTE_ADDR=127.0.0.1", "REMOTE_PORT=49152");
    set(environment, "HTTP_HOST", url.host);
    set(environment, "SERVER_NAME", benchseg_string("%.*s", name_length, url.host));
    set(environment, "SERVER_PORT", port ? port : url.is_secure ? "443" : "80");
    set(environment, "REQUEST_SCHEME", url.is_secure ? "https" : "http");
    if (url.is_secure) {
        set(environment, "HTTPS", "on");
    }
}

static void describe_target(benchseg_list *environment, benchseg_url url, const char *script,
                            const char *script_name)
{
    benchseg_script_place place = benchseg_place_script(script, script_name, url.path);

    set(environment, "SCRIPT_NAME", place.script_name);
    set(environment, "SCRIPT_FILENAME", script);
    set(environment, "DOCUMENT_ROOT", place.document_root);
    if (place.path_info) {
        set(environment, "PATH_INFO", place.path_info);
    }
    set(environment, "REQUEST_URI",
        url.query ? benchseg_string("%s?%s", url.path, url.query) : url.path);
    set(environment, BENCHSEG_QUERY_VARIABLE, url.query ? url.query : "");
}

static const char *variable_of_header(const char *header, size_t length)
{
    char *variable = benchseg_string("HTTP_%.*s", (int)length, header);
    for (char *at = variable; *at; at++) {
        *at = (char)(*at == '-' ? '_' : toupper((unsigned char)*at));
    }
    return strcmp(variable, "HTTP_CONTENT_TYPE") == 0 ? "CONTENT_TYPE" : variable;
}

/* Returns the value of a variable in a list, or NULL. The last one counts. */
static const char *value_in(benchseg_list variables, const char *name)
{
    for (size_t i = variables.count; i-- > 0;) {
        if (!strncmp(variables.items[i], name, strlen(name)) &&
            variables.items[i][strlen(name)] == '=') {
            return variables.items[i] + strlen(name) + 1;
        }
    }
    return NULL;
}

static benchseg_list header_variables(const benchseg_request_options *options)
{
    benchseg_list headers = {0};
    benchseg_list variables = {0};

    benchseg_list_extend(&headers, options->headers);
    for (size_t i = 0; i < options->cookies.count; i++) {
        if (!strchr(options->cookies.items[i], '=')) {
            benchseg_fail("--cookie takes NAME=VALUE, not \"%s\"", options->cookies.items[i]);
        }
        benchseg_list_add(&headers, benchseg_string("Cookie: %s", options->cookies.items[i]));
    }
    for (size_t i = 0; i < headers.count; i++) {
        const char *header = headers.items[i];
        size_t length = strcspn(header, ":= \t");
        if (length == 0 || header[length] != ':' || strpbrk(header, "\r\n")) {
            benchseg_fail("a header is NAME: VALUE on one line, not \"%s\"", header);
        }
        const char *name = variable_of_header(header, length);
        const char *value = header + length + 1 + strspn(header + length + 1, " \t");
        const char *earlier = value_in(variables, name);
        bool is_cookie = strcmp(name, "HTTP_COOKIE") == 0;

        is_cookie ? benchseg_hide_cookies(value) : benchseg_hide_named_secret(header);
        set(&variables, name,
            earlier ? benchseg_string("%s%s %s", earlier, is_cookie ? ";" : ",", value) : value);
    }
    return variables;
}

static const char *method_of(const benchseg_request_options *options)
{
    const char *usual = options->post ? "POST" : "GET";
    char *method = benchseg_string("%s", options->method ? options->method : usual);

    for (char *at = method; *at; at++) {
        *at = (char)toupper((unsigned char)*at);
    }
    if (!*method || method[strspn(method, "ABCDEFGHIJKLMNOPQRSTUVWXYZ-_")]) {
        benchseg_fail("--method takes a word such as PUT or DELETE, not \"%s\"", options->method);
    }
    return method;
}

static bool is_one_of(const char *method, const char *methods)
{
    return strstr(methods, benchseg_string(" %s ", method)) != NULL;
}

void benchseg_request_announce(const benchseg_request_options *options, const benchseg_text *body,
                               bool is_reset)
{
    const char *method = method_of(options);

    if (body->length > 0 && !value_in(header_variables(options), "CONTENT_TYPE") &&
        (body->bytes[body->length - 1] == '\n' || body->bytes[0] == '\xef')) {
        benchseg_notice("%s is posted as a form, byte for byte: its final newline or byte order "
                        "mark is part of a field; --header 'Content-Type: ...' sets another type",
                        options->post);
    }
    if (!is_one_of(method, " GET HEAD OPTIONS ")) {
        benchseg_notice("this %s request will be repeated, perhaps thousands of times.%s", method,
                        is_reset ? ""
                                 : " If it changes data, use a copy of your data, or reset it each "
                                   "time with --prepare COMMAND.");
    }
}

benchseg_list benchseg_request_variables(const benchseg_request_options *options,
                                         const char *script, const char *script_name,
                                         size_t body_bytes)
{
    benchseg_list environment = benchseg_request_none();
    const char *method = method_of(options);
    benchseg_url url =
        options->url ? benchseg_url_parse(options->url)
                     : benchseg_url_of_script(script_name ? script_name : strrchr(script, '/'));

    set(&environment, "REQUEST_METHOD", method);
    describe_server(&environment, url);
    describe_target(&environment, url, script, script_name);
    if (options->post) {
        set(&environment, "CONTENT_TYPE", FORM_TYPE);
    }
    benchseg_list_extend(&environment, header_variables(options));
    if (options->post || is_one_of(method, " POST PUT PATCH ")) {
        set(&environment, "CONTENT_LENGTH", benchseg_string("%zu", body_bytes));
    }
    return environment;
}
