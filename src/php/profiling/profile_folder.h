/* benchseg.profile_dir: a folder that many workers write to, and that has a limit. */
#ifndef BENCHSEG_PHP_PROFILING_PROFILE_FOLDER_H
#define BENCHSEG_PHP_PROFILING_PROFILE_FOLDER_H

#include "core/runs/run.h"
#include "core/util/text.h"

typedef struct {
    benchseg_text path;
    int64_t max_files;
    int64_t max_bytes;
} benchseg_profile_folder;

/* Writes a run's file whole or not at all, and removes the oldest of benchseg's own files until
 * the rest are within both limits. `*was_full` says whether any had to go. Returns 0 or an errno.
 */
int benchseg_profile_folder_add(const benchseg_profile_folder *folder, const benchseg_run *run,
                                const benchseg_text *content, bool *was_full);

#endif
