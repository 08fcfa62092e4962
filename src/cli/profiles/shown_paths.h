/* A profile that was made in a checkout names the project's own files, as the checkout will be
 * gone. support/paths.h says which folder stands for which. */
#ifndef BENCHSEG_CLI_PROFILES_SHOWN_PATHS_H
#define BENCHSEG_CLI_PROFILES_SHOWN_PATHS_H

#include "cli/profiles/loaded_profile.h"

/* This replaces the paths in all of a profile that is not prepared yet. Any texts of its
 * sources can still be shown, but are not saved unless that is asked for afterwards. */
void benchseg_show_paths_of_profile(benchseg_loaded_profile *loaded);

/* This does the same for sources alone, which it uses up. */
benchseg_sources *benchseg_shown_sources(const benchseg_sources *sources);

#endif
