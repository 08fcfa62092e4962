/* benchseg.profile: a profile of each request, in a file of its own, with no change to the script.
 */
#ifndef BENCHSEG_PHP_AUTO_PROFILE_H
#define BENCHSEG_PHP_AUTO_PROFILE_H

#include "core/run.h"

/* At RINIT, if the settings ask for it. */
void benchseg_auto_profile_begin(void);

/* Once the request's run has ended and its client has the answer. Writes the profile, if there is
 * one; a failure gets one warning in the life of the process. */
void benchseg_auto_profile_save(const benchseg_run *request);

#endif
