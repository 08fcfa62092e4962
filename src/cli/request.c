#include "cli/request.h"

#include <ctype.h>
#include <libgen.h>
#include <string.h>

#include "cli/fail.h"
#include "cli/files.h"
#include "cli/workspace.h"

#define FORM_TYPE "application/x-www-form-urlencoded"

typedef struct {
    bool is_secure;
    const char *host; /* with its port, if it has one */
    const char *path;
    const char *query; /* NULL without a "?" */
} url_parts;

bool benchseg_request_is_described(const benchseg_options *options)
{
    return options->url || options->post || options->headers.count || options->cookies.count;
}

benchseg_list benchseg_request_none(void)
{
    benchseg_list names = {0};
    BENCHSEG_LIST_ADD(&names, "GATEWAY_INTERFACE", "SERVER_SOFTWARE", "SERVER_NAME",
                      "REQUEST_METHOD", "REQUEST_URI", "QUERY_STRING", "SCRIPT_FILENAME",
                      "PATH_INFO", "PATH_TRANSLATED", "REDIRECT_URL", "CONTENT_LENGTH",
                      "CONTENT_TYPE", "HTTP_COOKIE", "HTTPS");
    return names;
}

static url_parts split_url(const char *url)
{
    url_parts parts = {.is_secure = strncasecmp(url, "https://", 8) == 0, .host = "localhost"};
    const char *rest = url;

    if (parts.is_secure || strncasecmp(url, "http://", 7) == 0) {
        rest = strstr(url, "://") + 3;
        parts.host = benchseg_string("%.*s", (int)strcspn(rest, "/?#"), rest);
        rest += strlen(parts.host);
    }
    bool has_other_scheme = rest == url && !strncmp(url + strcspn(url, ":/?#"), "://", 3);
    if (has_other_scheme || !*parts.host || strchr(parts.host, '@') || strpbrk(url, "\r\n")) {
        benchseg_fail("--url takes /PATH?QUERY, with or without http://HOST before it, not \"%s\"",
                      url);
    }
    size_t length = strcspn(rest, "?#");
    parts.path = benchseg_string("%s%.*s", *rest == '/' ? "" : "/", (int)length, rest);
    if (rest[length] == '?') {
        parts.query =
            benchseg_string("%.*s", (int)strcspn(rest + length + 1, "#"), rest + length + 1);
    }
    return parts;
}

static void set(benchseg_list *environment, const char *name, const char *value)
{
    benchseg_list_add(environment, benchseg_string("%s=%s", name, value));
}

static const char *percent_decoded(const char *text)
{
    char *decoded = benchseg_string("%s", text);
    char *out = decoded;
    for (unsigned byte; *text; text++) {
        bool is_escape = text[0] == '%' && isxdigit((unsigned char)text[1]) &&
                         isxdigit((unsigned char)text[2]) && sscanf(text + 1, "%2x", &byte) == 1;
        *out++ = (char)(is_escape ? byte : (unsigned char)*text);
        text += is_escape ? 2 : 0;
    }
    *out = '\0';
    return decoded;
}

static void describe_server(benchseg_list *environment, url_parts url)
{
    const char *colon = strrchr(url.host, ':');
    const char *port = colon && !strchr(colon, ']') ? colon + 1 : NULL;
    int name_length = (int)(port ? (size_t)(colon - url.host) : strlen(url.host));

    BENCHSEG_LIST_ADD(environment, "GATEWAY_INTERFACE=CGI/1.1", "SERVER_SOFTWARE=benchseg",
                      "SERVER_PROTOCOL=HTTP/1.1", "REDIRECT_STATUS=200", "REMOTE_ADDR=127.0.0.1");
    set(environment, "HTTP_HOST", url.host);
    set(environment, "SERVER_NAME", benchseg_string("%.*s", name_length, url.host));
    set(environment, "SERVER_PORT", port ? port : url.is_secure ? "443" : "80");
    set(environment, "REQUEST_SCHEME", url.is_secure ? "https" : "http");
    if (url.is_secure) {
        set(environment, "HTTPS", "on");
    }
}

/* A path that names the script is split there; any other is taken as rewritten to it. */
static void describe_target(benchseg_list *environment, url_parts url, const char *script)
{
    const char *name = strrchr(script, '/');
    const char *named = strstr(url.path, name);
    const char *after = named ? named + strlen(name) : NULL;

    if (after && (*after == '/' || !*after)) {
        name = percent_decoded(benchseg_string("%.*s", (int)(after - url.path), url.path));
        if (*after) {
            set(environment, "PATH_INFO", percent_decoded(after));
        }
    }
    set(environment, "SCRIPT_NAME", name);
    set(environment, "SCRIPT_FILENAME", script);
    set(environment, "DOCUMENT_ROOT", dirname(benchseg_string("%s", script)));
    set(environment, "REQUEST_URI",
        url.query ? benchseg_string("%s?%s", url.path, url.query) : url.path);

    /* php-cgi ignores its own options if the query looks like one. "=" leaves $_GET as it was. */
    const char *query = url.query ? url.query : "";
    bool looks_like_an_option = !strchr(query, '=') && strchr(percent_decoded(query), '-') &&
                                !isalnum((unsigned char)*query);
    set(environment, "QUERY_STRING", looks_like_an_option ? benchseg_string("%s=", query) : query);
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

static benchseg_list header_variables(const benchseg_options *options)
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
        const char *separator = strcmp(name, "HTTP_COOKIE") == 0 ? "; " : ", ";
        set(&variables, name,
            earlier ? benchseg_string("%s%s%s", earlier, separator, value) : value);
    }
    return variables;
}

/* The body is read once, as it may come from a pipe and two sides may need it. */
static const char *describe_body(benchseg_list *environment, const char *path)
{
    static const char *copy;
    static size_t length;
    const char *type = value_in(*environment, "CONTENT_TYPE");

    if (!copy) {
        benchseg_text body = benchseg_read_file(path);
        length = body.length;
        if (!type && length > 0 && (body.bytes[length - 1] == '\n' || body.bytes[0] == '\xef')) {
            benchseg_notice(
                "%s is posted as a form, byte for byte: its final newline or byte order "
                "mark is part of a field; --header 'Content-Type: ...' sets another type",
                path);
        }
        copy = benchseg_workspace_path("body");
        benchseg_write_file(copy, &body);
    }
    set(environment, "CONTENT_TYPE", type ? type : FORM_TYPE);
    set(environment, "CONTENT_LENGTH", benchseg_string("%zu", length));
    return copy;
}

benchseg_request benchseg_request_make(const benchseg_options *options, const char *script)
{
    benchseg_request request = {.environment = benchseg_request_none()};
    url_parts url = options->url ? split_url(options->url)
                                 : (url_parts){.host = "localhost", .path = strrchr(script, '/')};

    set(&request.environment, "REQUEST_METHOD", options->post ? "POST" : "GET");
    describe_server(&request.environment, url);
    describe_target(&request.environment, url, script);
    benchseg_list_extend(&request.environment, header_variables(options));
    if (options->post) {
        request.body_path = describe_body(&request.environment, options->post);
    }
    return request;
}
