/* A host with real threads: "threads COUNT REQUESTS SCRIPT LAST_SCRIPT INI" runs SCRIPT that many
 * times in each thread, all at once, and then LAST_SCRIPT. It prints each exit status that is not
 * 0. It needs a thread-safe PHP with embed.
 */
#include <pthread.h>

#include <sapi/embed/php_embed.h>

enum {
    MAX_THREADS = 64,
};

static long requests;

static void serve(const char *script)
{
    zend_file_handle file;

    SG(options) |= SAPI_OPTION_NO_CHDIR;
    if (php_request_startup() == FAILURE) {
        abort();
    }
    EG(exit_status) = 0; /* as FPM does */
    SG(headers_sent) = SG(request_info).no_headers = 1;
    zend_stream_init_filename(&file, script);
    php_execute_script(&file);
    zend_destroy_file_handle(&file);
    php_request_shutdown(NULL);
    if (EG(exit_status) != 0) {
        fprintf(stderr, "exit %d\n", EG(exit_status));
    }
}

static void *work(void *script)
{
#ifdef ZTS
    ts_resource(0);
#endif
    for (long i = 0; i < requests; i++) {
        serve(script);
    }
#ifdef ZTS
    ts_free_thread();
#endif
    return NULL;
}

int main(int count, char **arguments)
{
    pthread_t threads[MAX_THREADS];
    long thread_count = count == 6 ? strtol(arguments[1], NULL, 10) : 0;

    if (thread_count < 1 || thread_count > MAX_THREADS) {
        return EXIT_FAILURE;
    }
    requests = strtol(arguments[2], NULL, 10);
    php_embed_module.php_ini_path_override = arguments[5];
    php_embed_module.name = "cli"; /* OPcache serves only the SAPIs that it knows */
    if (php_embed_init(0, NULL) == FAILURE) {
        return EXIT_FAILURE;
    }
    php_request_shutdown(NULL);

    for (long i = 0; i < thread_count; i++) {
        pthread_create(&threads[i], NULL, work, arguments[3]);
    }
    for (long i = 0; i < thread_count; i++) {
        pthread_join(threads[i], NULL);
    }
    serve(arguments[4]);
    php_request_startup();
    php_embed_shutdown();
    return EXIT_SUCCESS;
}
