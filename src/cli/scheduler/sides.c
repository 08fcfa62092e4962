#include "cli/scheduler/sides.h"

#include <string.h>

#include "cli/scheduler/database_checks.h"

static benchseg_checkout_request base_of(const benchseg_open_project *project,
                                         benchseg_suite *suite)
{
    const char *ref = suite->base;

    benchseg_need_repository(project->repository, project->file.folder, "--against");
    const char *hash = suite->base_hash = benchseg_commit_named(project->repository, ref).hash;
    const char *fork = benchseg_merge_base(project->repository, hash, "HEAD");

    if (fork && strcmp(fork, hash) != 0) {
        benchseg_list_add(
            &suite->warnings,
            benchseg_string("%s has commits that HEAD lacks, so what those changed counts too. To "
                            "compare with the commit at which HEAD left it, use --against %s...",
                            ref, ref));
    }
    return (benchseg_checkout_request){
        hash, benchseg_starts_with(hash, ref) ? benchseg_short_hash(hash) : ref, .is_kept = true};
}

benchseg_sides benchseg_check_out_sides(benchseg_open_project *project, benchseg_suite *suite)
{
    benchseg_sides sides = {0};

    if (project->is_in_place) {
        return (benchseg_sides){{{.folder = project->file.folder}}, .count = 1};
    }
    benchseg_checkout_request base =
        suite->base ? base_of(project, suite) : (benchseg_checkout_request){0};

    if (suite->base) {
        benchseg_use_usual_recipe(project, base.commit);
    }
    benchseg_open_checkouts(project, suite->base != NULL);
    if (suite->base) {
        benchseg_check_databases_against(project, base);
        sides.checkouts[sides.count++] = benchseg_check_out(project->checkouts, 0, base);
    } else {
        benchseg_check_databases_of_working_tree(project);
    }
    sides.checkouts[sides.count++] =
        benchseg_check_out(project->checkouts, 1, (benchseg_checkout_request){.is_kept = true});
    return sides;
}
