/* Listing and copying files and folders. Nothing is ever written through a link. */
#ifndef BENCHSEG_CLI_CHECKOUT_FILE_TREE_H
#define BENCHSEG_CLI_CHECKOUT_FILE_TREE_H

#include <sys/stat.h>

#include <time.h>

#include "cli/support/strings.h"

/* The most that is copied into a checkout without the user having named it. */
#define BENCHSEG_MAX_COPIED_GIB 2
#define BENCHSEG_MAX_COPIED_FILES 500000

typedef struct {
    const char *folder;
    benchseg_list paths;    /* relative to the folder */
    benchseg_list followed; /* those of the paths at which a link stands for its target */
    benchseg_list links;    /* those of the paths that were links when they were added */
    benchseg_list excluded; /* absolute paths that are never added */
    bool only_adds;         /* a copy leaves any file that is already there */
    bool is_in_use;         /* other programs may be writing to its files */
    bool is_limited;        /* it has the limits above, and leaves out what cannot be read */
    uint64_t bytes;         /* of the files that were added */
} benchseg_file_set;

/* Adds a file, or a folder with all that lies beneath it but for any ".git". Returns false, with
 * the work half done, once the set is past its limits. */
bool benchseg_file_set_add(benchseg_file_set *set, const char *name);

/* All that lies in a folder. */
benchseg_file_set benchseg_files_in(const char *folder);

/* Passes over the paths that are not there. A copy replaces what is in its way, and keeps its mode
 * and its time. An SQLite database that is in use is copied whole, with its journal. */
void benchseg_copy_files(benchseg_file_set set, const char *to);

/* This removes all from the second folder that the first does not have. */
void benchseg_remove_extras(const char *from, const char *to);

/* This says whether any file of a set is an SQLite database. */
bool benchseg_has_database(benchseg_file_set set);

/* This says whether two files have the same mode, size and time. */
bool benchseg_are_alike(const struct stat *one, const struct stat *other);

/* This says whether two regular files can be read, and have the same bytes. */
bool benchseg_have_same_bytes(const char *one, const char *other);

/* This compares two paths of a set, for qsort() and bsearch(). */
int benchseg_by_path(const void *one, const void *other);

/* Gives a file the bytes of another. It keeps its mode. */
void benchseg_replace_content(const char *path, const char *source);

/* Makes the folders of a path, which starts with a slash, in place of any link or file there. */
void benchseg_make_folders_in(const char *folder, const char *path);

/* Puts a link at `name` in a folder, in place of whatever is there. */
void benchseg_put_link(const char *folder, const char *name, const char *target);

/* Where a link leads, as it is written. NULL if the path is no link. */
const char *benchseg_link_target(const char *path);

/* This gives the time at which the last of the files was modified, or 0 if there are none. */
time_t benchseg_newest_of(benchseg_file_set set);

/* This sets that time for each of them. It follows no link. */
void benchseg_date_files(benchseg_file_set set, time_t moment);

#endif
