#include "cli/commands/commands.h"

#include "cli/commands/exploring.h"
#include "cli/commands/measuring.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/workspace.h"
#include "cli/views/result_view.h"

static const char *describe_runs(benchseg_profiled profiled)
{
    size_t jobs = benchseg_count_jobs(&profiled.loaded->notes);
    size_t requests = profiled.loaded->count;

    return jobs == 1          ? "one job"
           : jobs > 0         ? benchseg_string("%zu jobs", jobs)
           : profiled.is_cold ? "first request"
           : requests == 1    ? "one warm request"
                              : benchseg_string("%zu warm requests", requests);
}

static bool needs_timeline(const benchseg_options *options)
{
    return benchseg_outputs_have(&options->outputs, BENCHSEG_LIST_OF("perfetto")) ||
           (benchseg_outputs_have(&options->outputs, BENCHSEG_LIST_OF("html")) &&
            benchseg_profiler_traces_requests(options->profiler, options->plan,
                                              options->target.php.callgrind));
}

static benchseg_exit_code execute(benchseg_options *options)
{
    benchseg_target target;

    benchseg_take_one_script(options, "profile");
    options->profiler.timeline |= needs_timeline(options);
    benchseg_profiler_check(options->profiler, options->plan, options->target.php.callgrind);
    benchseg_check_measuring(options);
    benchseg_targets_prepare(
        &options->target, &(benchseg_named_script){.path = options->operands.items[0], .side = -1},
        1, &target);
    if (benchseg_describe_turned_off(&target.environment)) {
        benchseg_notice("%s", benchseg_describe_turned_off(&target.environment));
    }
    options->profiler.keeps_includes =
        benchseg_list_has(options->target.php.choice.defines, "benchseg.profile_includes=1");
    benchseg_profiled profiled = benchseg_profile_target(&target, options->profiler, options->plan);
    benchseg_loaded_profile *loaded = profiled.loaded;

    benchseg_workspace_close();
    loaded->title = benchseg_string("%s, %s", target.name, describe_runs(profiled));
    loaded->count = 1; /* the title has said how many */
    if (benchseg_profiler_samples(options->profiler) &&
        benchseg_costs_total(&loaded->profile.self, 0) == 0) {
        benchseg_notice(
            "the request ended before any sample was taken; try more --runs or a shorter --period");
    }
    benchseg_deliver_profile(options, loaded);
    if (profiled.limit_error) {
        benchseg_fail("%s failed, and the profile is of the request that did:\nPHP Fatal error: %s",
                      target.title, profiled.limit_error);
    }
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_profile_command = {
    .id = BENCHSEG_PROFILE,
    .name = "profile",
    .summary = "Show which functions a warm request spends its time in",
    .usage = "benchseg profile [OPTION]... SCRIPT [-- ARGUMENT...]",
    .examples = "  benchseg profile index.php --html flame.html\n"
                "  benchseg profile index.php --format tree --min-percent 5\n"
                "  benchseg profile index.php --sample -n 50 -o before.json\n"
                "  benchseg profile index.php --allocations\n"
                "  benchseg profile index.php --lines\n"
                "  benchseg profile worker.php --cli --segments --allocations --duration 30\n"
                "  benchseg profile index.php --only-own --sort self\n",
    .execute = execute,
};
