#include "cli/commands/commands.h"

#include <glob.h>
#include <unistd.h>

#include "cli/scheduler/suite_run.h"
#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/support/workspace.h"
#include "cli/views/project/bench_view.h"

static void add_matches(benchseg_list *paths, const char *pattern)
{
    glob_t found;

    if (pattern && glob(pattern, GLOB_NOCHECK, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            benchseg_list_add(paths, benchseg_string("%s", found.gl_pathv[i]));
        }
        globfree(&found);
    }
}

/* PHPBench takes one glob, or a list of them. */
static benchseg_list configured_paths(void)
{
    const char *file = access("phpbench.json", F_OK) == 0 ? "phpbench.json" : "phpbench.json.dist";
    const benchseg_json *given = benchseg_json_get(benchseg_json_load(file), "runner.path");
    benchseg_list paths = {0};

    add_matches(&paths, benchseg_json_string(given));
    BENCHSEG_EACH_ITEM (item, given) {
        add_matches(&paths, benchseg_json_string(item));
    }
    return paths;
}

static benchseg_exit_code execute(const benchseg_options *options)
{
    bool is_gate = options->check || options->strict;
    benchseg_list paths = options->operands.count > 0 ? options->operands : configured_paths();

    if (paths.count == 0) {
        benchseg_fail("bench takes files or folders with benchmarks, unless a phpbench.json here "
                      "has them as runner.path; see \"benchseg bench --help\"");
    }
    if (!options->against &&
        (is_gate || options->copy.count + options->shared.count + options->judged.count > 0 ||
         options->thresholds.count > 0)) {
        benchseg_fail(
            "--check, --strict, --threshold, --metric, --copy and --shared need --against");
    }
    benchseg_scenario scenario = benchseg_scenario_of_script(options, NULL);

    scenario.benchmarks = paths;
    benchseg_outputs_check(&options->outputs, benchseg_inputs_of(&scenario));
    benchseg_suite suite = benchseg_run_suite(benchseg_open_project_around(scenario),
                                              options->against, BENCHSEG_FOR_ANY_WORSE);

    if (suite.outcomes.items->error && suite.outcomes.items->parts.count == 0) {
        benchseg_fail("%s", suite.outcomes.items->error);
    }
    benchseg_workspace_close();
    benchseg_outputs_deliver(&options->outputs, &benchseg_bench_view, &suite);
    if (suite.outcomes.items->error) {
        benchseg_fail("%s", suite.outcomes.items->error);
    }
    return is_gate && !benchseg_has_passed(suite.outcomes.items) ? BENCHSEG_EXIT_WORSE
                                                                 : BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_bench_command = {
    .id = BENCHSEG_BENCH,
    .name = "bench",
    .summary = "Measure and rank the functions and methods whose names start with \"bench\"",
    .usage = "benchseg bench [OPTION]... [FILE]...",
    .common_options = "filter time against check instructions html",
    .examples = "  benchseg bench benchmarks/StringBench.php\n"
                "  benchseg bench benchmarks --filter Slug --callgrind\n"
                "  benchseg bench benchmarks --against main --check\n",
    .execute = execute,
};
