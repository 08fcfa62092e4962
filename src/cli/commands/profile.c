#include "cli/commands/commands.h"

#include "cli/commands/exploring.h"
#include "cli/commands/named_scenario.h"
#include "cli/measure/processes/php_executor.h"
#include "cli/measure/profiling.h"
#include "cli/profiles/shown_paths.h"
#include "cli/scheduler/scenario_findings.h"
#include "cli/scheduler/sides.h"
#include "cli/sources/source_text.h"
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
            benchseg_profiler_traces_requests(options->profiler, options->plan, options->method));
}

static void add_findings(const benchseg_scenario *scenario, const benchseg_target *target,
                         benchseg_loaded_profile *loaded)
{
    benchseg_result result = {.sources = loaded->sources};

    benchseg_add_findings(scenario, benchseg_php_executor_new(target, 1),
                          (benchseg_result *[]){&result});
    loaded->notes.findings = result.findings;
    BENCHSEG_EACH (const char *, warning, result.warnings) {
        benchseg_notice("%s", *warning);
    }
}

typedef struct {
    const benchseg_scenario *scenario;
    benchseg_profiler_options profiler;
    benchseg_sides sides;
    benchseg_target target;
    benchseg_profiled profiled;
} profiling;

/* It fails now for options that contradict each other. */
static profiling profiling_of(const benchseg_scenario *scenario)
{
    const benchseg_options *options = &scenario->options;
    profiling self = {scenario, options->profiler, .sides.count = 1};

    self.profiler.timeline |= needs_timeline(options);
    benchseg_profiler_check(self.profiler, options->plan, scenario->method);
    return self;
}

static void record(void *context)
{
    profiling *self = context;
    const benchseg_options *options = &self->scenario->options;

    benchseg_scenario_targets(self->scenario, self->sides, &self->target);
    if (benchseg_describe_turned_off(&self->target.environment)) {
        benchseg_notice("%s", benchseg_describe_turned_off(&self->target.environment));
    }
    self->profiled = benchseg_profile_target(&self->target, self->profiler, options->plan);
    if (!self->profiled.limit_error && !self->profiler.seconds && !self->profiler.cold &&
        !benchseg_workspace_was_interrupted() && !self->profiled.loaded->notes.ending &&
        benchseg_outputs_have(&options->outputs,
                              BENCHSEG_LIST_OF("table", "tree", "markdown", "html", "json"))) {
        add_findings(self->scenario, &self->target, self->profiled.loaded);
    }
}

static void deliver(const profiling *self, const char *name)
{
    benchseg_loaded_profile *loaded = self->profiled.loaded;

    benchseg_workspace_close();
    loaded->title = benchseg_string("%s, %s", name, describe_runs(self->profiled));
    loaded->count = 1; /* the title has said how many */
    if (benchseg_profiler_samples(self->profiler) &&
        benchseg_costs_total(&loaded->profile.self, 0) == 0) {
        benchseg_notice(
            "the request ended before any sample was taken; try more --runs or a shorter --period");
    }
    benchseg_deliver_profile(&self->scenario->options, loaded);
    if (self->profiled.limit_error) {
        benchseg_fail("%s failed, and the profile is of the request that did:\nPHP Fatal error: %s",
                      self->target.title, self->profiled.limit_error);
    }
}

static void profile_script(const benchseg_options *options)
{
    benchseg_scenario scenario = benchseg_scenario_of_operands(options, "profile");

    benchseg_check_scenario(&scenario);
    profiling self = profiling_of(&scenario);

    benchseg_outputs_check(&options->outputs, benchseg_inputs_of(&scenario));
    record(&self);
    deliver(&self, self.target.name);
}

/* The working tree may lack a file that the checkout's build has made, so its text is read now. */
static void leave_checkout(benchseg_loaded_profile *loaded)
{
    benchseg_keep_source_texts(loaded);
    benchseg_show_paths_of_profile(loaded);
}

/* Unlike a measurement, this is not done in a fork, so that Ctrl-C gives the profile so far. */
static void profile_scenario(const benchseg_options *options)
{
    benchseg_open_project *project = benchseg_open_named_scenario(options, BENCHSEG_PROFILE);
    const benchseg_scenario *scenario = project->file.scenarios.items;
    double size = benchseg_largest_size(&scenario->options.sizes);

    if (scenario->benchmarks.count > 0) {
        benchseg_fail("the scenario \"%s\" has benchmarks, and no request to profile; "
                      "\"benchseg run --scenario\" measures them",
                      scenario->name);
    }
    profiling self = profiling_of(scenario);
    benchseg_sides sides = benchseg_check_out_sides(project, &(benchseg_suite){0});

    self.sides = benchseg_get_ready(
        project, (benchseg_measurement){scenario, scenario->method, .sides = sides});
    const char *failure = benchseg_attempt(record, &self);

    if (failure) {
        benchseg_fail("%s%s", failure, benchseg_checkout_hint(project, failure));
    }
    leave_checkout(self.profiled.loaded);
    deliver(&self,
            size > 0 ? benchseg_string("%s at size %.0f", scenario->name, size) : scenario->name);
}

static benchseg_exit_code execute(const benchseg_options *options)
{
    (options->scenario ? profile_scenario : profile_script)(options);
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_profile_command = {
    .id = BENCHSEG_PROFILE,
    .name = "profile",
    .summary = "Show which functions a warm request spends its time in",
    .usage = "benchseg profile [OPTION]... {SCRIPT [-- ARGUMENT...] | --scenario NAME}",
    .common_options = "url scenario html output sort only-own sample lines allocations",
    .examples = "  benchseg profile index.php --html flame.html\n"
                "  benchseg profile --scenario admin\n"
                "  benchseg profile index.php --format tree --min-percent 5\n"
                "  benchseg profile index.php --sample -n 50 -o before.json\n"
                "  benchseg profile index.php --instructions\n"
                "  benchseg profile index.php --allocations\n"
                "  benchseg profile index.php --lines\n"
                "  benchseg profile worker.php --cli --segments --allocations --duration 30\n"
                "  benchseg profile index.php --only-own --sort self\n",
    .execute = execute,
};
