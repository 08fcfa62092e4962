/* Copying files and folders, and telling whether they have changed. */
#ifndef BENCHSEG_CLI_CHECKOUT_FILE_TREE_H
#define BENCHSEG_CLI_CHECKOUT_FILE_TREE_H

#include <stdint.h>

#include "cli/support/strings.h"

/* Paths that are relative to a folder. A link stands for itself, unless it is among the `followed`.
 */
typedef struct {
    const char *folder;
    benchseg_list paths, followed;
    bool only_adds; /* a copy leaves any file that is already there */
} benchseg_file_set;

/* Adds a file, or a folder with all that lies beneath it but for any ".git". It is followed. */
void benchseg_file_set_add(benchseg_file_set *set, const char *name);

/* Each passes over the paths that are not there. A copy replaces what is in its way, and keeps its
 * mode and its time. */
void benchseg_copy_files(benchseg_file_set set, const char *to);
uint64_t benchseg_hash_files(benchseg_file_set set);

/* Makes the absolute links in a copy of the folder `original` that lead into that one lead into the
 * copy. */
void benchseg_repoint_links(const char *folder, const char *original);

#endif
