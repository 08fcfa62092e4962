#include "cli/commands/commands.h"

#include "cli/commands/acceptance.h"
#include "cli/commands/budget_update.h"
#include "cli/commands/projects.h"
#include "cli/scheduler/suite_run.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/workspace.h"
#include "cli/views/comparison_view.h"
#include "cli/views/project/suite_view.h"
#include "cli/views/result_view.h"

/* Those that the scenario's keys name. */
static void save_own_outputs(void *context)
{
    const benchseg_outcome *outcome = context;
    const benchseg_outputs *outputs = &outcome->scenario->options.outputs;

    if (outcome->comparison) {
        benchseg_outputs_save(outputs, &benchseg_comparison_view, outcome->comparison);
    } else if (outcome->result) {
        benchseg_outputs_save(outputs, &benchseg_result_view, outcome->result);
    }
}

static benchseg_exit_code execute(const benchseg_options *options)
{
    if (!options->against &&
        (options->strict || options->judged.count > 0 || options->thresholds.count > 0)) {
        benchseg_fail("--strict, --threshold and --metric need --against");
    }
    benchseg_open_project *project = benchseg_project_of_command(options, 0);

    benchseg_check_acceptance(options, &project->file);
    if (options->updates_budgets) {
        benchseg_check_writable(project->file.path);
    }
    benchseg_suite suite = benchseg_run_suite(project, options->against, BENCHSEG_FOR_A_REVIEWER);
    const char *update =
        options->updates_budgets ? benchseg_update_budgets(&project->file, &suite) : NULL;

    benchseg_accept(options, project, &suite);
    if (options->outputs.files[BENCHSEG_ANNOTATIONS] && project->repository.top) {
        suite.top = project->repository.top;
        suite.files = benchseg_git_working_files(suite.top);
    }
    benchseg_workspace_close();
    BENCHSEG_EACH (benchseg_outcome, outcome, suite.outcomes) {
        benchseg_attempt_for(outcome, save_own_outputs, outcome);
    }
    benchseg_suite_tally tally = benchseg_tally_suite(&suite);

    benchseg_outputs_deliver(&options->outputs, &benchseg_suite_view, &suite);
    if (update) {
        benchseg_notice("%s", update);
    }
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
    .common_options = "against accept update-budgets threshold limit html markdown junit",
    .examples =
        "  benchseg check --against main\n"
        "  benchseg check home 'admin-*'\n"
        "  benchseg check --against main --accept export\n"
        "  benchseg check --update-budgets\n"
        "  benchseg check --against origin/main... --markdown report.md --junit report.xml\n",
    .execute = execute,
};
