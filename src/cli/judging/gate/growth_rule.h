/* Whether a change has made a cost grow faster, by enough to matter. */
#ifndef BENCHSEG_CLI_JUDGING_GATE_GROWTH_RULE_H
#define BENCHSEG_CLI_JUDGING_GATE_GROWTH_RULE_H

#include "cli/judging/comparison.h"

/* This gives the curve behind one of a comparison's findings, if that is of a higher order than in
 * A and would matter at ten times the largest size. Otherwise it gives NULL. */
const benchseg_curve *benchseg_steeper_curve(const benchseg_comparison *comparison,
                                             const benchseg_finding *finding);

#endif
