#include "php/host.h"

#include "php.h"

#include "SAPI.h"

#include "core/operations/url_shape.h"

enum {
    LEAST_STATUS = 100,
    HTTP_OK = 200,
    HTTP_CLIENT_ERROR = 400,
    GREATEST_STATUS = 999,
};

static bool is_command_line; /* it answers no HTTP request */
static bool is_cgi;          /* it takes the status from a "Status" header too */
static char first_directory[MAXPATHLEN];
ZEND_TLS int sent_status; /* in the headers that php-cgi or FPM sent last, or 0 */
static int (*next_send_headers)(sapi_headers_struct *headers);

static int on_send_headers(sapi_headers_struct *headers);

void benchseg_host_startup(void)
{
    const char *name = sapi_module.name;
    is_command_line = !strcmp(name, "cli") || !strcmp(name, "phpdbg") || !strcmp(name, "embed");
    is_cgi = !strcmp(name, "cgi-fcgi") || !strcmp(name, "fpm-fcgi");
    if (!VCWD_GETCWD(first_directory, sizeof first_directory)) {
        strlcpy(first_directory, ".", sizeof first_directory);
    }
    if (is_cgi) {
        next_send_headers = sapi_module.send_headers;
        sapi_module.send_headers = on_send_headers;
    }
}

void benchseg_host_shutdown(void)
{
    if (is_cgi) {
        sapi_module.send_headers = next_send_headers;
    }
}

benchseg_text benchseg_host_absolute_path(const char *path)
{
    benchseg_text absolute = {0};
    if (!IS_ABSOLUTE_PATH(path, strlen(path))) {
        benchseg_text_format(&absolute, "%s/", first_directory);
    }
    benchseg_text_add(&absolute, path);
    return absolute;
}

benchseg_text benchseg_host_path_for(const char *pattern, int64_t pid)
{
    benchseg_text named = {0};

    for (const char *mark; (mark = strstr(pattern, "%p")); pattern = mark + 2) {
        benchseg_text_format(&named, "%.*s%" PRId64, (int)(mark - pattern), pattern, pid);
    }
    benchseg_text_add(&named, pattern);
    benchseg_text path = benchseg_host_absolute_path(benchseg_text_string(&named));
    path.out_of_memory |= named.out_of_memory;
    benchseg_text_destroy(&named);
    return path;
}

/* Under CGI and FastCGI, request_info has the front controller's name in place of the URL. */
static const char *request_url(void)
{
    if (!SG(request_info).request_method) {
        return NULL;
    }
    const char *url = sapi_module.getenv ? sapi_module.getenv(ZEND_STRL("REQUEST_URI")) : NULL;
    return url ? url : SG(request_info).request_uri;
}

/* A request line may carry a whole URL, password and all. */
static const char *without_origin(const char *url)
{
    const char *scheme_end = url + strcspn(url, ":/?#");
    if (strncmp(scheme_end, "://", 3) != 0) {
        return url;
    }
    return scheme_end + 3 + strcspn(scheme_end + 3, "/?#");
}

void benchseg_host_label(benchseg_label *label)
{
    const char *url = request_url();
    if (url) {
        const char *path = url[0] == '/' ? url : without_origin(url);
        char shape[BENCHSEG_MAX_PATH_SHAPE_BYTES];

        benchseg_label_set(label, shape, benchseg_path_shape(shape, path));
        return;
    }
    const char *script = SG(request_info).path_translated;
    benchseg_label_set(label, script ? script : "", script ? strlen(script) : 0);
}

/* The first one counts. NULL if there is none. */
static const char *status_header(void)
{
    static const char name[] = "Status:";

    for (const zend_llist_element *item = SG(sapi_headers).headers.head; item; item = item->next) {
        const char *header = ((const sapi_header_struct *)item->data)->header;
        if ((*header == 'S' || *header == 's') && strncasecmp(header, name, strlen(name)) == 0) {
            return header + strlen(name);
        }
    }
    return NULL;
}

/* PHP keeps a status in three places. This is the order in which php-cgi and FPM look at them. */
const char *benchseg_host_written_status(void)
{
    const char *line =
        SG(sapi_headers).http_response_code == HTTP_OK ? NULL : SG(sapi_headers).http_status_line;

    return line ? strchr(line, ' ') : status_header();
}

static int cgi_status(void)
{
    int code = SG(sapi_headers).http_response_code;
    const char *written = benchseg_host_written_status();
    long status = written ? strtol(written, NULL, 10) : 0;

    return status >= LEAST_STATUS && status <= GREATEST_STATUS ? (int)status : code;
}

/* PHP forgets the status line once it is sent. */
static int on_send_headers(sapi_headers_struct *headers)
{
    sent_status = cgi_status();
    return next_send_headers(headers);
}

int64_t benchseg_host_http_status(void)
{
    int status = SG(sapi_headers).http_response_code;

    if (is_cgi) {
        /* An error handler may set its 500 only when half of the page has gone out as a 200. */
        int sent = SG(headers_sent) ? sent_status : cgi_status();
        status = sent == 0 || (status >= HTTP_CLIENT_ERROR && status > sent) ? status : sent;
    }
    return is_command_line || status == 0 ? BENCHSEG_ABSENT : status;
}
