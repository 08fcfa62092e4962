#include "cli/checkout/file_tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/workspace.h"
#include "core/util/array.h"

#define PERMISSIONS (S_IRWXU | S_IRWXG | S_IRWXO)
#define SQLITE_HEADER "SQLite format 3"

enum {
    BLOCK_BYTES = 128 << 10,
    LEAST_PAGE_BYTES = 512, /* of an SQLite database */
    TRIES_FOR_A_DATABASE = 50,
    PAUSE_NS = 20000000,
};

/* The files that have an SQLite database's rows. It makes its "-shm" again from these. */
static const char *const database_parts[] = {"", "-wal", "-journal"};

static int is_content(const struct dirent *entry)
{
    return !benchseg_list_has(BENCHSEG_LIST_OF(".", "..", ".git"), entry->d_name);
}

/* Returns false if it is not there, or is to be left out. */
static bool look_at(const benchseg_file_set *set, const char *name, const char *path,
                    struct stat *status)
{
    return (benchseg_list_has(set->followed, name) ? stat : lstat)(path, status) == 0 &&
           !benchseg_is_within_any(path, set->excluded) &&
           (!set->is_limited || S_ISLNK(status->st_mode) || access(path, R_OK) == 0);
}

static void add_entries(benchseg_file_set *set, const char *name, const char *path)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_content, alphasort);
    bool is_top = strcmp(name, ".") == 0;

    if (count < 0 && errno != ENOENT) {
        benchseg_fail("cannot list %s: %s", path, strerror(errno));
    }
    for (int i = 0; i < count; i++) {
        benchseg_list_add(&set->paths, benchseg_string("%s%s%s", is_top ? "" : name,
                                                       is_top ? "" : "/", entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
}

bool benchseg_file_set_add(benchseg_file_set *set, const char *name)
{
    benchseg_list_add(&set->paths, name);
    for (size_t i = set->paths.count - 1; i < set->paths.count; i++) {
        char *path = benchseg_string("%s/%s", set->folder, set->paths.items[i]);
        struct stat status;

        if (look_at(set, set->paths.items[i], path, &status)) {
            set->bytes += S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
            if (S_ISDIR(status.st_mode)) {
                add_entries(set, set->paths.items[i], path);
            } else if (S_ISLNK(status.st_mode)) {
                benchseg_list_add(&set->links, set->paths.items[i]);
            }
        }
        benchseg_free(path);
        if (set->is_limited && (set->bytes > (uint64_t)BENCHSEG_MAX_COPIED_GIB << 30 ||
                                set->paths.count > BENCHSEG_MAX_COPIED_FILES)) {
            return false;
        }
    }
    return true;
}

int benchseg_by_path(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

benchseg_file_set benchseg_files_in(const char *folder)
{
    benchseg_file_set all = {.folder = folder};

    benchseg_file_set_add(&all, ".");
    return all;
}

const char *benchseg_link_target(const char *path)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);

    return length < 0 ? NULL : benchseg_string("%.*s", (int)length, target);
}

/* A link that is in the way would lead what is copied beneath it out of the checkout. */
static void make_folders(char *path, size_t known_length)
{
    for (char *slash = path + known_length; (slash = strchr(slash + 1, '/'));) {
        struct stat status;

        *slash = '\0';
        if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode)) {
            unlink(path);
            mkdir(path, PERMISSIONS);
        }
        *slash = '/';
    }
}

void benchseg_make_folders_in(const char *folder, const char *path)
{
    make_folders(benchseg_string("%s%s/", folder, path), strlen(folder));
}

static void make_room(const char *path)
{
    if (unlink(path) != 0 && errno != ENOENT) {
        benchseg_remove_tree(path);
    }
}

static void make_link(const char *path, const char *target)
{
    make_room(path);
    if (target && symlink(target, path) != 0) {
        benchseg_fail("cannot make the link %s: %s", path, strerror(errno));
    }
}

void benchseg_put_link(const char *folder, const char *name, const char *target)
{
    char *path = benchseg_string("%s/%s", folder, name);

    make_folders(path, strlen(folder));
    make_link(path, target);
}

/* A mapped file would end the command with SIGBUS if another program made it shorter. */
static bool pass_bytes(int from, int to, bool *is_database)
{
    static char block[BLOCK_BYTES];
    ssize_t got;

    for (bool is_first = true; (got = read(from, block, sizeof block)) > 0; is_first = false) {
        *is_database |= is_first && (size_t)got >= sizeof SQLITE_HEADER &&
                        memcmp(block, SQLITE_HEADER, sizeof SQLITE_HEADER) == 0;
        for (ssize_t done = 0, step; done < got; done += step) {
            if ((step = write(to, block + done, (size_t)(got - done))) < 0) {
                return false;
            }
        }
    }
    return got == 0;
}

/* A file that is gone leaves no copy. Returns whether it is an SQLite database. */
static bool copy_file(const char *source, const char *path)
{
    int from = open(source, O_RDONLY | O_CLOEXEC);
    bool is_database = false;
    struct stat status;

    if (from < 0 && errno != ENOENT) {
        benchseg_fail("cannot read %s: %s", source, strerror(errno));
    }
    make_room(path);
    if (from < 0) {
        return false;
    }
    int to = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    bool is_copied = to >= 0 && fstat(from, &status) == 0 && pass_bytes(from, to, &is_database) &&
                     fchmod(to, status.st_mode & PERMISSIONS) == 0 &&
                     futimens(to, (struct timespec[]){status.st_atim, status.st_mtim}) == 0;
    int error = errno;

    close(from);
    if (to < 0 || close(to) != 0 || !is_copied) {
        benchseg_fail("cannot copy %s to %s: %s", source, path, strerror(error));
    }
    return is_database;
}

void benchseg_replace_content(const char *path, const char *source)
{
    struct stat status = {0};

    lstat(path, &status);
    copy_file(source, path);
    chmod(path, status.st_mode & PERMISSIONS);
}

bool benchseg_are_alike(const struct stat *one, const struct stat *other)
{
    return one->st_mode == other->st_mode && one->st_size == other->st_size &&
           one->st_mtim.tv_sec == other->st_mtim.tv_sec &&
           one->st_mtim.tv_nsec == other->st_mtim.tv_nsec;
}

bool benchseg_have_same_bytes(const char *one, const char *other)
{
    static char blocks[2][BLOCK_BYTES];
    int files[] = {open(one, O_RDONLY | O_CLOEXEC), open(other, O_RDONLY | O_CLOEXEC)};
    bool are_same = files[0] >= 0 && files[1] >= 0;

    for (ssize_t got = 1; are_same && got > 0;) {
        got = read(files[0], blocks[0], BLOCK_BYTES);
        are_same = got >= 0 && read(files[1], blocks[1], BLOCK_BYTES) == got &&
                   memcmp(blocks[0], blocks[1], (size_t)got) == 0;
    }
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(files); i++) {
        if (files[i] >= 0) {
            close(files[i]);
        }
    }
    return are_same;
}

/* A copy has the time that its source had before it was read. */
static bool is_up_to_date(const char *source, const char *path)
{
    struct stat original = {0};
    struct stat copy = {0};

    stat(source, &original);
    lstat(path, &copy);
    return benchseg_are_alike(&original, &copy);
}

/* SQLite's own backup would write to the user's "-shm" file. So the parts are copied until there
 * was a moment at which all the copies were up to date. */
static void complete_database(const char *source, const char *path)
{
    for (int count = 0; count < TRIES_FOR_A_DATABASE; count++) {
        bool is_whole = true;

        for (size_t i = 0; i < BENCHSEG_COUNT_OF(database_parts); i++) {
            const char *part = benchseg_string("%s%s", source, database_parts[i]);
            const char *copy = benchseg_string("%s%s", path, database_parts[i]);

            if (!is_up_to_date(part, copy)) {
                copy_file(part, copy);
                is_whole = false;
            }
        }
        if (is_whole) {
            return;
        }
        nanosleep(&(struct timespec){.tv_nsec = count % 2 ? PAUSE_NS : 0}, NULL);
    }
    benchseg_fail("cannot copy the database %s, because it keeps changing; stop the program that "
                  "writes to it",
                  source);
}

bool benchseg_has_database(benchseg_file_set set)
{
    bool is_found = false;

    for (size_t i = 0; i < set.paths.count && !is_found; i++) {
        char *path = benchseg_string("%s/%s", set.folder, set.paths.items[i]);
        char header[sizeof SQLITE_HEADER];
        struct stat status;
        int file = lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                           status.st_size % LEAST_PAGE_BYTES == 0
                       ? open(path, O_RDONLY | O_CLOEXEC)
                       : -1;

        if (file >= 0) {
            is_found = read(file, header, sizeof header) == sizeof header &&
                       memcmp(header, SQLITE_HEADER, sizeof header) == 0;
            close(file);
        }
        benchseg_free(path);
    }
    return is_found;
}

/* Such a file goes with its database, or not at all: it would damage another. */
static bool belongs_to_database(const char *source)
{
    const char *ending = strrchr(source, '-');

    return ending && benchseg_list_has(BENCHSEG_LIST_OF("-wal", "-shm", "-journal"), ending) &&
           access(benchseg_string("%.*s", (int)(ending - source), source), F_OK) == 0;
}

static void copy(const benchseg_file_set *set, const char *source, const struct stat *status,
                 const char *path)
{
    struct stat old;

    if (lstat(path, &old) == 0 && S_ISREG(old.st_mode) &&
        (set->only_adds ||
         (benchseg_are_alike(status, &old) && benchseg_have_same_bytes(source, path)))) {
        return;
    }
    if (S_ISLNK(status->st_mode)) {
        make_link(path, benchseg_link_target(source));
    } else if (S_ISREG(status->st_mode) && !(set->is_in_use && belongs_to_database(source)) &&
               copy_file(source, path) && set->is_in_use) {
        complete_database(source, path);
    }
}

static bool share_a_folder(const char *one, const char *other)
{
    size_t length = (size_t)(benchseg_base_name(one) - one);
    return benchseg_base_name(other) == other + length && memcmp(one, other, length) == 0;
}

void benchseg_copy_files(benchseg_file_set set, const char *to)
{
    const char *last = "";

    benchseg_make_folder(to);
    BENCHSEG_EACH (const char *, name, set.paths) {
        char *source = benchseg_string("%s/%s", set.folder, *name);
        struct stat status;

        if (look_at(&set, *name, source, &status)) {
            char *path = benchseg_string("%s/%s%s", to, *name, S_ISDIR(status.st_mode) ? "/" : "");

            if (S_ISDIR(status.st_mode) || !share_a_folder(*name, last)) {
                make_folders(path, strlen(to));
            }
            copy(&set, source, &status, path);
            last = *name;
            benchseg_free(path);
        }
        benchseg_free(source);
        benchseg_workspace_heed_signals();
    }
}

void benchseg_remove_extras(const char *from, const char *to)
{
    benchseg_file_set present = benchseg_files_in(to);

    BENCHSEG_EACH (const char *, name, present.paths) {
        char *source = benchseg_string("%s/%s", from, *name);
        struct stat status;

        if (lstat(source, &status) != 0) {
            benchseg_remove_tree(benchseg_string("%s/%s", to, *name));
        }
        benchseg_free(source);
    }
}

time_t benchseg_newest_of(benchseg_file_set set)
{
    time_t newest = 0;

    BENCHSEG_EACH (const char *, name, set.paths) {
        char *path = benchseg_string("%s/%s", set.folder, *name);
        struct stat status;

        if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_mtime > newest) {
            newest = status.st_mtime;
        }
        benchseg_free(path);
    }
    return newest;
}

void benchseg_date_files(benchseg_file_set set, time_t moment)
{
    const struct timespec times[] = {{.tv_sec = moment}, {.tv_sec = moment}};

    BENCHSEG_EACH (const char *, name, set.paths) {
        char *path = benchseg_string("%s/%s", set.folder, *name);

        utimensat(AT_FDCWD, path, times, AT_SYMLINK_NOFOLLOW);
        benchseg_free(path);
    }
}
