/* benchseg.profile: profiles of requests, each in a file of its own, with no change to the script.
 * Only settings decide which requests, and where. */
#ifndef BENCHSEG_PHP_PROFILING_AUTO_PROFILE_H
#define BENCHSEG_PHP_PROFILING_AUTO_PROFILE_H

#include "core/runs/run.h"

/* At RINIT, if the settings ask for profiles. */
void benchseg_auto_profile_begin(const benchseg_run *request);

/* Whether the request has been slow enough so far to keep its profile. */
bool benchseg_auto_profile_is_wanted(void);

/* Once the request's run has ended and its client has the answer. Writes the profile, if there is
 * one. Each kind of trouble gets one warning in the life of the process. */
void benchseg_auto_profile_save(const benchseg_run *request);

/* The profiles that this process could not make or write, and the last reason or NULL. */
int64_t benchseg_auto_profiles_lost(void);
const char *benchseg_auto_profile_trouble(void);

#endif
