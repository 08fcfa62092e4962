#include "php/profile_folder.h"

#include "php.h"

#include "php_scandir.h"

#include "platform/system.h"

/* The time of writing in microseconds, so that the names sort by age; the pid; the request's index.
 */
#define NAME_FORMAT "benchseg-%" PRId64 "-%" PRId64 "-%" PRId64 ".json"
#define NAME_PATTERN "benchseg-%*[0-9]-%*[0-9]-%*[0-9].json%n"

/* A hidden file that is this old was left by a worker that was killed. */
#define ABANDONED_SECONDS 3600

/* A reader of the folder never sees a part of a file, as the hidden one is renamed when whole. */
int benchseg_profile_folder_add(const benchseg_profile_folder *folder, const benchseg_run *request,
                                const benchseg_text *content)
{
    if ((int64_t)content->length > folder->max_bytes) {
        return EFBIG; /* it would push out all the others, and then itself */
    }
    benchseg_text hidden = {0};
    benchseg_text path = {0};
    char name[100];

    snprintf(name, sizeof name, NAME_FORMAT, benchseg_unix_time_us(), request->pid, request->index);
    benchseg_text_format(&path, "%s/%s", benchseg_text_string(&folder->path), name);
    benchseg_text_format(&hidden, "%s/.%s", benchseg_text_string(&folder->path), name);
    errno = ENOMEM;
    bool has_memory = !content->out_of_memory && !folder->path.out_of_memory &&
                      !hidden.out_of_memory && !path.out_of_memory;
    FILE *file = has_memory ? fopen(hidden.bytes, "wbx") : NULL;
    bool is_whole = file && fwrite(content->bytes, 1, content->length, file) == content->length;
    is_whole = file && fclose(file) == 0 && is_whole && rename(hidden.bytes, path.bytes) == 0;

    int error = is_whole ? 0 : errno;
    if (file && !is_whole) {
        remove(hidden.bytes);
    }
    benchseg_text_destroy(&hidden);
    benchseg_text_destroy(&path);
    return error;
}

static int is_own(const struct dirent *entry)
{
    const char *name = entry->d_name + (entry->d_name[0] == '.');
    int length = 0;

    return sscanf(name, NAME_PATTERN, &length) == 0 && length > 0 && name[length] == '\0';
}

static int newest_first(const struct dirent **left, const struct dirent **right)
{
    return strcmp((*right)->d_name, (*left)->d_name);
}

bool benchseg_profile_folder_trim(const benchseg_profile_folder *folder)
{
    int64_t files = 0;
    int64_t bytes = 0;
    struct dirent **entries = NULL;
    int count = php_scandir(folder->path.bytes, &entries, is_own, newest_first);
    benchseg_text path = {0};
    bool was_over = false;

    for (int i = 0; i < count; i++) {
        bool is_hidden = entries[i]->d_name[0] == '.';
        zend_stat_t status;

        benchseg_text_truncate(&path, 0);
        benchseg_text_format(&path, "%s/%s", folder->path.bytes, entries[i]->d_name);
        free(entries[i]);
        if (path.out_of_memory || php_sys_lstat(path.bytes, &status) != 0) {
            continue; /* another worker has removed it */
        }
        if (!is_hidden) {
            files += 1;
            bytes += status.st_size;
            was_over = files > folder->max_files || bytes > folder->max_bytes;
        }
        if (is_hidden ? time(NULL) - status.st_mtime > ABANDONED_SECONDS : was_over) {
            remove(path.bytes);
        }
    }
    free((void *)entries);
    benchseg_text_destroy(&path);
    return was_over;
}
