#include "cli/counts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/fail.h"
#include "cli/files.h"
#include "cli/result.h"
#include "cli/workspace.h"
#include "format/callgrind.h"

#define DUMPS_KEY "dumps"
#define SEGMENT_TRIGGER "Client Request: segment "
#define ANNOTATE_SECONDS 3600

void benchseg_counts_check(const benchseg_options *options)
{
    if (options->profile_dir && !options->callgrind) {
        benchseg_fail("--profile-dir keeps Callgrind's profiles, so it needs --callgrind");
    }
    if (options->profile_dir) {
        benchseg_make_folder(options->profile_dir);
    }
}

/* Returns what is wrong with the file, or NULL. */
static const char *read_dump(benchseg_graph *graph, const char *path, benchseg_text *trigger)
{
    benchseg_lines lines = {.file = benchseg_open_input(path)};
    bool is_whole = benchseg_callgrind_read(graph, &lines, trigger);
    const char *error = is_whole ? NULL : benchseg_keep_text(&lines.error);

    benchseg_close_input(lines.file);
    benchseg_lines_destroy(&lines);
    return error;
}

static void add_counts(json_t *run, const benchseg_graph *graph)
{
    for (size_t event = 0; event < graph->metrics.count; event++) {
        const char *name = graph->metrics.names[event];
        bool is_instructions = strcmp(name, "Ir") == 0;
        json_t *holder = is_instructions ? run : json_object_get(run, "counters");
        const char *key = is_instructions ? "instructions" : name;
        json_int_t sum = json_integer_value(json_object_get(holder, key));
        benchseg_json_set(holder, key,
                          json_integer(sum + benchseg_costs_total(&graph->self, event)));
    }
}

static json_t *segment_named_by(const json_t *turn, const char *trigger)
{
    if (strncmp(trigger, SEGMENT_TRIGGER, strlen(SEGMENT_TRIGGER)) != 0) {
        return NULL;
    }
    json_int_t first = json_integer_value(json_object_get(json_array_get(turn, 0), "index"));
    size_t place = (size_t)(strtoll(trigger + strlen(SEGMENT_TRIGGER), NULL, 10) - first);
    return place + 1 < json_array_size(turn) ? json_array_get(turn, place) : NULL;
}

/* Callgrind names a file PID.PART, or PID for the last of a process, which it makes empty at the
 * start and fills at the end. Returns whether this one is finished. */
static bool collect_dump(json_t *turn, const char *path, const char *name, bool counted)
{
    json_t *own_run = benchseg_own_run(turn);
    bool is_workers =
        strtoll(name, NULL, 10) == json_integer_value(json_object_get(own_run, "pid"));
    bool is_shutdown = strcmp(benchseg_json_string_at(own_run, "kind"), "shutdown") == 0;
    if (is_workers && !strchr(name, '.') && !is_shutdown) {
        return false;
    }

    benchseg_graph graph = {0};
    benchseg_text trigger = {0};
    const char *error = read_dump(&graph, path, &trigger);
    if (error && is_workers) {
        benchseg_fail("cannot read Callgrind's dump %s: %s", path, error);
    }
    if (!error && counted) {
        json_t *segment =
            is_workers ? segment_named_by(turn, benchseg_text_string(&trigger)) : NULL;
        add_counts(own_run, &graph);
        if (segment) {
            add_counts(segment, &graph);
        }
    }
    benchseg_text_destroy(&trigger);
    benchseg_graph_destroy(&graph);
    return !error;
}

void benchseg_counts_collect(const benchseg_worker *worker, json_t *turn, bool counted)
{
    json_t *kept = json_array();
    benchseg_list paths = benchseg_list_folder(worker->dump_folder);
    size_t i;
    json_t *run;

    json_array_foreach (turn, i, run) {
        benchseg_json_set(run, "instructions", json_null());
    }
    for (i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (collect_dump(turn, path, benchseg_base_name(path), counted)) {
            const char *shelf = counted ? benchseg_workspace_path("dump") : NULL;
            if (shelf && rename(path, shelf) == 0) {
                benchseg_json_append(kept, json_string_nocheck(shelf));
            }
            unlink(path);
        }
    }

    run = benchseg_own_run(turn);
    benchseg_json_set(run, DUMPS_KEY, kept);
    if (counted && !(benchseg_json_real_at(run, "instructions") > 0) && worker->turns == 0) {
        benchseg_fail(
            "Callgrind counted nothing: either the extension was built without Valgrind's "
            "headers, or an option keeps Valgrind from counting%s",
            benchseg_process_last_words(&worker->process));
    }
}

const json_t *benchseg_counts_first_run(const json_t *result, benchseg_phase phase)
{
    json_t *runs = benchseg_result_runs(result, phase);
    const json_t *first = json_array_get(runs, 0);
    json_decref(runs);
    return first;
}

const json_t *benchseg_counts_median_run(const json_t *result)
{
    const json_t *summary = json_object_get(json_object_get(result, "summary"), "instructions");
    double median = benchseg_json_real_at(summary, "median");
    json_t *steady = benchseg_result_runs(result, BENCHSEG_PHASE_STEADY);
    const json_t *best = NULL;
    double least_distance = INFINITY;
    size_t i;
    const json_t *run;

    /* A tie goes to the later run: the first after a warm-up lacks the frames that were open. */
    json_array_foreach (steady, i, run) {
        double distance = fabs(benchseg_json_real_at(run, "instructions") - median);
        if (distance <= least_distance) {
            least_distance = distance;
            best = run;
        }
    }
    json_decref(steady);
    return best;
}

benchseg_graph benchseg_counts_graph(const json_t *run)
{
    benchseg_graph graph = {0};
    size_t i;
    const json_t *path;

    json_array_foreach (json_object_get(run, DUMPS_KEY), i, path) {
        const char *error = read_dump(&graph, json_string_value(path), NULL);
        if (error) {
            benchseg_fail("cannot read Callgrind's dump %s: %s", json_string_value(path), error);
        }
    }
    return graph;
}

static void annotate(const char *profile_path, const char *text_path)
{
    const char *program = benchseg_find_program("callgrind_annotate");
    if (!program) {
        benchseg_notice("callgrind_annotate is not in PATH, so there is no %s", text_path);
        return;
    }
    benchseg_launch launch = {0};
    BENCHSEG_LIST_ADD(&launch.command, program, "--auto=no",
                      benchseg_string("%s%s", *profile_path == '-' ? "./" : "", profile_path));
    benchseg_process process = benchseg_process_run(&launch, ANNOTATE_SECONDS);
    if (process.status != 0) {
        benchseg_notice("callgrind_annotate %s, so there is no %s%s",
                        benchseg_process_ending(&process), text_path,
                        benchseg_process_last_words(&process));
        return;
    }
    benchseg_text text = benchseg_read_file(process.output_path);
    benchseg_write_file(text_path, &text);
}

/* A single dump is kept as it is, with its source lines. Several are added up by function. */
static void save_profile(const json_t *run, const char *folder, const char *name)
{
    const json_t *dumps = json_object_get(run, DUMPS_KEY);
    const char *path = benchseg_string("%s/%s.callgrind", folder, name);
    benchseg_text text = {0};

    if (json_array_size(dumps) == 1) {
        text = benchseg_read_file(json_string_value(json_array_get(dumps, 0)));
    } else {
        benchseg_graph graph = benchseg_counts_graph(run);
        benchseg_callgrind_write(&text, &graph);
        benchseg_graph_destroy(&graph);
    }
    benchseg_write_file(path, &text);
    annotate(path, benchseg_string("%s/%s.txt", folder, name));
}

void benchseg_counts_save_profiles(const json_t *result, const char *folder)
{
    benchseg_make_folder(folder);
    save_profile(benchseg_counts_first_run(result, BENCHSEG_PHASE_STARTUP), folder, "startup");
    save_profile(benchseg_counts_first_run(result, BENCHSEG_PHASE_FIRST), folder, "first-request");
    save_profile(benchseg_counts_median_run(result), folder, "median-request");
    save_profile(benchseg_counts_first_run(result, BENCHSEG_PHASE_SHUTDOWN), folder, "shutdown");
}

void benchseg_counts_forget(json_t *result)
{
    size_t i;
    json_t *run;
    json_array_foreach (json_object_get(result, "runs"), i, run) {
        json_object_del(run, DUMPS_KEY);
    }
}
