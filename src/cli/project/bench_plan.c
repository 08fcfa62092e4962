#include "cli/project/bench_plan.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#include "cli/assets.h"
#include "cli/measure/worker.h"
#include "cli/profiles/shown_names.h"
#include "cli/storage/mapping.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"

#define TIMEOUT_SECONDS 600
#define SEGMENT_NS                                                                                 \
    2e6 /* long against the clock, and short against a change in the machine's speed */
#define MAX_REPEATS 1e7
#define COUNTED_REPEATS 10 /* counts need no more, but to show a cost that only some calls pay */

typedef struct {
    const char *name;
    double call_ns;
    size_t revolutions; /* that the benchmark asks for, or 0 */
    size_t repeats;
} benchmark;

typedef struct {
    BENCHSEG_VECTOR(benchmark) benchmarks;
    benchseg_list notes;
} listing;

const char *benchseg_bench_script(void)
{
    const char *path = benchseg_workspace_path("bench.php");
    const char *code = (const char *)benchseg_asset_bench_php;

    benchseg_write_bytes(path, (benchseg_bytes){code, strlen(code)});
    return path;
}

/* Without `chosen`, the script lists what there is into the file at `list_path`. */
static void write_plan(const char *path, benchseg_list files, const char *list_path,
                       const listing *chosen)
{
    benchseg_text text = {0};
    benchseg_mapping object = benchseg_mapping_writer(&text);

    BENCHSEG_MAP(&object, "files", &files);
    BENCHSEG_MAP(&object, "list", &list_path);
    benchseg_mapping repeats = benchseg_map_object(&object, "repeats");
    for (size_t i = 0; chosen && i < chosen->benchmarks.count; i++) {
        BENCHSEG_MAP(&repeats, chosen->benchmarks.items[i].name,
                     &chosen->benchmarks.items[i].repeats);
    }
    benchseg_map_end(&repeats);
    benchseg_map_end(&object);
    benchseg_write_file(path, &text);
}

static listing list_benchmarks(const benchseg_target *given, const char *plan_path,
                               benchseg_list files)
{
    benchseg_target target = benchseg_target_without_valgrind(given);
    const char *path = benchseg_workspace_path("benchmarks.json");
    benchseg_worker worker;
    benchseg_runs turn = {0};
    listing found = {0};

    write_plan(plan_path, files, path, NULL);
    benchseg_worker_start(
        &worker, &target,
        (benchseg_process_orders){.requests = 1, .timeout_seconds = TIMEOUT_SECONDS},
        (benchseg_list){0}, &turn);
    turn.count = 0;
    benchseg_worker_turn(&worker, true, &turn);
    benchseg_worker_stop(&worker);

    json_t *document = json_load_file(path, 0, NULL);
    if (!document) {
        benchseg_fail("%s: PHP ended before the benchmarks had been listed; does one of the files "
                      "call exit()?",
                      target.title);
    }
    benchseg_mapping object = benchseg_mapping_reader(document, path);
    benchseg_mapping array = benchseg_map_array(&object, "benchmarks");

    BENCHSEG_MAP(&object, "notes", &found.notes);
    BENCHSEG_MAP_SIZE(&array, found.benchmarks);
    BENCHSEG_EACH (benchmark, one, found.benchmarks) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        benchseg_map_text(&row, "name", &one->name);
        BENCHSEG_MAP(&row, "call_ns", &one->call_ns);
        BENCHSEG_MAP(&row, "revolutions", &one->revolutions);
    }
    json_decref(document);
    return found;
}

static bool is_wanted(const char *name, benchseg_list globs)
{
    BENCHSEG_EACH (const char *, glob, globs) {
        if (benchseg_name_matches(*glob, name) || strstr(name, *glob)) {
            return true;
        }
    }
    return globs.count == 0;
}

static size_t repeats_of(const benchmark *one, const listing *other, bool is_timed)
{
    double call_ns = one->call_ns;

    BENCHSEG_EACH (const benchmark, namesake, other->benchmarks) {
        call_ns =
            strcmp(namesake->name, one->name) == 0 ? fmax(call_ns, namesake->call_ns) : call_ns;
    }
    return one->revolutions ? one->revolutions
           : is_timed       ? (size_t)fmax(1, fmin(SEGMENT_NS / call_ns, MAX_REPEATS))
                            : COUNTED_REPEATS;
}

benchseg_list benchseg_plan_benchmarks(benchseg_target *targets, size_t count, benchseg_list files,
                                       benchseg_list globs)
{
    const benchseg_target *last = &targets[count - 1];
    const char *paths[BENCHSEG_MAX_SIDES];
    listing lists[BENCHSEG_MAX_SIDES] = {0};
    listing chosen = {0};

    for (size_t side = count; side-- > 0;) {
        paths[side] = benchseg_workspace_path("plan.json");
        benchseg_list_add(&targets[side].place.environment,
                          benchseg_string("BENCHSEG_PLAN=%s", paths[side]));
        lists[side] = list_benchmarks(&targets[side], paths[side], files);
    }
    BENCHSEG_EACH (benchmark, one, lists[count - 1].benchmarks) {
        one->repeats =
            repeats_of(one, &lists[0], !last->environment.counts && last->valgrind.count == 0);
        if (is_wanted(one->name, globs)) {
            BENCHSEG_APPEND(chosen.benchmarks, *one);
        }
    }
    if (chosen.benchmarks.count == 0) {
        benchseg_fail("%s has no %s", benchseg_list_join(files, ", "),
                      lists[count - 1].benchmarks.count
                          ? "benchmark that matches --filter"
                          : "function or public method whose name starts with \"bench\"");
    }
    for (size_t side = 0; side < count; side++) {
        write_plan(paths[side], files, NULL, &chosen);
        targets[side].started = benchseg_seconds_now();
    }
    return lists[count - 1].notes;
}
