#include "cli/commands/commands.h"

#include <string.h>
#include <unistd.h>

#include "cli/measure/callgrind_dumps.h"
#include "cli/measure/measure.h"
#include "cli/model/diagnosis.h"
#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/progress.h"
#include "cli/support/workspace.h"
#include "cli/views/profile_view.h"
#include "cli/views/result_view.h"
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

static void check_options(const benchseg_options *options)
{
    bool has_tracing_flags = options->cpu || options->memory || options->no_builtins;
    benchseg_event event;

    if (options->sample + options->callgrind + has_tracing_flags > 1) {
        benchseg_fail("choose one of --sample, --callgrind, and tracing, which --cpu, --memory and "
                      "--no-builtins are for");
    }
    if (options->period && !options->sample) {
        benchseg_fail("--period needs --sample");
    }
    if (options->cold && (options->runs > 1 || options->warmup != BENCHSEG_AUTO)) {
        benchseg_fail("--cold profiles the first request, so it takes no --runs or --warmup");
    }
    if (options->sample && options->event && !is_time(options->event) &&
        !benchseg_event_parse(&event, options->event, strlen(options->event))) {
        benchseg_text choices = {0};
        benchseg_event_choices(&choices);
        benchseg_fail("with --sample, --event must be wall, cpu, %s", benchseg_keep_text(&choices));
    }
}

static benchseg_list settings_for(const benchseg_options *options, const char *folder)
{
    const char *event = options->event ? options->event : "wall";
    long period = options->period ? options->period : is_time(event) ? SAMPLING_PERIOD_NS : 0;
    benchseg_list settings = {0};

    BENCHSEG_LIST_ADD(&settings, benchseg_quoted_setting("benchseg.profile_dir", folder),
                      "benchseg.profile_rate=1", "benchseg.profile_slower_than_ms=0",
                      "benchseg.profile_max_files=1000000", "benchseg.profile_max_mb=1000000");
    if (options->sample) {
        BENCHSEG_LIST_ADD(&settings, "benchseg.profile=sample",
                          benchseg_quoted_setting("benchseg.profile_event", event),
                          benchseg_string("benchseg.profile_period=%ld", period));
    } else {
        /* The values of BENCHSEG_NO_BUILTINS, BENCHSEG_CPU and BENCHSEG_MEMORY. */
        int flags = options->no_builtins | options->cpu << 1 | options->memory << 2;
        BENCHSEG_LIST_ADD(&settings, "benchseg.profile=trace", "benchseg.tracing=1",
                          benchseg_string("benchseg.profile_flags=%d", flags));
    }
    return settings;
}

/* Empties the folder. The request's own profile goes to `loaded`, unless that is NULL. */
static void collect(benchseg_loaded_profile *loaded, const benchseg_options *options,
                    const benchseg_worker *worker, const json_t *run, const char *folder)
{
    const char *ending = benchseg_string("-%.0f-%.0f.json", benchseg_json_real_at(run, "pid"),
                                         benchseg_json_real_at(run, "index"));
    benchseg_list paths = benchseg_list_folder(folder);
    bool found = false;

    for (size_t i = 0; i < paths.count; i++) {
        bool is_own = strstr(benchseg_base_name(paths.items[i]), ending) != NULL;
        if (is_own && loaded) {
            benchseg_input input = benchseg_input_open(paths.items[i]);
            benchseg_loaded_profile_add(loaded, &input, options);
            benchseg_input_close(&input);
        }
        found |= is_own;
        unlink(paths.items[i]);
    }
    if (!found) {
        benchseg_fail("%s left no profile\n%s", worker->target->name,
                      benchseg_file_excerpt(worker->process.errors_path));
    }
}

static void profile_requests(benchseg_loaded_profile *loaded, const benchseg_options *options,
                             const benchseg_target *target)
{
    const char *folder = benchseg_workspace_path("profiles");
    size_t warmup = options->warmup != BENCHSEG_AUTO ? (size_t)options->warmup
                    : options->jit                   ? WARMUP_FOR_JIT
                                                     : USUAL_WARMUP;
    size_t skipped = options->cold ? 0 : 1 + warmup;
    size_t requests = skipped + (options->runs ? (size_t)options->runs : 1);
    benchseg_worker worker;

    benchseg_make_folder(folder);
    json_decref(benchseg_worker_start(&worker, target,
                                      (benchseg_worker_orders){
                                          .requests = requests,
                                          .warmup = skipped,
                                          .timeout_seconds = options->timeout_seconds
                                                                 ? options->timeout_seconds
                                                                 : TIMEOUT_SECONDS,
                                          .settings = settings_for(options, folder),
                                      }));
    for (size_t request = 0; request < requests; request++) {
        benchseg_progress_show("Profiling", (double)request / (double)requests);
        json_t *turn = benchseg_worker_turn(&worker, true);
        const char *doubt =
            request == skipped ? benchseg_doubt_of_status(benchseg_own_run(turn)) : NULL;

        collect(request < skipped ? NULL : loaded, options, &worker, benchseg_own_run(turn),
                folder);
        if (doubt) {
            benchseg_notice("%s", doubt);
        }
        json_decref(turn);
    }
    benchseg_worker_stop(&worker);
}

static void count_request(benchseg_loaded_profile *loaded, const benchseg_options *given,
                          const benchseg_target *target)
{
    benchseg_options options = *given;
    json_t *result;

    options.runs = options.cold ? 1 : options.runs ? options.runs : RUNS_FOR_A_MEDIAN;
    options.no_timing = true;
    options.warmup = options.cold ? 0 : options.warmup;
    benchseg_measure(&options, target, 1, &result);
    const json_t *run = options.cold ? benchseg_counts_first_run(result, BENCHSEG_PHASE_FIRST)
                                     : benchseg_counts_median_run(result);
    loaded->graph = options.frames ? benchseg_counts_php_graph(run) : benchseg_counts_graph(run);
    loaded->is_graph = true;
    loaded->count = 1;
    json_decref(result);
}

static int execute(const benchseg_options *given)
{
    benchseg_options options = benchseg_options_for_one_script(given);
    benchseg_loaded_profile loaded = {0};
    benchseg_target target;

    options.no_labels = true;
    check_options(&options);
    benchseg_output_check(&options);
    benchseg_targets_prepare(&options, &(benchseg_named_script){options.operands.items[0], -1}, 1,
                             &target);
    if (benchseg_describe_turned_off(target.environment)) {
        benchseg_notice("%s", benchseg_describe_turned_off(target.environment));
    }
    (options.callgrind ? count_request : profile_requests)(&loaded, &options, &target);
    benchseg_target_destroy(&target);
    benchseg_workspace_close();

    size_t requests = loaded.count;
    benchseg_loaded_profile_prepare(&loaded, &options);
    loaded.title =
        benchseg_string("%s, %s", target.name,
                        options.cold    ? "first request"
                        : requests == 1 ? "one warm request"
                                        : benchseg_string("%zu warm requests", requests));
    if (options.sample && loaded.flat.totals[0] == 0) {
        benchseg_notice("there was no sample; try more --runs or a shorter --period");
    }
    benchseg_output_deliver(&options, &benchseg_profile_view, &loaded);
    benchseg_loaded_profile_destroy(&loaded);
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
                "  benchseg profile index.php --cpu --memory --event memory --sort self\n",
    .execute = execute,
};
