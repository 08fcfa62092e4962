#include "cli/commands/recordings.h"

#include "cli/judging/recorded/second_look.h"
#include "cli/scheduler/suite_run.h"
#include "cli/support/fail.h"
#include "cli/views/project/suite_view.h"

bool benchseg_compare_recordings(const benchseg_options *options,
                                 benchseg_recording *const *recordings)
{
    if (!recordings[0] || !recordings[1]) {
        benchseg_fail("%s is a recording, so the other side has to be one too",
                      options->operands.items[!recordings[0]]);
    }
    benchseg_scenario scenario = {recordings[1]->command, BENCHSEG_BY_COUNTS,
                                  .command = recordings[1]->command, .options = *options};
    benchseg_suite suite = {.folder = benchseg_real_path(".")};

    benchseg_check_scenario(&scenario);
    benchseg_outputs_check(&options->outputs, options->operands);
    benchseg_outcome outcome = {
        &scenario, .recorded = benchseg_pair_recordings(&scenario, recordings[0], recordings[1])};
    bool has_any_in_common = false;

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, outcome.recorded->all) {
        has_any_in_common |= pair->sides[0] && pair->sides[1];
    }
    if (!has_any_in_common) {
        benchseg_fail("the recordings have no test or route in common");
    }
    benchseg_weigh_all_against_totals(outcome.recorded);
    benchseg_conclude_pairs(&outcome, &suite);
    BENCHSEG_APPEND(suite.outcomes, outcome);
    benchseg_outputs_deliver(&options->outputs, &benchseg_recordings_view, &suite);
    return benchseg_has_passed(&outcome);
}
