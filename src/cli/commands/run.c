#include "cli/commands/commands.h"

#include "cli/commands/named_scenario.h"
#include "cli/scheduler/sides.h"
#include "cli/scheduler/sizes.h"
#include "cli/scheduler/suite_run.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "cli/views/project/bench_view.h"
#include "cli/views/result_view.h"

static void run_script(const benchseg_options *options)
{
    benchseg_scenario scenario = benchseg_scenario_of_operands(options, "run");
    benchseg_result *result;

    benchseg_outputs_check(&options->outputs, benchseg_inputs_of(&scenario));
    benchseg_measure_sizes(&scenario, (benchseg_sides){.count = 1}, &result);
    benchseg_outputs_deliver(&options->outputs, &benchseg_result_view, result);
}

static void run_benchmarks(benchseg_open_project *project, const benchseg_outputs *outputs)
{
    benchseg_suite suite = benchseg_run_suite(project, NULL, BENCHSEG_FOR_ANY_WORSE);

    if (suite.outcomes.items->error) {
        benchseg_fail("%s", suite.outcomes.items->error);
    }
    benchseg_workspace_close();
    benchseg_outputs_deliver(outputs, &benchseg_bench_view, &suite);
}

static void run_scenario(const benchseg_options *options)
{
    benchseg_open_project *project = benchseg_open_named_scenario(options, BENCHSEG_RUN);
    const benchseg_scenario *scenario = project->file.scenarios.items;

    if (scenario->benchmarks.count > 0) {
        run_benchmarks(project, &options->outputs);
        return;
    }
    benchseg_measurement measurement = {scenario, scenario->method,
                                        benchseg_check_out_sides(project, &(benchseg_suite){0}),
                                        .wants_functions = true};

    benchseg_schedule_sizes(project, &measurement, 1);
    if (measurement.error) {
        benchseg_fail("%s", measurement.error);
    }
    benchseg_workspace_close();
    benchseg_outputs_deliver(&options->outputs, &benchseg_result_view, measurement.result);
}

static benchseg_exit_code execute(const benchseg_options *options)
{
    (options->scenario ? run_scenario : run_script)(options);
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_run_command = {
    .id = BENCHSEG_RUN,
    .name = "run",
    .summary = "Measure what a script's requests cost, apart from PHP's startup and warm-up",
    .usage = "benchseg run [OPTION]... {SCRIPT [-- ARGUMENT...] | --scenario NAME}",
    .common_options = "url scenario cookie expect-text time counts instructions json html",
    .examples =
        "  benchseg run index.php\n"
        "  benchseg run index.php --url '/search?q=oak' --cookie user=7 --json before.json\n"
        "  benchseg run --scenario admin\n"
        "  benchseg run index.php --counts\n"
        "  benchseg run index.php --instructions\n"
        "  benchseg run sort.php --instructions --sizes 10,20,40 -- '${BENCHSEG_SIZE}'\n"
        "  benchseg run index.php --callgrind --profile-dir profiles\n"
        "  benchseg run worker.php --cli --segments\n"
        "  benchseg run bin/console -- cache:warmup --no-debug\n",
    .execute = execute,
};
