/* A profile's timeline as people see it. */
#ifndef BENCHSEG_CLI_PROFILES_SHOWN_TIMELINE_H
#define BENCHSEG_CLI_PROFILES_SHOWN_TIMELINE_H

#include "cli/profiles/loaded_profile.h"

/* Of a prepared profile that has one, in the arena. It has the names that are shown, and lacks the
 * calls that the profile counts as a part of their callers. Operations always stay. */
benchseg_timeline *benchseg_shown_timeline(const benchseg_loaded_profile *loaded);

#endif
