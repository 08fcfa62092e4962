/* A first benchseg.json: what is tried in a checkout, and the text of what has worked. */
#ifndef BENCHSEG_CLI_COMMANDS_INIT_DRAFT_H
#define BENCHSEG_CLI_COMMANDS_INIT_DRAFT_H

#include "cli/commands/init/working_pages.h"

typedef struct {
    benchseg_recognition application;
    benchseg_survey survey; /* without pages for a command-line script */
    benchseg_list notes;    /* sentences on what else did not work */
} benchseg_draft;

/* This builds a checkout of `folder`, and tries the application in it. If nothing works, it fails
 * with the reason, and with a file to start from. */
benchseg_draft benchseg_try_application(const benchseg_options *options, const char *folder,
                                        benchseg_recognition application);

/* This returns the text of the file. Without pages, it has one scenario for the first entrance. */
const char *benchseg_draft_text(const benchseg_draft *draft);

#endif
