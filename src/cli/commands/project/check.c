#include "cli/commands/commands.h"

#include "cli/commands/project/judging.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/workspace.h"
#include "cli/views/project/suite_view.h"

static benchseg_exit_code execute(benchseg_options *options)
{
    if (!options->against &&
        (options->strict || options->judged.count > 0 || !isnan(options->threshold))) {
        benchseg_fail("--strict, --threshold and --metric need --against");
    }
    benchseg_suite suite =
        benchseg_run_suite(benchseg_workshop_for_file(options, options->operands));
    benchseg_suite_tally tally = benchseg_tally_suite(&suite);

    benchseg_workspace_close();
    benchseg_outputs_deliver(&options->outputs, &benchseg_suite_view, &suite);
    if (tally.unmeasured > 0) {
        benchseg_notice("%zu of the scenarios could not be measured; the report says why",
                        tally.unmeasured);
    }
    return tally.unmeasured > 0 ? BENCHSEG_EXIT_FAILED
           : tally.failed > 0   ? BENCHSEG_EXIT_WORSE
                                : BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_check_command = {
    .id = BENCHSEG_CHECK,
    .name = "check",
    .summary = "Hold the scenarios of benchseg.json against their budgets, and against a commit",
    .usage = "benchseg check [OPTION]... [SCENARIO]...",
    .examples =
        "  benchseg check --against main\n"
        "  benchseg check home 'admin-*'\n"
        "  benchseg check --against origin/main... --markdown report.md --junit report.xml\n",
    .execute = execute,
};
