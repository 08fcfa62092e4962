#include "cli/measure/profiling.h"

#include <string.h>
#include <unistd.h>

#include "cli/judging/diagnosis.h"
#include "cli/measure/callgrind_dumps.h"
#include "cli/measure/instruction_trees.h"
#include "cli/measure/processes/php_executor.h"
#include "cli/measure/processes/worker_turns.h"
#include "cli/measure/profile_files.h"
#include "cli/profiles/hook_costs.h"
#include "cli/sources/source_lookup.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/progress.h"
#include "cli/support/workspace.h"
#include "core/profile/reshape.h"
#include "core/runs/events.h"

#define TIMEOUT_SECONDS 60
#define SECONDS_FOR_JOBS 10
#define SECONDS_FOR_LINES 0.5 /* as a line needs far more samples than a function does */

enum {
    USUAL_WARMUP = 2,
    WARMUP_FOR_JIT = 20,
    RUNS_FOR_A_MEDIAN = 3,
    MAX_RUNS_FOR_LINES = 200,
    USUAL_JOBS = 5000,
};

/* A single request is short. */
enum {
    SAMPLING_PERIOD_NS = 100000,
    SAMPLING_PERIOD_BYTES = 16 << 10,
};

static bool is_time(const char *event)
{
    return strcasecmp(event, "wall") == 0 || strcasecmp(event, "cpu") == 0;
}

static bool is_of_heap(const char *event)
{
    return event &&
           benchseg_list_has(BENCHSEG_LIST_OF("allocations", "allocated", "allocated_bytes",
                                              "retained", BENCHSEG_RETAINED_BYTES, "held_at_peak",
                                              BENCHSEG_HELD_AT_PEAK_BYTES),
                             event);
}

static bool watches_heap(benchseg_profiler_options options)
{
    return options.allocations || is_of_heap(options.event);
}

bool benchseg_profiler_samples(benchseg_profiler_options options)
{
    return options.sample || (options.lines && !watches_heap(options));
}

bool benchseg_profiler_traces_requests(benchseg_profiler_options options,
                                       benchseg_plan_options plan, benchseg_method method)
{
    return !options.sample && !options.lines && !plan.segments &&
           benchseg_method_of(method)->is_timed;
}

void benchseg_profiler_check(benchseg_profiler_options options, benchseg_plan_options plan,
                             benchseg_method method)
{
    bool has_method = !benchseg_method_of(method)->is_timed;
    bool has_tracing_flags = options.cpu || options.memory || options.no_builtins;
    benchseg_event event;

    if (options.sample + has_method + has_tracing_flags > 1) {
        benchseg_fail(
            "choose one of --sample, --instructions, --callgrind and tracing; --cpu, --memory and "
            "--no-builtins apply only to tracing");
    }
    if (options.lines && has_tracing_flags) {
        benchseg_fail("--lines samples the stack, and --cpu, --memory and --no-builtins apply only "
                      "to tracing; try --lines with --event cpu, or with --allocations");
    }
    if (method == BENCHSEG_BY_CALLGRIND && (options.seconds || plan.segments)) {
        benchseg_fail("--callgrind profiles whole requests, so it takes no --duration or "
                      "--segments; --instructions can profile jobs");
    }
    if (has_method &&
        (options.allocations || options.lines || (options.seconds && !plan.segments))) {
        benchseg_fail("--%s profiles whole requests by function, so it takes no --allocations, "
                      "--lines or --duration",
                      benchseg_method_of(method)->option);
    }
    if (options.timeline && !benchseg_profiler_traces_requests(options, plan, method)) {
        benchseg_fail("a timeline needs a trace of whole requests, so it cannot be had with "
                      "--sample, --lines, --instructions, --callgrind or --segments");
    }
    if (options.period && !options.sample && !options.lines) {
        benchseg_fail("--period needs --sample");
    }
    if (options.cold && plan.segments) {
        benchseg_fail("--cold is for requests; with --segments, --warmup 0 keeps the first jobs");
    }
    if (options.cold && (plan.runs > 1 || plan.warmup != BENCHSEG_ABSENT)) {
        benchseg_fail("--cold profiles the first request, so it takes no --runs or --warmup");
    }
    if (benchseg_profiler_samples(options) && !watches_heap(options) && options.event &&
        !is_time(options.event) &&
        !benchseg_event_parse(&event, options.event, strlen(options.event))) {
        benchseg_text choices = {0};
        benchseg_event_choices(&choices);
        benchseg_fail("with --%s, --event must be wall, cpu, allocated_bytes, %s",
                      options.sample ? "sample" : "lines", benchseg_keep_text(&choices));
    }
}

/* A period of one byte is every allocation, and 0 is the event's usual one. */
static size_t period_of(benchseg_profiler_options options, const char *event)
{
    return options.period          ? options.period
           : watches_heap(options) ? (options.sample ? SAMPLING_PERIOD_BYTES : 1)
           : is_time(event)        ? SAMPLING_PERIOD_NS
                                   : 0;
}

static benchseg_list settings_for(benchseg_profiler_options options)
{
    const char *event = watches_heap(options) ? "allocated_bytes"
                        : options.event       ? options.event
                                              : "wall";
    benchseg_list settings = {0};

    if (options.sample || options.lines) {
        BENCHSEG_LIST_ADD(
            &settings, "benchseg.profile=sample",
            benchseg_quoted_setting("benchseg.profile_event", event),
            benchseg_string("benchseg.profile_period=%zu", period_of(options, event)));
    } else {
        /* The values of the constants from BENCHSEG_NO_BUILTINS to BENCHSEG_ALLOCATIONS. */
        int flags = options.no_builtins | (options.cpu || benchseg_starts_with(event, "cpu")) << 1 |
                    (options.memory || strstr(event, "memory")) << 2 | watches_heap(options) << 3;
        BENCHSEG_LIST_ADD(&settings, "benchseg.profile=trace", "benchseg.tracing=1",
                          benchseg_string("benchseg.profile_flags=%d", flags),
                          benchseg_string("benchseg.profile_timeline=%d", options.timeline));
    }
    benchseg_list_add(&settings, benchseg_string("benchseg.profile_lines=%d", options.lines));
    return settings;
}

typedef struct {
    benchseg_executor *executor;
    double stops_at; /* or 0 */
    benchseg_turn_end end;
} profiled_process;

static profiled_process start_process(benchseg_executor *executor,
                                      benchseg_profiler_options options,
                                      benchseg_process_orders orders)
{
    benchseg_runs turn = {0};

    orders.variant = benchseg_result_has_instructions(executor->blanks)
                         ? BENCHSEG_TRACED_UNDER_COUNTER
                         : BENCHSEG_PROFILED;
    orders.profiler = settings_for(options);
    orders.outlives_limits = true;
    orders.timeout_seconds =
        orders.timeout_seconds ? orders.timeout_seconds : TIMEOUT_SECONDS + options.seconds;
    executor->functions->start(executor, 0, orders);
    executor->functions->receive(executor, 0, &turn);
    benchseg_workspace_spare_interrupt(BENCHSEG_SPARES_CTRL_C);
    return (profiled_process){
        executor,
        .stops_at = options.seconds ? benchseg_executor_now(executor) + options.seconds : 0};
}

/* Returns the path of its profile. */
static const char *profile_request(profiled_process *self, benchseg_order order, bool is_shown)
{
    benchseg_runs turn = {0};

    self->executor->functions->serve(self->executor, 0, order, self->stops_at);
    self->end = self->executor->functions->receive(self->executor, 0, &turn);

    const benchseg_measured_run *run = benchseg_own_run(&turn);
    if (is_shown && !self->end.limit_error && benchseg_doubt_of_status(run)) {
        benchseg_notice("%s", benchseg_doubt_of_status(run));
    }
    return run->dumps.items[0].path;
}

static bool is_over(const profiled_process *self)
{
    return self->end.was_stopped || self->end.limit_error || benchseg_workspace_was_interrupted() ||
           (self->stops_at && benchseg_executor_now(self->executor) >= self->stops_at);
}

static void stop_process(const profiled_process *self)
{
    benchseg_workspace_spare_interrupt(BENCHSEG_SPARES_NOTHING);
    self->executor->functions->stop(self->executor, 0);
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

static size_t warmup_of(const benchseg_executor *executor, benchseg_plan_options plan)
{
    return plan.warmup != BENCHSEG_ABSENT      ? (size_t)plan.warmup
           : executor->blanks->environment.jit ? WARMUP_FOR_JIT
                                               : USUAL_WARMUP;
}

/* If it ends early, the profile is of the requests that were to count; or without any, of the last
 * whole one; or without any, of what there is. A death on a limit is shown alone. */
static benchseg_profiled profile_requests(benchseg_executor *executor,
                                          benchseg_profiler_options options,
                                          benchseg_plan_options plan)
{
    bool fills_time =
        options.lines && benchseg_profiler_samples(options) && !plan.runs && !options.cold;
    size_t skipped = options.cold ? 0 : 1 + warmup_of(executor, plan);
    size_t requests = skipped + (plan.runs ? plan.runs : fills_time ? MAX_RUNS_FOR_LINES : 1);
    benchseg_profiled result = {0};
    const char *fallback = NULL;
    double seconds = 0;
    profiled_process process = start_process(
        executor, options,
        (benchseg_process_orders){
            .requests = requests, .warmup = skipped, .timeout_seconds = plan.timeout_seconds});

    for (size_t request = 0; request < requests && !(request > 0 && is_over(&process)) &&
                             !(fills_time && seconds >= SECONDS_FOR_LINES);
         request++) {
        double started = benchseg_executor_now(executor);

        benchseg_progress_show("Profiling", fmax((double)request / (double)requests,
                                                 fills_time ? seconds / SECONDS_FOR_LINES : 0));
        const char *path = profile_request(
            &process, (benchseg_order){.kind = BENCHSEG_PROFILE_REQUEST}, request == skipped);

        if (request >= skipped && !process.end.was_stopped && !process.end.limit_error) {
            seconds += benchseg_executor_now(executor) - started;
            add_file(&result.loaded, path);
        } else if (!fallback || !process.end.was_stopped) {
            fallback = path;
            result.is_cold = request == 0;
        }
    }
    stop_process(&process);
    result.limit_error = process.end.limit_error;
    if (result.loaded && !result.limit_error) {
        result.is_cold = options.cold;
    } else {
        result.loaded = benchseg_profile_files_read(fallback);
    }
    return result;
}

/* The same jobs are done again without hooks, after the same `warmup` of each label. */
static void take_hooks_off_jobs(benchseg_executor *executor, benchseg_loaded_profile *loaded,
                                size_t warmup)
{
    size_t jobs = benchseg_count_jobs(&loaded->notes) + warmup * loaded->notes.jobs.count;
    benchseg_runs runs[BENCHSEG_MAX_SIDES] = {0};
    double without_hooks = 0;

    benchseg_run_workers(executor,
                         (benchseg_worker_orders){BENCHSEG_UNDER_COUNTER, BENCHSEG_TIME_JOBS, 0,
                                                  jobs, INFINITY, jobs, TIMEOUT_SECONDS,
                                                  TIMEOUT_SECONDS},
                         runs);
    BENCHSEG_EACH (const benchseg_job_count, traced, loaded->notes.jobs) {
        size_t seen = 0;
        size_t counted = 0;
        double sum = 0;

        BENCHSEG_EACH (const benchseg_measured_run, run, runs[0]) {
            if (run->kind == BENCHSEG_SEGMENT && counted < traced->count &&
                benchseg_starts_with(traced->frame, BENCHSEG_JOB_PREFIX) &&
                strcmp(traced->frame + strlen(BENCHSEG_JOB_PREFIX),
                       benchseg_segment_key(run->label)) == 0 &&
                seen++ >= warmup) {
                sum += run->figures[BENCHSEG_INSTRUCTIONS];
                counted++;
            }
        }
        without_hooks += sum * (double)traced->count / fmax(1, (double)counted);
    }
    benchseg_take_hooks_off(&loaded->profile,
                            benchseg_hook_cost(&loaded->profile, without_hooks,
                                               executor->blanks->environment.debug_build));
}

static benchseg_profiled profile_jobs(benchseg_executor *executor,
                                      benchseg_profiler_options options, benchseg_plan_options plan)
{
    benchseg_order order = {
        BENCHSEG_PROFILE_JOBS,
        (uint32_t)(plan.runs         ? plan.runs
                   : options.seconds ? 0
                                     : USUAL_JOBS),
        (uint32_t)(warmup_of(executor, plan) + (plan.warmup == BENCHSEG_ABSENT)), 0};

    options.seconds = options.seconds || plan.runs ? options.seconds : SECONDS_FOR_JOBS;
    profiled_process process = start_process(
        executor, options,
        (benchseg_process_orders){.requests = 1, .timeout_seconds = plan.timeout_seconds});
    benchseg_progress_show("Profiling", 0);

    benchseg_loaded_profile *loaded =
        benchseg_profile_files_read(profile_request(&process, order, true));

    stop_process(&process);
    if (loaded->notes.jobs.count == 0 && process.end.limit_error) {
        return (benchseg_profiled){loaded, true, process.end.limit_error};
    }
    if (loaded->notes.jobs.count == 0) {
        benchseg_fail("%s: " BENCHSEG_NO_JOBS, executor->blanks->script);
    }
    if (benchseg_count_jobs(&loaded->notes) == 0) {
        benchseg_fail("%s: no label had more jobs than the %u that warm it up; give the worker "
                      "more jobs, or try --warmup 0",
                      executor->blanks->script, order.warmup);
    }
    /* A worker mostly waits between its jobs. But what it allocates there, a job may keep. */
    benchseg_need_memory(
        benchseg_profile_drop_branch(&loaded->profile, BENCHSEG_WARMUP_NAME) &&
        (watches_heap(options) ||
         benchseg_profile_drop_branch(&loaded->profile, BENCHSEG_BETWEEN_JOBS_NAME)));
    if (benchseg_result_has_instructions(executor->blanks)) {
        take_hooks_off_jobs(executor, loaded, order.warmup);
    }
    loaded->notes.ending = process.end.was_stopped ? NULL : loaded->notes.ending;
    return (benchseg_profiled){loaded, false, process.end.limit_error};
}

static benchseg_loaded_profile *count_request(benchseg_executor *executor, bool is_cold,
                                              benchseg_plan_options plan, bool uses_counter)
{
    benchseg_result *result;
    benchseg_loaded_profile *first;

    plan.processes = 1;
    plan.runs = is_cold ? 1 : plan.runs ? plan.runs : RUNS_FOR_A_MEDIAN;
    plan.warmup = is_cold ? 0 : plan.warmup;
    plan.no_timing = true;
    plan.skips_cold_runs = !is_cold;
    benchseg_measure(executor, plan, &result);

    if (uses_counter) {
        benchseg_trace_instructions(executor, plan, &result, false, is_cold ? &first : NULL);
        return is_cold ? first : result->profile;
    }
    return benchseg_dumps_costs(is_cold ? result->phases[BENCHSEG_PHASE_FIRST].runs.items[0]
                                        : benchseg_result_median_run(result),
                                result->script, result->environment.frames);
}

benchseg_profiled benchseg_profile_target(const benchseg_target *target,
                                          benchseg_profiler_options options,
                                          benchseg_plan_options plan)
{
    benchseg_executor *executor = benchseg_php_executor_new(target, 1);
    bool is_under_callgrind = benchseg_method_of(target->method)->is_under_callgrind;
    bool uses_counter = target->counter.launch.command.count > 0 && !target->environment.frames;
    benchseg_profiled result =
        plan.segments ? profile_jobs(executor, options, plan)
        : is_under_callgrind || uses_counter
            ? (benchseg_profiled){count_request(executor, options.cold, plan, uses_counter),
                                  options.cold, NULL}
            : profile_requests(executor, options, plan);
    benchseg_loaded_profile *loaded = result.loaded;

    loaded->sources->script = target->real_script;
    benchseg_look_up_profile(loaded);
    if (!is_under_callgrind && !options.keeps_includes && !options.lines) {
        benchseg_fold_includes(&loaded->profile, loaded->sources);
    }
    return result;
}
