/* --profile-dir: the Callgrind files of a result's startup, first request, median request and
 * shutdown, each with an annotated text. */
#ifndef BENCHSEG_CLI_MEASURE_KEPT_PROFILES_H
#define BENCHSEG_CLI_MEASURE_KEPT_PROFILES_H

#include "cli/commands/options.h"
#include "cli/support/json.h"

/* Before any work: fails if profiles are asked for that could not be made or kept. */
void benchseg_profiles_check(const benchseg_options *options);

void benchseg_profiles_keep(const json_t *result, const char *folder);

#endif
