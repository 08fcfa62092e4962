/* What each repeat of a script reads from its standard input. */
#ifndef BENCHSEG_CLI_TARGET_SCRIPT_INPUT_H
#define BENCHSEG_CLI_TARGET_SCRIPT_INPUT_H

#include "cli/target/request.h"

typedef struct {
    const char *path; /* a file in the workspace, or NULL for nothing */
    size_t bytes;
    /* Something was piped to the command, but not named with --stdin. It may be meant for a shell's
     * loop, so it is left unread, and this file only tells whether the script wants it. */
    bool is_decoy;
} benchseg_script_input;

/* Call this once: the body of --post, or the file of --stdin, may come from a pipe. It
 * announces the request, for which `is_reset` is. */
benchseg_script_input benchseg_script_input_of(const benchseg_request_options *request,
                                               const char *standard_input, bool is_reset);

#endif
