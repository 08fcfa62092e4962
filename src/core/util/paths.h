/* Paths as text. Nothing here looks at a file. */
#ifndef BENCHSEG_CORE_UTIL_PATHS_H
#define BENCHSEG_CORE_UTIL_PATHS_H

#include <string.h>

static inline const char *benchseg_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

#endif
