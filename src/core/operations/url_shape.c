#include "core/operations/url_shape.h"

#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    LONGEST_WORD = 24, /* a longer run of letters is more likely a token */
    LONGEST_PART = 60,
    LONGEST_SCHEME = 16,
    LONGEST_HOST = 260,
    MAX_PARTS = 10,
};

/* Whether what follows the host's last colon, if there is one, is a number. */
static bool ends_like_a_host(const char *start, const char *end)
{
    const char *port = end;

    while (port > start && port[-1] != ':' && port[-1] != ']') {
        port--;
    }
    return port == start || port + strspn(port, DIGITS) == end;
}

static const char *skip_credentials(const char *start, const char *end)
{
    const char *host = end;

    while (host > start && host[-1] != '@') {
        host--;
    }
    return host;
}

/* A password may hold a "/", a "?" or a "#" that nobody has escaped. So before a later "@", only
 * what can hardly be anything else is taken for the host. */
static bool may_be_credentials(const char *host, const char *end)
{
    size_t name = strcspn(host, ":/?#");
    bool is_full_name = *host == '[' || memchr(host, '.', name) ||
                        (name == strlen("localhost") && strncmp(host, "localhost", name) == 0);

    return strchr(end, '@') && !(is_full_name && ends_like_a_host(host, end));
}

static bool is_version(const char *part, size_t length)
{
    return length > 1 && length <= strlen("v10.10") && *part == 'v' &&
           strspn(part + 1, DIGITS ".") == length - 1;
}

static bool is_plain(const char *part, size_t length)
{
    for (size_t i = 0; i < length && length <= LONGEST_PART; i++) {
        if (strspn(part + i, LETTERS) > LONGEST_WORD) {
            return false;
        }
    }
    return length <= LONGEST_PART && strspn(part, LETTERS "-_.") == length;
}

static void add_path(benchseg_text *out, const char *path)
{
    for (size_t parts = 0; *path == '/'; parts++) {
        const char *part = path + 1;
        size_t length = strcspn(part, "/?#");

        if (parts == MAX_PARTS) {
            benchseg_text_add(out, "/...");
            return;
        }
        if (is_plain(part, length) || is_version(part, length)) {
            benchseg_text_append(out, path, length + 1);
        } else {
            benchseg_text_add(out, "/?");
        }
        path = part + length;
    }
}

void benchseg_url_shape(benchseg_text *out, const char *url)
{
    size_t scheme = strspn(url, LETTERS DIGITS "+");
    bool has_scheme = scheme <= LONGEST_SCHEME && strncmp(url + scheme, "://", 3) == 0;
    const char *start = has_scheme ? url + scheme + 3 : url;
    const char *end = start + strcspn(start, "/?#");
    const char *host = skip_credentials(start, end);
    size_t length = (size_t)(end - host);

    benchseg_text_append(out, url, (size_t)(start - url));
    if (may_be_credentials(host, end)) {
        benchseg_text_add(out, "?");
        return;
    }
    if (length <= LONGEST_HOST && strspn(host, LETTERS DIGITS "-_.:[]") == length &&
        ends_like_a_host(host, end)) {
        benchseg_text_append(out, host, length);
    } else {
        benchseg_text_add(out, "?");
    }
    add_path(out, end);
}
