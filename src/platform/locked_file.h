/* A file that only one thread of one process has open at a time. */
#ifndef BENCHSEG_PLATFORM_LOCKED_FILE_H
#define BENCHSEG_PLATFORM_LOCKED_FILE_H

#include <stdbool.h>
#include <stdio.h>

/* Opens a file to read and write. A file that it creates is open to whoever may write to `folder`,
 * which holds it. NULL on failure, with errno set: to EAGAIN if another has kept the file for about
 * a second. A process that dies lets go of it. */
FILE *benchseg_locked_file_open(const char *path, const char *folder, bool creates);

void benchseg_locked_file_close(FILE *file);

#endif
