#include "php/runs/repeats.h"

#include "php.h"

#include "core/util/array.h"
#include "format/command_protocol.h"

#ifdef PHP_WIN32

/* The command does not run on Windows. */
void benchseg_repeats_startup(void)
{
}
void benchseg_repeats_request_ending(void)
{
}
void benchseg_repeats_restore(void)
{
}

#else

#include <fcntl.h>
#include <unistd.h>

static const char *const stream_constants[] = {"STDIN", "STDOUT", "STDERR"};

static bool is_repeating;
static char folder[MAXPATHLEN];
static int streams[BENCHSEG_COUNT_OF(stream_constants)];

void benchseg_repeats_startup(void)
{
    const char *query = getenv(BENCHSEG_QUERY_VARIABLE);
    if (query) {
        setenv("QUERY_STRING", query, true);
        unsetenv(BENCHSEG_QUERY_VARIABLE);
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        streams[stream] = fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    }
    if (!getcwd(folder, sizeof folder)) {
        *folder = '\0';
    }
    is_repeating = true;
}

/* From its second request on, "php --repeat" gives these constants copies of the standard streams,
 * and never closes them. Some 300 requests would use up the usual limit of open files. */
void benchseg_repeats_request_ending(void)
{
    for (size_t i = 0; is_repeating && i < BENCHSEG_COUNT_OF(stream_constants); i++) {
        const zval *value = zend_get_constant_str(stream_constants[i], strlen(stream_constants[i]));
        bool is_stream =
            value && Z_TYPE_P(value) == IS_RESOURCE && Z_RES_TYPE_P(value) == php_file_le_stream();
        php_stream *stream = is_stream ? Z_RES_VAL_P(value) : NULL;
        int descriptor;

        if (stream &&
            php_stream_cast(stream, PHP_STREAM_AS_FD_FOR_SELECT | PHP_STREAM_CAST_INTERNAL,
                            (void **)&descriptor, false) == SUCCESS &&
            descriptor > STDERR_FILENO) {
            stream->flags &= ~PHP_STREAM_FLAG_NO_RSCR_DTOR_CLOSE;
        }
    }
}

void benchseg_repeats_restore(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(streams[stream], stream);
    }
    if (*folder && chdir(folder) != 0) {
        dprintf(
            STDERR_FILENO,
            "benchseg: cannot change back to the working directory %s for the next request: %s\n",
            folder, strerror(errno));
    }
}

#endif
