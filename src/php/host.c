#include "php/host.h"

#include "php.h"

#include "SAPI.h"

static bool is_command_line; /* it answers no HTTP request */
static char first_directory[MAXPATHLEN];

void benchseg_host_startup(void)
{
    const char *name = sapi_module.name;
    is_command_line = !strcmp(name, "cli") || !strcmp(name, "phpdbg") || !strcmp(name, "embed");
    if (!VCWD_GETCWD(first_directory, sizeof first_directory)) {
        strlcpy(first_directory, ".", sizeof first_directory);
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
        benchseg_label_set(label, path, strcspn(path, "?#"));
        return;
    }
    const char *script = SG(request_info).path_translated;
    benchseg_label_set(label, script ? script : "", script ? strlen(script) : 0);
}

int64_t benchseg_host_http_status(void)
{
    int status = SG(sapi_headers).http_response_code;
    return is_command_line || status == 0 ? BENCHSEG_ABSENT : status;
}
