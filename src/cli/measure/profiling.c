#include "cli/measure/profiling.h"

#include <string.h>
#include <unistd.h>

#include "cli/measure/callgrind_dumps.h"
#include "cli/measure/php_executor.h"
#include "cli/measure/profile_files.h"
#include "cli/model/diagnosis.h"
#include "cli/storage/source_lookup.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/progress.h"
#include "cli/support/workspace.h"
#include "core/runs/events.h"

#define TIMEOUT_SECONDS 60
#define SAMPLING_PERIOD_NS 100000 /* a single request is short */

enum {
    USUAL_WARMUP = 2,
    WARMUP_FOR_JIT = 20,
    RUNS_FOR_A_MEDIAN = 3,
};

static bool is_time(const char *event)
{
    return strcasecmp(event, "wall") == 0 || strcasecmp(event, "cpu") == 0;
}

void benchseg_profiler_check(benchseg_profiler_options options, benchseg_plan_options plan,
                             bool is_counted)
{
    bool has_tracing_flags = options.cpu || options.memory || options.no_builtins;
    benchseg_event event;

    if (options.sample + is_counted + has_tracing_flags > 1) {
        benchseg_fail("choose one of --sample, --callgrind and tracing; --cpu, --memory and "
                      "--no-builtins apply only to tracing");
    }
    if (options.period && !options.sample) {
        benchseg_fail("--period needs --sample");
    }
    if (options.cold && (plan.runs > 1 || plan.warmup != BENCHSEG_ABSENT)) {
        benchseg_fail("--cold profiles the first request, so it takes no --runs or --warmup");
    }
    if (options.sample && options.event && !is_time(options.event) &&
        !benchseg_event_parse(&event, options.event, strlen(options.event))) {
        benchseg_text choices = {0};
        benchseg_event_choices(&choices);
        benchseg_fail("with --sample, --event must be wall, cpu, %s", benchseg_keep_text(&choices));
    }
}

static benchseg_list settings_for(benchseg_profiler_options options, const char *folder)
{
    const char *event = options.event ? options.event : "wall";
    size_t period = options.period ? options.period : is_time(event) ? SAMPLING_PERIOD_NS : 0;
    benchseg_list settings = benchseg_profile_files_settings(folder);

    if (options.sample) {
        BENCHSEG_LIST_ADD(&settings, "benchseg.profile=sample",
                          benchseg_quoted_setting("benchseg.profile_event", event),
                          benchseg_string("benchseg.profile_period=%zu", period));
    } else {
        /* The values of BENCHSEG_NO_BUILTINS, BENCHSEG_CPU and BENCHSEG_MEMORY. */
        int flags = options.no_builtins | options.cpu << 1 | options.memory << 2;
        BENCHSEG_LIST_ADD(&settings, "benchseg.profile=trace", "benchseg.tracing=1",
                          benchseg_string("benchseg.profile_flags=%d", flags));
    }
    return settings;
}

static void add_file(benchseg_loaded_profile **sum, const char *path)
{
    benchseg_loaded_profile *term = benchseg_profile_files_read(path);

    unlink(path);
    if (*sum) {
        benchseg_loaded_profile_merge(*sum, term);
    } else {
        *sum = term;
    }
}

static benchseg_loaded_profile *profile_requests(const benchseg_target *target,
                                                 benchseg_profiler_options options,
                                                 benchseg_plan_options plan)
{
    const char *folder = benchseg_workspace_path("profiles");
    size_t warmup = plan.warmup != BENCHSEG_ABSENT ? (size_t)plan.warmup
                    : target->environment.jit      ? WARMUP_FOR_JIT
                                                   : USUAL_WARMUP;
    size_t skipped = options.cold ? 0 : 1 + warmup;
    benchseg_process_orders orders = {
        .requests = skipped + (plan.runs ? plan.runs : 1),
        .warmup = skipped,
        .timeout_seconds = plan.timeout_seconds ? plan.timeout_seconds : TIMEOUT_SECONDS,
    };
    benchseg_loaded_profile *sum = NULL;
    benchseg_worker worker;
    benchseg_runs turn = {0};

    benchseg_worker_start(&worker, target, orders, settings_for(options, folder), &turn);
    for (size_t request = 0; request < orders.requests; request++) {
        benchseg_progress_show("Profiling", (double)request / (double)orders.requests);
        turn.count = 0;
        benchseg_worker_turn(&worker, true, &turn);

        const benchseg_measured_run *run = benchseg_own_run(&turn);
        const char *path = benchseg_profile_files_take(&worker, folder, run);

        if (request < skipped) {
            unlink(path);
        } else {
            add_file(&sum, path);
        }
        if (request == skipped && benchseg_doubt_of_status(run)) {
            benchseg_notice("%s", benchseg_doubt_of_status(run));
        }
    }
    benchseg_worker_stop(&worker);
    return sum;
}

static benchseg_loaded_profile *count_request(const benchseg_target *target, bool is_cold,
                                              benchseg_plan_options plan)
{
    benchseg_result *result;

    plan.runs = is_cold ? 1 : plan.runs ? plan.runs : RUNS_FOR_A_MEDIAN;
    plan.warmup = is_cold ? 0 : plan.warmup;
    plan.no_timing = true;
    benchseg_measure(benchseg_php_executor_new(target, 1), plan, &result);

    const benchseg_measured_run *run = is_cold ? result->phases[BENCHSEG_PHASE_FIRST].runs.items[0]
                                               : benchseg_result_median_run(result);
    if (benchseg_result_has_frames(result)) {
        return benchseg_dumps_frames(run, result);
    }
    benchseg_loaded_profile *loaded = benchseg_loaded_profile_new(target->name);

    loaded->graph = benchseg_dumps_graph(run);
    loaded->is_graph = true;
    return loaded;
}

benchseg_loaded_profile *benchseg_profile_target(const benchseg_target *target,
                                                 benchseg_profiler_options options,
                                                 benchseg_plan_options plan)
{
    bool is_counted = target->valgrind.count > 0;
    benchseg_loaded_profile *loaded = is_counted ? count_request(target, options.cold, plan)
                                                 : profile_requests(target, options, plan);

    loaded->sources->script = target->real_script;
    benchseg_look_up_profile(loaded);
    if (!is_counted && !options.keeps_includes) {
        benchseg_fold_includes(&loaded->profile, loaded->sources);
    }
    return loaded;
}
