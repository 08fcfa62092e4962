/* A test may cost more only because it now comes first and fills a cache, or by the luck of its
 * random data. These rules take the failure of such a pair back. */
#ifndef BENCHSEG_CLI_JUDGING_RECORDED_SECOND_LOOK_H
#define BENCHSEG_CLI_JUDGING_RECORDED_SECOND_LOOK_H

#include "cli/judging/recorded/pairs.h"

/* This holds a failure against two recordings of only the tests that have failed, and returns
 * whether that has settled it. If B `had_old_tests`, one that did not pass there counts as edited.
 */
bool benchseg_weigh_second_look(const benchseg_recorded_pairs *pairs, benchseg_recorded_pair *pair,
                                benchseg_recording *const *recordings, bool had_old_tests);

/* Where a test cannot be run again, its failure stands unless other tests have lost what it has
 * gained. The second does that for all. */
void benchseg_weigh_against_totals(const benchseg_recorded_pairs *pairs,
                                   benchseg_recorded_pair *pair);
void benchseg_weigh_all_against_totals(benchseg_recorded_pairs *pairs);

#endif
