#include "cli/commands/commands.h"

#include "cli/scheduler/suite_run.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "cli/views/project/bench_view.h"

static benchseg_exit_code execute(const benchseg_options *options)
{
    bool is_gate = options->check || options->strict;

    if (options->operands.count == 0) {
        benchseg_fail(
            "bench takes files or folders with benchmarks; see \"benchseg bench --help\"");
    }
    if (!options->against &&
        (is_gate || options->copy.count + options->shared.count + options->judged.count > 0 ||
         options->thresholds.count > 0)) {
        benchseg_fail(
            "--check, --strict, --threshold, --metric, --copy and --shared need --against");
    }
    benchseg_scenario scenario = benchseg_scenario_of_script(options, NULL);

    scenario.benchmarks = options->operands;
    benchseg_outputs_check(&options->outputs, benchseg_inputs_of(&scenario));
    benchseg_suite suite = benchseg_run_suite(benchseg_open_project_around(scenario),
                                              options->against, BENCHSEG_FOR_ANY_WORSE);

    if (suite.outcomes.items->error) {
        benchseg_fail("%s", suite.outcomes.items->error);
    }
    benchseg_workspace_close();
    benchseg_outputs_deliver(&options->outputs, &benchseg_bench_view, &suite);
    return is_gate && !benchseg_has_passed(suite.outcomes.items) ? BENCHSEG_EXIT_WORSE
                                                                 : BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_bench_command = {
    .id = BENCHSEG_BENCH,
    .name = "bench",
    .summary = "Measure and rank the functions and methods whose names start with \"bench\"",
    .usage = "benchseg bench [OPTION]... FILE...",
    .examples = "  benchseg bench benchmarks/StringBench.php\n"
                "  benchseg bench benchmarks --filter Slug --callgrind\n"
                "  benchseg bench benchmarks --against main --check\n",
    .execute = execute,
};
