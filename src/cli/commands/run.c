#include "cli/commands/commands.h"

#include "cli/commands/measuring.h"
#include "cli/views/result_view.h"

static benchseg_exit_code execute(benchseg_options *options)
{
    benchseg_target target;
    benchseg_result *result;

    benchseg_take_one_script(options, "run");
    benchseg_check_measuring(options);
    benchseg_targets_prepare(
        &options->target, &(benchseg_named_script){.path = options->operands.items[0], .side = -1},
        1, &target);
    benchseg_measure_targets(options, &target, "", &result);
    benchseg_outputs_deliver(&options->outputs, &benchseg_result_view, result);
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_run_command = {
    .id = BENCHSEG_RUN,
    .name = "run",
    .summary = "Measure what a script's requests cost, apart from PHP's startup and warm-up",
    .usage = "benchseg run [OPTION]... SCRIPT [-- ARGUMENT...]",
    .examples =
        "  benchseg run index.php\n"
        "  benchseg run index.php --url '/search?q=oak' --cookie user=7 --json before.json\n"
        "  benchseg run index.php --counts\n"
        "  benchseg run index.php --callgrind --frames --profile-dir profiles\n"
        "  benchseg run worker.php --cli --segments\n"
        "  benchseg run bin/console -- cache:warmup --no-debug\n",
    .execute = execute,
};
