#include "php/profiling/profile_folder.h"

#include "php.h"

#include "php_scandir.h"

#include "php/profiling/profile_ledger.h"
#include "platform/system.h"

/* The time of writing in microseconds, the pid and the run's index. */
#define NAME_FORMAT "benchseg-%" PRId64 "-%" PRId64 "-%" PRId64 ".json"
#define NAME_PATTERN "benchseg-%18[0-9]-%18[0-9]-%18[0-9].json%n"

enum {
    /* A hidden file that is this old was left by a worker that was killed. */
    ABANDONED_SECONDS = 3600,
    /* Looking through this many is cheap, so a folder gets a ledger only when it has more. */
    FEW_FILES = 16,
};

/* The profiles that a folder holds, oldest first. */
typedef struct {
    benchseg_ledger_entry *entries;
    size_t count;
    int64_t bytes;
} listing;

/* False if it does not fit. */
static bool path_of(char path[MAXPATHLEN], const benchseg_profile_folder *folder,
                    benchseg_ledger_entry entry, bool is_hidden)
{
    return snprintf(path, MAXPATHLEN, "%s/%s" NAME_FORMAT, benchseg_text_string(&folder->path),
                    is_hidden ? "." : "", entry.written_at_us, entry.pid,
                    entry.index) < MAXPATHLEN - 1;
}

static bool parse_name(const char *name, benchseg_ledger_entry *entry)
{
    char numbers[3][19];
    int length = 0;

    if (sscanf(name, NAME_PATTERN, numbers[0], numbers[1], numbers[2], &length) != 3 ||
        length == 0 || name[length] != '\0') {
        return false;
    }
    *entry = (benchseg_ledger_entry){strtoll(numbers[0], NULL, 10), strtoll(numbers[1], NULL, 10),
                                     strtoll(numbers[2], NULL, 10), 0};
    return true;
}

static bool is_over(const benchseg_profile_folder *folder, int64_t files, int64_t bytes)
{
    return files > folder->max_files || bytes > folder->max_bytes;
}

/* False if it was gone already. */
static bool remove_profile(const benchseg_profile_folder *folder, benchseg_ledger_entry entry)
{
    char path[MAXPATHLEN];
    return path_of(path, folder, entry, false) && remove(path) == 0;
}

static void look_at(const benchseg_profile_folder *folder, const char *name, listing *found)
{
    bool is_hidden = name[0] == '.';
    benchseg_ledger_entry entry;
    char path[MAXPATHLEN];
    zend_stat_t status;

    if (!parse_name(name + is_hidden, &entry) || !path_of(path, folder, entry, is_hidden) ||
        php_sys_lstat(path, &status) != 0) {
        return;
    }
    if (!is_hidden) {
        entry.bytes = status.st_size;
        found->entries[found->count++] = entry;
        found->bytes += entry.bytes;
    } else if (time(NULL) - status.st_mtime > ABANDONED_SECONDS) {
        remove(path);
    }
}

static int oldest_first(const void *left, const void *right)
{
    return ZEND_THREEWAY_COMPARE(((const benchseg_ledger_entry *)left)->written_at_us,
                                 ((const benchseg_ledger_entry *)right)->written_at_us);
}

/* On failure, `entries` is NULL. */
static listing list_profiles(const benchseg_profile_folder *folder)
{
    struct dirent **names = NULL;
    int count = php_scandir(folder->path.bytes, &names, NULL, NULL);
    listing found = {count > 0 ? calloc((size_t)count, sizeof *found.entries) : NULL, 0, 0};

    for (int i = 0; i < count; i++) {
        if (found.entries) {
            look_at(folder, names[i]->d_name, &found);
        }
        free(names[i]);
    }
    free((void *)names);
    if (found.entries) {
        qsort(found.entries, found.count, sizeof *found.entries, oldest_first);
    }
    return found;
}

/* Rewrites the ledger, if that is open. Returns how many profiles are left. */
static size_t trim_by_looking(const benchseg_profile_folder *folder, benchseg_ledger *ledger,
                              bool *was_full)
{
    listing found = list_profiles(folder);
    size_t oldest = 0;

    for (; oldest < found.count && is_over(folder, (int64_t)(found.count - oldest), found.bytes);
         oldest++) {
        *was_full |= remove_profile(folder, found.entries[oldest]);
        found.bytes -= found.entries[oldest].bytes;
    }
    if (ledger->file && found.entries) {
        benchseg_ledger_rewrite(ledger, found.entries + oldest, found.count - oldest);
    }
    free(found.entries);
    return found.count - oldest;
}

static void trim(const benchseg_profile_folder *folder, benchseg_ledger *ledger, bool *was_full)
{
    benchseg_ledger_entry oldest;

    while (is_over(folder, ledger->header.files, ledger->header.bytes) &&
           benchseg_ledger_take_oldest(ledger, &oldest)) {
        *was_full |= remove_profile(folder, oldest);
    }
    if (!ledger->is_stale) {
        return;
    }
    size_t left = trim_by_looking(folder, ledger, was_full);
    if (left > FEW_FILES && !ledger->file &&
        benchseg_ledger_open(ledger, folder->path.bytes, true) == 0) {
        trim_by_looking(folder, ledger, was_full); /* others may have written before the lock */
    }
}

/* Returns 0 or an errno. Where a ledger cannot be had, the limits are kept without one. */
static int publish(const benchseg_profile_folder *folder, benchseg_ledger_entry entry,
                   const char *hidden, bool *was_full)
{
    benchseg_ledger ledger;
    char path[MAXPATHLEN];

    if (benchseg_ledger_open(&ledger, folder->path.bytes, false) == EAGAIN) {
        return EAGAIN;
    }
    path_of(path, folder, entry, false); /* it is shorter than the hidden one */
    int error = rename(hidden, path) == 0 ? 0 : errno;
    if (!error) {
        benchseg_ledger_add(&ledger, entry);
        trim(folder, &ledger, was_full);
    }
    benchseg_ledger_close(&ledger);
    return error;
}

/* A reader of the folder never sees a part of a file, as the hidden one is renamed when whole. */
int benchseg_profile_folder_add(const benchseg_profile_folder *folder, const benchseg_run *run,
                                const benchseg_text *content, bool *was_full)
{
    benchseg_ledger_entry entry = {benchseg_unix_time_us(), run->pid, run->index,
                                   (int64_t)content->length};
    char hidden[MAXPATHLEN];

    *was_full = false;
    if (entry.bytes > folder->max_bytes) {
        return EFBIG; /* it would push out all the others, and then itself */
    }
    if (content->out_of_memory || folder->path.out_of_memory) {
        return ENOMEM;
    }
    if (!path_of(hidden, folder, entry, true)) {
        return ENAMETOOLONG;
    }
    FILE *file = fopen(hidden, "wbx");
    if (!file) {
        return errno;
    }
    bool is_whole = fwrite(content->bytes, 1, content->length, file) == content->length;
    int error = fclose(file) == 0 && is_whole ? publish(folder, entry, hidden, was_full) : errno;
    if (error) {
        remove(hidden);
    }
    return error;
}
