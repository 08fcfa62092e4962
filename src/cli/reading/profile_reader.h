/* Reading the document "benchseg-profile", which format/profile_json.h writes. */
#ifndef BENCHSEG_CLI_READING_PROFILE_READER_H
#define BENCHSEG_CLI_READING_PROFILE_READER_H

#include "cli/support/json.h"
#include "core/profile/profile.h"

/* Fills a zeroed profile. Fails, naming `path`, if the document is unfit. */
void benchseg_profile_of_document(benchseg_profile *profile, const json_t *document,
                                  const char *path);

#endif
