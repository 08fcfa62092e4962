#include "php/server/cgi_response.h"

#include "php.h"

#ifndef PHP_WIN32

#include <unistd.h>

#include "SAPI.h"
#include "http_status_codes.h"
#include "php_main.h"

#include "php/host.h"

enum {
    HTTP_OK = 200,
    HTTP_NOT_MODIFIED = 304,
    MAX_STATUS_BYTES = 1024,
};

static size_t on_write(const char *bytes, size_t length)
{
    size_t written = 0;

    while (written < length) {
        ssize_t step = write(STDOUT_FILENO, bytes + written, length - written);

        if (step <= 0) {
            php_handle_aborted_connection();
            break;
        }
        written += (size_t)step;
    }
    return written;
}

static void write_line(const char *line)
{
    on_write(line, strlen(line));
    on_write("\r\n", 2);
}

static const char *reason_for(int code)
{
    for (size_t i = 0; i < http_status_map_len; i++) {
        if (http_status_map[i].code == code) {
            return http_status_map[i].str;
        }
    }
    return "";
}

static void write_status(int code)
{
    const char *written = benchseg_host_written_status();
    const char *reason = reason_for(code);
    char line[MAX_STATUS_BYTES];

    if (written) {
        snprintf(line, sizeof line, "Status:%s", written);
    } else {
        snprintf(line, sizeof line, "Status: %d%s%s", code, *reason ? " " : "", reason);
    }
    if (written || code != HTTP_OK) {
        write_line(line);
    }
}

static int on_send_headers(sapi_headers_struct *headers)
{
    bool has_no_body = headers->http_response_code == HTTP_NOT_MODIFIED;

    write_status(headers->http_response_code);
    for (const zend_llist_element *item = headers->headers.head; item; item = item->next) {
        const char *header = ((const sapi_header_struct *)item->data)->header;

        if (*header && strncasecmp(header, ZEND_STRL("Status:")) != 0 &&
            !(has_no_body && strncasecmp(header, ZEND_STRL("Content-Type:")) == 0)) {
            write_line(header);
        }
    }
    write_line("");
    return SAPI_HEADER_SENT_SUCCESSFULLY;
}

static void on_flush(void *context)
{
}

static void on_log(const char *message, int syslog_type)
{
    fprintf(stderr, "%s\n", message);
}

void benchseg_cgi_response_startup(void)
{
    sapi_module.ub_write = on_write;
    sapi_module.send_headers = on_send_headers;
    sapi_module.flush = on_flush;
    sapi_module.log_message = on_log;
}

#endif
