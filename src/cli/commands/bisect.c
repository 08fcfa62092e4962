#include "cli/commands/commands.h"

#include <string.h>

#include "cli/commands/projects.h"
#include "cli/scheduler/bisect_walk.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "cli/views/project/bisect_view.h"

static benchseg_exit_code execute(const benchseg_options *options)
{
    benchseg_list operands = options->operands;

    if (operands.count < 2) {
        benchseg_fail(
            "bisect takes a good commit and a later, bad one; see \"benchseg bisect --help\"");
    }
    benchseg_open_project *project = benchseg_project_of_command(options, 2);

    benchseg_need_repository(project->repository, project->file.folder, "bisect");
    const benchseg_commit ends[] = {benchseg_commit_named(project->repository, operands.items[0]),
                                    benchseg_commit_named(project->repository, operands.items[1])};

    if (strcmp(ends[0].hash, ends[1].hash) == 0) {
        benchseg_fail("%s and %s are the same commit", operands.items[0], operands.items[1]);
    }
    benchseg_bisect_report report = benchseg_walk_to_culprit(project, ends);

    benchseg_workspace_close();
    benchseg_outputs_deliver(&options->outputs, &benchseg_bisect_view, &report);
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_bisect_command = {
    .id = BENCHSEG_BISECT,
    .name = "bisect",
    .summary = "Find the first commit at which a scenario is worse, and the function to blame",
    .usage = "benchseg bisect [OPTION]... GOOD BAD [SCENARIO]...",
    .common_options = "metric threshold html",
    .examples = "  benchseg bisect v2.1 main\n"
                "  benchseg bisect v2.1 main search --metric sql_queries --json culprit.json\n",
    .execute = execute,
};
