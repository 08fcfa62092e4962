/* Who has accepted a change: the option --accept, or a trailer of a commit since the base. */
#ifndef BENCHSEG_CLI_COMMANDS_ACCEPTANCE_H
#define BENCHSEG_CLI_COMMANDS_ACCEPTANCE_H

#include "cli/judging/suite.h"
#include "cli/scheduler/open_project.h"

/* This fails if the options accept what they cannot, so that no measurement is wasted. */
void benchseg_check_acceptance(const benchseg_options *options, const benchseg_project *project);

/* This sets `accepted_by` in the outcomes that have reasons, and warns of each trailer that has no
 * effect. A trailer comes before the option, as it says why, and a later one before an earlier. */
void benchseg_accept(const benchseg_options *options, const benchseg_open_project *project,
                     benchseg_suite *suite);

#endif
