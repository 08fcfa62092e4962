/* What `compare` does with two recordings. */
#ifndef BENCHSEG_CLI_COMMANDS_RECORDINGS_H
#define BENCHSEG_CLI_COMMANDS_RECORDINGS_H

#include "cli/model/recording.h"
#include "cli/scenario/options.h"

/* This reports them as `check` does a command, and returns whether the gate lets B pass. */
bool benchseg_compare_recordings(const benchseg_options *options,
                                 benchseg_recording *const *recordings);

#endif
