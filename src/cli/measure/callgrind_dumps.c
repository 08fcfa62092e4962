#include "cli/measure/callgrind_dumps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/model/function_costs.h"
#include "cli/model/metrics.h"
#include "cli/model/result.h"
#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/workspace.h"
#include "format/callgrind.h"
#include "format/perf_map.h"

#define DUMPS_KEY "dumps"
#define SEGMENT_TRIGGER "Client Request: segment "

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

static json_t *describe_dump(const benchseg_worker *worker, const char *path, const char *name)
{
    const char *maps = worker->target->php.map_folder;
    const char *map = maps ? benchseg_string("%s/%lld", maps, strtoll(name, NULL, 10)) : "";
    return json_pack("{so so}", "path", json_string_nocheck(path), "map", json_string_nocheck(map));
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
                benchseg_json_append(kept, describe_dump(worker, shelf, benchseg_base_name(path)));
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

static void add_dump(benchseg_graph *graph, const json_t *dump)
{
    const char *path = benchseg_json_string_at(dump, "path");
    const char *error = read_dump(graph, path, NULL);
    if (error) {
        benchseg_fail("cannot read Callgrind's dump %s: %s", path, error);
    }
}

benchseg_graph benchseg_counts_graph(const json_t *run)
{
    benchseg_graph graph = {0};
    size_t i;
    const json_t *dump;

    json_array_foreach (json_object_get(run, DUMPS_KEY), i, dump) {
        add_dump(&graph, dump);
    }
    return graph;
}

/* A forked child has a map of its own. A program that the script started has none. */
static void add_php_functions(benchseg_graph *php, const json_t *dump)
{
    const char *map_path = benchseg_json_string_at(dump, "map");
    benchseg_graph native = {0};
    benchseg_frame_map map = {0};

    add_dump(&native, dump);
    if (access(map_path, F_OK) == 0) {
        benchseg_lines lines = {.file = benchseg_open_input(map_path)};
        if (!benchseg_perf_map_read(&map, &lines)) {
            benchseg_fail("cannot read the map of PHP's frames: %s",
                          benchseg_keep_text(&lines.error));
        }
        benchseg_close_input(lines.file);
        benchseg_lines_destroy(&lines);
    }
    benchseg_need_memory(benchseg_frame_graph_add(php, &native, &map));
    benchseg_frame_map_destroy(&map);
    benchseg_graph_destroy(&native);
}

benchseg_graph benchseg_counts_php_graph(const json_t *run)
{
    benchseg_graph php = {0};
    size_t i;
    const json_t *dump;

    json_array_foreach (json_object_get(run, DUMPS_KEY), i, dump) {
        add_php_functions(&php, dump);
    }
    return php;
}

const char *benchseg_counts_only_dump(const json_t *run)
{
    const json_t *dumps = json_object_get(run, DUMPS_KEY);
    return json_array_size(dumps) == 1 ? benchseg_json_string_at(json_array_get(dumps, 0), "path")
                                       : NULL;
}

static bool has_telling_mean(const json_t *result)
{
    double ratio = benchseg_result_figure(result, "instructions", "mean") /
                   benchseg_result_figure(result, "instructions", "median");
    return 100 * fabs(ratio - 1) >= benchseg_metric_named("instructions").threshold / 2;
}

/* The steady requests by the functions that a comparison would show: all of them, or a few from
 * every process. */
static benchseg_cost_series gather_series(const json_t *result, bool wants_all)
{
    json_t *steady = benchseg_result_runs(result, BENCHSEG_PHASE_STEADY);
    size_t count = json_array_size(steady);
    size_t stride = (count + BENCHSEG_REQUESTS_FOR_A_SPREAD - 1) / BENCHSEG_REQUESTS_FOR_A_SPREAD;
    bool has_frames = benchseg_result_has_frames(result);
    benchseg_cost_series series = {0};

    for (size_t first = 0; first < (wants_all ? stride : 1); first++) {
        for (size_t i = first; i < count; i += stride) {
            const json_t *run = json_array_get(steady, i);
            benchseg_graph graph =
                has_frames ? benchseg_counts_php_graph(run) : benchseg_counts_graph(run);
            benchseg_cost_series_add(&series, &graph, !has_frames);
            benchseg_graph_destroy(&graph);
        }
    }
    json_decref(steady);
    return series;
}

static void list_functions(json_t *result, const json_t *run)
{
    bool has_frames = benchseg_result_has_frames(result);
    benchseg_cost_series series = gather_series(result, has_telling_mean(result));
    benchseg_graph graph;

    benchseg_json_set(result, "median_request",
                      json_pack("{sO sO sO}", "process", json_object_get(run, "process"), "index",
                                json_object_get(run, "index"), "instructions",
                                json_object_get(run, "instructions")));
    if (has_frames) {
        graph = benchseg_counts_php_graph(run);
        benchseg_list_php_costs(result, &graph, &series);
        benchseg_graph_destroy(&graph);
    }
    graph = benchseg_counts_graph(run);
    benchseg_list_native_costs(result, &graph, has_frames ? NULL : &series);
    benchseg_graph_destroy(&graph);
    if (has_telling_mean(result)) {
        benchseg_list_mean_costs(result, &series);
    }
    benchseg_cost_series_destroy(&series);
}

void benchseg_counts_conclude(json_t *result)
{
    size_t i;
    json_t *run;

    if (benchseg_result_is_counted(result)) {
        list_functions(result, benchseg_counts_median_run(result));
    }
    json_array_foreach (json_object_get(result, "runs"), i, run) {
        json_object_del(run, DUMPS_KEY);
    }
}
