/* pprof's files, once they are unpacked. */
#ifndef BENCHSEG_FORMAT_READERS_PPROF_READER_H
#define BENCHSEG_FORMAT_READERS_PPROF_READER_H

#include "core/profile/profile.h"
#include "format/text/lines.h"

/* By the start of a file, as the format has no mark of its own. */
bool benchseg_is_pprof(const char *start, size_t length);

/* Fills a zeroed profile, which the caller destroys either way. Each type of sample is a metric,
 * and the file's default is the first. On failure `lines` says why. */
bool benchseg_pprof_read(benchseg_profile *profile, benchseg_lines *lines, bool with_lines);

#endif
