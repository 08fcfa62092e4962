#include "cli/checkout/file_tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/workspace.h"
#include "core/util/hash.h"

#define PERMISSIONS (S_IRWXU | S_IRWXG | S_IRWXO)

static int is_content(const struct dirent *entry)
{
    return !benchseg_list_has(BENCHSEG_LIST_OF(".", "..", ".git"), entry->d_name);
}

/* Returns false if it is not there. */
static bool look_at(const benchseg_file_set *set, const char *name, const char *path,
                    struct stat *status)
{
    return (benchseg_list_has(set->followed, name) ? stat : lstat)(path, status) == 0;
}

void benchseg_file_set_add(benchseg_file_set *set, const char *name)
{
    benchseg_list_add(&set->followed, name);
    benchseg_list_add(&set->paths, name);
    for (size_t i = set->paths.count - 1; i < set->paths.count; i++) {
        char *path = benchseg_string("%s/%s", set->folder, set->paths.items[i]);
        struct dirent **entries = NULL;
        struct stat status;
        bool is_folder =
            look_at(set, set->paths.items[i], path, &status) && S_ISDIR(status.st_mode);
        int count = is_folder ? scandir(path, &entries, is_content, alphasort) : 0;

        if (count < 0) {
            benchseg_fail("cannot list %s: %s", path, strerror(errno));
        }
        for (int j = 0; j < count; j++) {
            benchseg_list_add(&set->paths,
                              benchseg_string("%s/%s", set->paths.items[i], entries[j]->d_name));
            free(entries[j]);
        }
        free(entries);
        benchseg_free(path);
    }
}

/* What a file has in it, or where a link leads. Unmap it if it is a file. */
static benchseg_bytes content_of(const char *path, const struct stat *status)
{
    char target[PATH_MAX];
    ssize_t length = S_ISLNK(status->st_mode) ? readlink(path, target, sizeof target) : 0;

    if (length < 0 || (S_ISREG(status->st_mode) && access(path, R_OK) != 0)) {
        benchseg_fail("cannot read %s: %s", path, strerror(errno));
    }
    return S_ISREG(status->st_mode)
               ? benchseg_map_file(path)
               : (benchseg_bytes){benchseg_intern(target, (size_t)length), (size_t)length};
}

static bool write_copy(const char *path, benchseg_bytes content, const struct stat *status)
{
    FILE *file = fopen(path, "wbx");
    bool is_written =
        file && fwrite(content.start, 1, content.length, file) == content.length &&
        fflush(file) == 0 && fchmod(fileno(file), status->st_mode & PERMISSIONS) == 0 &&
        futimens(fileno(file), (struct timespec[]){status->st_atim, status->st_mtim}) == 0;

    return file && fclose(file) == 0 && is_written;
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

static void copy(const char *source, const struct stat *status, const char *path)
{
    benchseg_bytes content = content_of(source, status);

    if (unlink(path) != 0 && errno != ENOENT) {
        benchseg_remove_tree(path);
    }
    bool is_copied = S_ISLNK(status->st_mode) ? symlink(content.start, path) == 0
                                              : write_copy(path, content, status);
    int error = errno;

    if (S_ISREG(status->st_mode)) {
        benchseg_unmap_file(content);
    }
    if (!is_copied) {
        benchseg_fail("cannot copy %s to %s: %s", source, path, strerror(error));
    }
}

void benchseg_copy_files(benchseg_file_set set, const char *to)
{
    benchseg_make_folder(to);
    BENCHSEG_EACH (const char *, name, set.paths) {
        char *source = benchseg_string("%s/%s", set.folder, *name);
        struct stat status;

        if (look_at(&set, *name, source, &status)) {
            char *path = benchseg_string("%s/%s%s", to, *name, S_ISDIR(status.st_mode) ? "/" : "");

            make_folders(path, strlen(to));
            struct stat old;
            bool stays = set.only_adds && lstat(path, &old) == 0 && S_ISREG(old.st_mode);

            if (!stays && (S_ISREG(status.st_mode) || S_ISLNK(status.st_mode))) {
                copy(source, &status, path);
            }
            benchseg_free(path);
        }
        benchseg_free(source);
        benchseg_workspace_heed_signals();
    }
}

void benchseg_repoint_links(const char *folder, const char *original)
{
    benchseg_file_set all = {.folder = folder};
    const char *start = benchseg_string("%s/", original);

    benchseg_file_set_add(&all, ".");
    BENCHSEG_EACH (const char *, name, all.paths) {
        char *path = benchseg_string("%s/%s", folder, *name);
        struct stat status;
        const char *target = lstat(path, &status) == 0 && S_ISLNK(status.st_mode)
                                 ? content_of(path, &status).start
                                 : "";
        const char *real = *target == '/' ? benchseg_real_path(target) : NULL;

        if (real && benchseg_starts_with(benchseg_string("%s/", real), start) &&
            (unlink(path) != 0 ||
             symlink(benchseg_string("%s%s", folder, real + strlen(original)), path) != 0)) {
            benchseg_fail("cannot change the link %s: %s", path, strerror(errno));
        }
        benchseg_free(path);
    }
}

uint64_t benchseg_hash_files(benchseg_file_set set)
{
    uint64_t hash = 0;

    BENCHSEG_EACH (const char *, name, set.paths) {
        char *source = benchseg_string("%s/%s", set.folder, *name);
        struct stat status;

        if (look_at(&set, *name, source, &status)) {
            benchseg_bytes content = content_of(source, &status);
            uint64_t parts[] = {hash, benchseg_long_hash(*name, strlen(*name)), status.st_mode,
                                benchseg_long_hash(content.start, content.length)};

            hash = benchseg_long_hash((const char *)parts, sizeof parts);
            if (S_ISREG(status.st_mode)) {
                benchseg_unmap_file(content);
            }
        }
        benchseg_free(source);
        benchseg_workspace_heed_signals();
    }
    return hash;
}
