#include "php/runs/repeats.h"

#include "php.h"

#include "core/util/array.h"
#include "format/command_protocol.h"

#ifdef PHP_WIN32

/* The command does not run on Windows. */
void benchseg_repeats_startup(void)
{
}
void benchseg_repeats_request_ending(bool is_counted)
{
}
bool benchseg_repeats_change_request(const char *changes, size_t length)
{
    return false;
}
void benchseg_repeats_restore(void)
{
}

#else

#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/util/hash.h"

enum {
    CHUNK_BYTES = 16384
};

static const char *const stream_constants[] = {"STDIN", "STDOUT", "STDERR"};

static bool is_repeating;
static char folder[MAXPATHLEN];
static int streams[BENCHSEG_COUNT_OF(stream_constants)];
static bool is_reusable;
static time_t started;
static HashTable versions; /* of the files that have been included, by path */

static void take_query(void)
{
    const char *query = getenv(BENCHSEG_QUERY_VARIABLE);
    if (query) {
        setenv("QUERY_STRING", query, true);
        unsetenv(BENCHSEG_QUERY_VARIABLE);
    }
}

void benchseg_repeats_startup(void)
{
    take_query();
    is_reusable = getenv(BENCHSEG_REUSE_VARIABLE);
    if (is_reusable) {
        unsetenv(BENCHSEG_REUSE_VARIABLE);
        started = time(NULL);
        zend_hash_init(&versions, 0, NULL, NULL, true);
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        streams[stream] = fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    }
    if (!getcwd(folder, sizeof folder)) {
        *folder = '\0';
    }
    is_repeating = true;
}

/* This is a hash of what a file holds, as some applications touch their settings at each login. */
static zend_long version_of(const char *path)
{
    char chunk[CHUNK_BYTES];
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    uint64_t hash = file >= 0;

    for (ssize_t length; file >= 0 && (length = read(file, chunk, sizeof chunk)) > 0;) {
        hash = hash * 31 + benchseg_long_hash(chunk, (size_t)length);
    }
    if (file >= 0) {
        close(file);
    }
    return (zend_long)hash;
}

static bool may_have_changed(const char *path)
{
    struct stat status;

    return stat(path, &status) != 0 || status.st_ctime >= started - 1; /* its clock is coarser */
}

static zend_never_inline void note_included_files(void)
{
    const zend_string *path;

    ZEND_HASH_FOREACH_STR_KEY(&EG(included_files), path)
        {
            if (path && !zend_hash_str_exists(&versions, ZSTR_VAL(path), ZSTR_LEN(path))) {
                zval version;

                ZVAL_LONG(&version, version_of(ZSTR_VAL(path)));
                zend_hash_str_add_new(&versions, ZSTR_VAL(path), ZSTR_LEN(path), &version);
            }
        }
    ZEND_HASH_FOREACH_END();
}

static bool has_outdated_file(void)
{
    const zend_string *path;
    const zval *version;

    ZEND_HASH_FOREACH_STR_KEY_VAL(&versions, path, version)
        {
            if (path && may_have_changed(ZSTR_VAL(path)) &&
                Z_LVAL_P(version) != version_of(ZSTR_VAL(path))) {
                return true;
            }
        }
    ZEND_HASH_FOREACH_END();
    return false;
}

bool benchseg_repeats_change_request(const char *changes, size_t length)
{
    if (!is_reusable || has_outdated_file()) {
        return false;
    }
    for (const char *change = changes; change < changes + length; change += strlen(change) + 1) {
        const char *equals = strchr(change, '=');
        char *name = strndup(change, strcspn(change, "="));
        bool is_made = name && (equals ? setenv(name, equals + 1, true) : unsetenv(name)) == 0;

        free(name);
        if (!is_made) {
            return false;
        }
    }
    take_query();
    realpath_cache_clean();
    return true;
}

/* From its second request on, "php --repeat" gives these constants copies of the standard streams,
 * and never closes them. Some 300 requests would use up the usual limit of open files. */
static zend_never_inline void close_streams(void)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(stream_constants); i++) {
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

void benchseg_repeats_request_ending(bool is_counted)
{
    if (is_repeating) {
        close_streams();
    }
    if (is_reusable && !is_counted) {
        note_included_files();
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
