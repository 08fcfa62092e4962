#include "cli/commands/commands.h"

#include "cli/measure/callgrind_dumps.h"
#include "cli/measure/kept_profiles.h"
#include "cli/measure/measure.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "cli/views/result_view.h"

static int execute(const benchseg_options *given)
{
    benchseg_options options = benchseg_options_for_one_script(given);
    benchseg_target target;
    json_t *result;

    benchseg_output_check(&options);
    benchseg_profiles_check(&options);
    benchseg_targets_prepare(&options, &(benchseg_named_script){options.operands.items[0], -1}, 1,
                             &target);
    benchseg_measure(&options, &target, 1, &result);
    benchseg_target_destroy(&target);

    if (options.profile_dir) {
        benchseg_profiles_keep(result, options.profile_dir);
    }
    benchseg_counts_conclude(result);
    benchseg_workspace_close();
    benchseg_output_deliver(&options, &benchseg_result_view, result);
    json_decref(result);
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_run_command = {
    .id = BENCHSEG_RUN,
    .name = "run",
    .summary = "Measure a script's startup, warm-up, steady requests and shutdown apart",
    .usage = "benchseg run [OPTION]... SCRIPT [-- ARGUMENT...]",
    .examples =
        "  benchseg run index.php\n"
        "  benchseg run index.php --url '/search?q=oak' --cookie user=7 --json before.json\n"
        "  benchseg run index.php --callgrind --frames --profile-dir profiles\n"
        "  benchseg run bin/console -- cache:warmup --no-debug\n",
    .execute = execute,
};
