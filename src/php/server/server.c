#include "php/server/server.h"

#include "php.h"

#ifdef PHP_WIN32

/* The command does not run on Windows. */
void benchseg_server_startup(void)
{
}

#else

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "SAPI.h"
#include "php_main.h"

#include "format/command_protocol.h"
#include "php/runs/dumps.h"
#include "php/runs/measurement.h"
#include "php/server/cgi_request.h"
#include "php/server/cgi_response.h"
#include "php/server/folder_settings.h"

enum {
    FATAL_EXIT_CODE = 255,
    HTTP_NOT_FOUND = 404,
};

typedef zend_result (*last_hook)(void);

static long requests;
static bool has_taken_over;

/* This closes the listener, the command's connection, and any other that the server has accepted.
 * The server uses select(), so it has no greater descriptors. */
static void close_port(long port)
{
    for (int descriptor = STDERR_FILENO + 1; descriptor < FD_SETSIZE; descriptor++) {
        struct sockaddr_in address = {0};
        socklen_t length = sizeof address;

        if (getsockname(descriptor, (struct sockaddr *)&address, &length) == 0 &&
            address.sin_family == AF_INET && ntohs(address.sin_port) == port) {
            close(descriptor);
        }
    }
}

static zend_result do_nothing(void)
{
    return SUCCESS;
}

/* This exchanges the extensions' last hooks of a request with `hooks`, one for each extension. */
static void swap_last_hooks(last_hook *hooks)
{
    zend_module_entry *module;

    ZEND_HASH_FOREACH_PTR(&module_registry, module)
        {
            last_hook own = module->post_deactivate_func;

            if (own) {
                module->post_deactivate_func = *hooks ? *hooks : do_nothing;
                *hooks = own;
            }
            hooks++;
        }
    ZEND_HASH_FOREACH_END();
}

/* No extension has heard of this request yet, so none may hear of its end: Xdebug would crash. */
static void drop_request(void)
{
    last_hook *hooks = pecalloc(zend_hash_num_elements(&module_registry), sizeof *hooks, true);

    SG(request_info).no_headers = true;
    swap_last_hooks(hooks);
#ifdef ZEND_SIGNALS
    bool checks_handlers = SIGG(check);

    SIGG(check) = false; /* they have not been installed */
    php_request_shutdown(NULL);
    SIGG(check) = checks_handlers;
#else
    php_request_shutdown(NULL);
#endif
    swap_last_hooks(hooks);
    pefree(hooks, true);
}

static bool serve_request(void)
{
    zend_file_handle script;

    benchseg_cgi_request_describe();
    if (php_request_startup() == FAILURE) {
        return false;
    }
    bool is_found = php_fopen_primary_script(&script) == SUCCESS;

    if (is_found) {
        CG(skip_shebang) = true;
        php_execute_script(&script);
    } else {
        SG(sapi_headers).http_response_code = HTTP_NOT_FOUND;
        PUTS("No input file specified.\n");
    }
    zend_destroy_file_handle(&script);
    benchseg_cgi_request_forget();
    php_request_shutdown(NULL);
    return is_found;
}

_Noreturn static void shut_down(int exit_code)
{
    setenv("ZEND_DONT_UNLOAD_MODULES", "1", true); /* this code is one of them */
    SG(server_context) = NULL;
    benchseg_folder_settings_shutdown();
    php_module_shutdown();
    sapi_shutdown();
    exit(exit_code);
}

/* The server's own loop would differ from php-cgi's in what it allocates, would make a connection
 * for each request, and would listen to anyone meanwhile. So it is never returned to. */
_Noreturn static void take_over(void)
{
    const char *port = SG(request_info).query_string;
    volatile long served = 0;

    has_taken_over = true;
    close_port(port ? strtol(port, NULL, 10) : 0);
    drop_request();
    benchseg_measurement_cut(); /* the server's start is no part of the first request */
    if (benchseg_dumping) {
        CALLGRIND_ZERO_STATS;
    }
    zend_try
    {
        while (served < requests && serve_request()) {
            served++;
        }
    }
    zend_end_try();
    shut_down(served == requests ? EXIT_SUCCESS : FATAL_EXIT_CODE);
}

static int on_activate(void)
{
    if (php_during_module_startup()) {
        return SUCCESS; /* OPcache has preloaded */
    }
    if (!has_taken_over) {
        take_over();
    }
    benchseg_folder_settings_activate();
    return SUCCESS;
}

/* Applications ask for the name. Many have a branch for development under "cli-server", and
 * WordPress sends a redirect differently under "cgi-fcgi". */
static void rename_sapi(void)
{
    static char name[] = "cgi-fcgi";
    zval *constant = zend_get_constant_str(ZEND_STRL("PHP_SAPI"));

    sapi_module.name = name;
    ZVAL_INTERNED_STR(constant, zend_string_init_interned(name, strlen(name), true));
}

void benchseg_server_startup(void)
{
    const char *count = getenv(BENCHSEG_SERVER_VARIABLE);

    if (!count || strcmp(sapi_module.name, "cli-server") != 0) {
        return;
    }
    requests = strtol(count, NULL, 10);
    unsetenv(BENCHSEG_SERVER_VARIABLE);
    rename_sapi();
    benchseg_cgi_request_startup();
    benchseg_cgi_response_startup();
    benchseg_folder_settings_startup();
    sapi_module.activate = on_activate;
}

#endif
