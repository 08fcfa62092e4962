#include "cli/support/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/support/fail.h"

enum {
    EXCERPT_BYTES = 2000
};

bool benchseg_is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

bool benchseg_is_standard_output(const char *path)
{
    return benchseg_is_standard_stream(path) || strcmp(path, "/dev/stdout") == 0;
}

/* Replacing a file must not replace a link to it. */
static const char *behind_links(const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? benchseg_string("%s", resolved) : path;
}

static const char *real_folder_of(const char *path)
{
    return behind_links(dirname(benchseg_string("%s", path)));
}

bool benchseg_is_same_file(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    if (benchseg_is_standard_output(path) || benchseg_is_standard_output(other)) {
        return benchseg_is_standard_output(path) && benchseg_is_standard_output(other);
    }
    if (stat(path, &one) != 0 || stat(other, &two) != 0) {
        return strcmp(benchseg_base_name(path), benchseg_base_name(other)) == 0 &&
               strcmp(real_folder_of(path), real_folder_of(other)) == 0;
    }
    return S_ISREG(one.st_mode) && one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

FILE *benchseg_open_input(const char *path)
{
    FILE *file = benchseg_is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (!file) {
        benchseg_fail("cannot read %s: %s", path, strerror(errno));
    }
    return file;
}

void benchseg_close_input(FILE *file)
{
    if (file != stdin) {
        fclose(file);
    }
}

benchseg_text benchseg_read_file(const char *path)
{
    FILE *file = benchseg_open_input(path);
    benchseg_text text = {0};
    char block[BUFSIZ];

    for (size_t got; text.length <= BENCHSEG_MAX_FILE_BYTES && !text.out_of_memory &&
                     (got = fread(block, 1, sizeof block, file)) > 0;) {
        benchseg_text_append(&text, block, got);
    }
    const char *fault =
        ferror(file)         ? strerror(errno)
        : text.out_of_memory ? "out of memory"
        : text.length > BENCHSEG_MAX_FILE_BYTES
            ? benchseg_string("it is larger than %d MiB", BENCHSEG_MAX_FILE_BYTES >> 20)
            : NULL;
    benchseg_close_input(file);
    if (fault) {
        benchseg_text_destroy(&text);
        benchseg_fail("cannot read %s: %s", path, fault);
    }
    return text;
}

benchseg_bytes benchseg_map_file(const char *path)
{
    benchseg_bytes bytes = {"", 0};
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC);

    if (file < 0) {
        return bytes;
    }
    if (fstat(file, &status) == 0 && status.st_size > 0) {
        bytes.length = (size_t)status.st_size;
        bytes.start = mmap(NULL, bytes.length, PROT_READ, MAP_PRIVATE, file, 0);
    }
    close(file);
    benchseg_need_memory(bytes.start != MAP_FAILED);
    return bytes;
}

void benchseg_unmap_file(benchseg_bytes file)
{
    if (file.length > 0) {
        munmap((void *)file.start, file.length);
    }
}

const char *benchseg_file_excerpt(const char *path)
{
    char bytes[EXCERPT_BYTES + 1] = "";
    FILE *file = fopen(path, "rb");
    if (!file) {
        return "";
    }
    size_t length = fread(bytes, 1, EXCERPT_BYTES, file);
    fclose(file);
    bool is_cut = length == EXCERPT_BYTES;
    while (length > 0 && strchr("\r\n ", bytes[length - 1])) {
        bytes[--length] = '\0';
    }
    return benchseg_string("%s%s", bytes + strspn(bytes, "\r\n "), is_cut ? " [...]" : "");
}

/* A device or a pipe, such as /dev/stderr, cannot be replaced, only written to. */
static bool is_special(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool benchseg_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void benchseg_check_writable(const char *path)
{
    struct stat status;
    if (benchseg_is_standard_output(path)) {
        return;
    }
    bool exists = stat(path, &status) == 0;
    if (!*path || path[strlen(path) - 1] == '/' || (exists && S_ISDIR(status.st_mode))) {
        benchseg_fail("cannot write \"%s\": that is not the name of a file", path);
    }
    const char *folder = dirname(benchseg_string("%s", behind_links(path)));
    if ((exists && access(path, W_OK) != 0) ||
        (!is_special(path) && access(benchseg_string("%s/.", folder), W_OK) != 0)) {
        benchseg_fail("cannot write %s: %s", path, strerror(errno));
    }
}

static bool write_all(FILE *file, benchseg_bytes bytes)
{
    return fwrite(bytes.start, 1, bytes.length, file) == bytes.length && fflush(file) == 0;
}

static bool write_and_close(FILE *file, benchseg_bytes bytes)
{
    if (!file) {
        return false;
    }
    bool written = write_all(file, bytes);
    return fclose(file) == 0 && written;
}

static bool replace(const char *path, benchseg_bytes bytes)
{
    const char *temporary = benchseg_string("%s.%ld.tmp", path, (long)getpid());
    struct stat old;
    sigset_t all;
    sigset_t before;

    sigfillset(&all); /* Ctrl-C would leave the temporary file behind */
    sigprocmask(SIG_BLOCK, &all, &before);
    FILE *file = fopen(temporary, "wbx");
    if (file && stat(path, &old) == 0) {
        fchmod(fileno(file), old.st_mode & 0777);
    }
    bool replaced = write_and_close(file, bytes) && rename(temporary, path) == 0;
    int error = errno;
    if (file && !replaced) {
        unlink(temporary);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    errno = error;
    return replaced;
}

void benchseg_write_bytes(const char *path, benchseg_bytes bytes)
{
    bool is_output = benchseg_is_standard_output(path);
    bool written = is_output          ? write_all(stdout, bytes)
                   : is_special(path) ? write_and_close(fopen(path, "wb"), bytes)
                                      : replace(behind_links(path), bytes);
    if (!written) {
        benchseg_fail("cannot write %s: %s", is_output ? "to standard output" : path,
                      strerror(errno));
    }
}

void benchseg_write_file(const char *path, benchseg_text *text)
{
    benchseg_need_memory(!text->out_of_memory);
    benchseg_write_bytes(path, (benchseg_bytes){benchseg_text_string(text), text->length});
    benchseg_text_destroy(text);
}

const char *benchseg_real_path(const char *path)
{
    char *real = realpath(path, NULL);
    const char *kept = real ? benchseg_string("%s", real) : path;

    free(real);
    return kept;
}

void benchseg_make_folder(const char *path)
{
    char *partial = benchseg_string("%s/", path);
    for (char *slash = partial; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST) {
            benchseg_fail("cannot make the folder %s: %s", partial, strerror(errno));
        }
        *slash = '/';
    }
    if (!*path || access(benchseg_string("%s/.", path), W_OK) != 0) {
        benchseg_fail("cannot write in \"%s\": %s", path, strerror(*path ? errno : ENOENT));
    }
}

static int is_visible_file(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && entry->d_type != DT_DIR;
}

benchseg_list benchseg_list_folder(const char *path)
{
    benchseg_list paths = {0};
    struct dirent **entries;
    int count = scandir(path, &entries, is_visible_file, alphasort);

    if (count < 0) {
        benchseg_fail("cannot list %s: %s", path, strerror(errno));
    }
    for (int i = 0; i < count; i++) {
        benchseg_list_add(&paths, benchseg_string("%s/%s", path, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return paths;
}
