#include "cli/commands/commands.h"

#include <string.h>

#include "cli/commands/projects.h"
#include "cli/scheduler/history_walk.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "cli/views/project/history_view.h"

enum {
    USUAL_COMMITS = 50
};

/* "OLD..NEW", in which OLD is the first to be measured, and NEW may be left out, with the dots. */
static benchseg_commits commits_in(benchseg_repository repository, const char *range)
{
    const char *dots = strstr(range, "..");

    if (strstr(range, "...") || dots == range) {
        benchseg_fail("a range is OLD..NEW, such as v2.1..main or HEAD~20.., and not \"%s\"",
                      range);
    }
    benchseg_commit old = benchseg_commit_named(
        repository, dots ? benchseg_intern(range, (size_t)(dots - range)) : range);
    benchseg_commits later = benchseg_commits_between(
        repository, old, benchseg_commit_named(repository, dots && dots[2] ? dots + 2 : "HEAD"));
    benchseg_commits all = {0};

    if (later.count == 0) {
        benchseg_fail("%s has only one commit; give a range, such as HEAD~20..", range);
    }
    BENCHSEG_APPEND(all, old);
    BENCHSEG_EACH (const benchseg_commit, commit, later) {
        BENCHSEG_APPEND(all, *commit);
    }
    return all;
}

static benchseg_exit_code execute(const benchseg_options *options)
{
    benchseg_list operands = options->operands;

    if (operands.count == 0) {
        benchseg_fail(
            "history takes a range of commits, such as HEAD~20..; see \"benchseg history --help\"");
    }
    benchseg_open_project *project = benchseg_project_of_command(options, 1);

    benchseg_need_repository(project->repository, project->file.folder, "history");
    benchseg_history history =
        benchseg_walk_history(project, commits_in(project->repository, operands.items[0]),
                              options->commits ? options->commits : USUAL_COMMITS);

    benchseg_workspace_close();
    benchseg_outputs_deliver(&options->outputs, &benchseg_history_view, &history);
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_history_command = {
    .id = BENCHSEG_HISTORY,
    .name = "history",
    .summary = "Chart each scenario over a range of commits, and mark the steps",
    .usage = "benchseg history [OPTION]... RANGE [SCENARIO]...",
    .common_options = "commits metric html",
    .examples = "  benchseg history HEAD~20..\n"
                "  benchseg history v2.1..main home --html history.html\n",
    .execute = execute,
};
