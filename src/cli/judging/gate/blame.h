/* Which edit has brought a cost, and which code pays for it. docs/reference/gate.md explains how
 * they are found. */
#ifndef BENCHSEG_CLI_JUDGING_GATE_BLAME_H
#define BENCHSEG_CLI_JUDGING_GATE_BLAME_H

#include "cli/judging/suite.h"

/* This gives each of an outcome's reasons its suspects, and a place if it has none. An outcome that
 * is worse and has no reasons gets suspects of its own. No runs may have been noted in the suite's
 * edits yet. */
void benchseg_blame(benchseg_outcome *outcome, const benchseg_suite *suite);

#endif
