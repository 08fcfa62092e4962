/* A test may cost more only because it now comes first and fills a cache, or by the luck of its
 * random data. These rules take the failure of such a pair back. */
#ifndef BENCHSEG_CLI_JUDGING_RECORDED_SECOND_LOOK_H
#define BENCHSEG_CLI_JUDGING_RECORDED_SECOND_LOOK_H

#include "cli/judging/recorded/pairs.h"

typedef enum {
    BENCHSEG_IN_DOUBT,
    BENCHSEG_NEEDS_WHOLE_SUITE,  /* as it works on the data of other tests */
    BENCHSEG_NEEDS_OWN_FIXTURES, /* as those of the base do not work on the change */
    BENCHSEG_SETTLED,
} benchseg_doubt;

/* What a command was run again with. */
typedef struct {
    benchseg_recording *recordings[2];
    bool had_old_tests; /* B had the base's tests and fixtures, which differ from its own */
    bool ran_whole_suite;
} benchseg_second_look;

/* This holds a pair that has failed, or would have, against further recordings. */
benchseg_doubt benchseg_weigh_second_look(const benchseg_recorded_pairs *pairs,
                                          benchseg_recorded_pair *pair, benchseg_second_look look);

/* Where a test cannot be run again, its failure stands unless other tests have lost what it has
 * gained. The second does that for all. */
void benchseg_weigh_against_totals(const benchseg_recorded_pairs *pairs,
                                   benchseg_recorded_pair *pair);
void benchseg_weigh_all_against_totals(benchseg_recorded_pairs *pairs);

#endif
