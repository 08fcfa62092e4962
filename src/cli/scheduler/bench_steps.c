#include "cli/scheduler/bench_steps.h"

#include <string.h>

#include "cli/assets.h"
#include "cli/storage/json/mapping.h"
#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/support/secrets.h"
#include "cli/support/workspace.h"

#define TIMEOUT_SECONDS 600
#define ENDLESS_REQUESTS (1 << 30)

static const char *write_script(const char *folder, const char *name, const unsigned char *asset)
{
    const char *path = benchseg_string("%s/%s", folder, name);
    const char *code = (const char *)asset;

    benchseg_write_bytes(path, (benchseg_bytes){code, strlen(code)});
    return path;
}

const char *benchseg_bench_script(void)
{
    const char *folder = benchseg_workspace_path("runner");

    benchseg_make_folder(folder);
    write_script(folder, "bench_list.php", benchseg_asset_bench_list_php);
    write_script(folder, "bench_phpbench.php", benchseg_asset_bench_phpbench_php);
    return write_script(folder, "bench.php", benchseg_asset_bench_php);
}

static void map_step(benchseg_mapping *object, benchseg_bench_step *step)
{
    BENCHSEG_MAP(object, "task", &step->task);
    BENCHSEG_MAP(object, "name", &step->name);
    BENCHSEG_MAP(object, "input", &step->input);
    BENCHSEG_MAP(object, "group", &step->group);
    BENCHSEG_MAP(object, "file", &step->file);
    BENCHSEG_MAP(object, "real_file", &step->real_file);
    BENCHSEG_MAP(object, "class", &step->class_name);
    BENCHSEG_MAP(object, "class_input", &step->class_input);
    BENCHSEG_MAP(object, "revolutions", &step->revolutions);
    BENCHSEG_MAP(object, "warmup", &step->warmup);
    BENCHSEG_MAP(object, "repeats", &step->repeats);
    BENCHSEG_MAP(object, "compiles", &step->compiles);
}

typedef struct {
    benchseg_bench_step step;
    benchseg_list paths, filters;
    const char *answer_path; /* or NULL, if it is measured */
} step_order;

static void write_order(const char *folder, size_t number, step_order order)
{
    benchseg_text text = {0};
    benchseg_mapping object = benchseg_mapping_writer(&text);

    map_step(&object, &order.step);
    BENCHSEG_MAP(&object, "paths", &order.paths);
    BENCHSEG_MAP(&object, "filters", &order.filters);
    BENCHSEG_MAP(&object, "answer", &order.answer_path);
    benchseg_map_end(&object);
    benchseg_write_file(benchseg_string("%s/%zu.json", folder, number), &text);
}

/* Returns the folder from which the target takes its orders. */
static const char *expect_orders(benchseg_target *target, size_t count)
{
    const char *folder = benchseg_workspace_path("steps");

    benchseg_make_folder(folder);
    target->requests_in_a_turn = count;
    target->place.environment = benchseg_list_copy(target->place.environment);
    BENCHSEG_LIST_ADD(&target->place.environment, benchseg_string("BENCHSEG_PLAN=%s", folder),
                      benchseg_string("BENCHSEG_STEPS=%zu", count));
    return folder;
}

/* OPcache would take out the calls whose results a benchmark does not use. */
static void keep_from_opcache(benchseg_target *target, benchseg_bench_steps steps)
{
    const char *path = benchseg_workspace_path("uncached");
    benchseg_list files = {0};

    BENCHSEG_EACH (const benchseg_bench_step, step, steps) {
        if (step->compiles) {
            benchseg_list_add_once(&files, step->real_file);
        }
    }
    if (files.count > 0) {
        const char *lines = benchseg_string("%s\n", benchseg_list_join(files, "\n"));

        benchseg_write_bytes(path, (benchseg_bytes){lines, strlen(lines)});
        target->php.launch = benchseg_launch_copy(target->php.launch);
        BENCHSEG_LIST_ADD(&target->php.launch.command, "-d",
                          benchseg_quoted_setting("opcache.blacklist_filename", path));
    }
}

void benchseg_give_bench_steps(benchseg_target *target, benchseg_bench_steps steps)
{
    if (steps.count == 0) {
        BENCHSEG_APPEND(steps, (benchseg_bench_step){.task = "rest"});
    }
    const char *folder = expect_orders(target, steps.count);

    keep_from_opcache(target, steps);
    for (size_t i = 0; i < steps.count; i++) {
        write_order(folder, i, (step_order){.step = steps.items[i]});
    }
}

static void receive(void *php)
{
    benchseg_runs turn = {0};

    benchseg_php_process_receive(php, &turn);
    benchseg_free(turn.items);
}

static void start_php(benchseg_bench_runner *runner)
{
    benchseg_process_orders orders = {.requests = ENDLESS_REQUESTS,
                                      .timeout_seconds = TIMEOUT_SECONDS};

    benchseg_php_process_start(&runner->php, &runner->target, orders, (benchseg_list){0});
    receive(&runner->php);
}

void benchseg_bench_runner_start(benchseg_bench_runner *runner, const benchseg_target *target,
                                 benchseg_list paths, benchseg_list filters)
{
    *runner = (benchseg_bench_runner){benchseg_target_without_valgrind(target), .paths = paths,
                                      .filters = filters};
    runner->folder = expect_orders(&runner->target, 1);
    start_php(runner);
}

void benchseg_bench_runner_stop(benchseg_bench_runner *runner)
{
    benchseg_php_process_stop(&runner->php);
}

static benchseg_bench_answer read_answer(const benchseg_json *document, const char *path)
{
    benchseg_bench_answer answer = {0};
    benchseg_mapping object = benchseg_mapping_reader(document, path);
    benchseg_mapping array = benchseg_map_array(&object, "steps");

    BENCHSEG_MAP(&object, "error", &answer.error);
    BENCHSEG_MAP(&object, "notes", &answer.notes);
    BENCHSEG_MAP(&object, "defines", &answer.defines);
    BENCHSEG_MAP(&object, "environment", &answer.environment);
    BENCHSEG_MAP(&object, "call_ns", &answer.call_ns);
    BENCHSEG_MAP_SIZE(&array, answer.steps);
    BENCHSEG_EACH (benchseg_bench_step, step, answer.steps) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        map_step(&row, step);
    }
    if (answer.error) {
        answer.error = benchseg_replace(benchseg_without_secrets(answer.error), "\n", " ");
    }
    return answer;
}

benchseg_bench_answer benchseg_bench_runner_ask(benchseg_bench_runner *runner,
                                                benchseg_bench_step step)
{
    const char *path = benchseg_workspace_path("answer.json");

    write_order(runner->folder, 0, (step_order){step, runner->paths, runner->filters, path});
    benchseg_php_process_order(&runner->php, (benchseg_order){.kind = BENCHSEG_GO});

    const char *failure = benchseg_attempt(receive, &runner->php);
    benchseg_json *document = benchseg_json_load(path);

    /* A timeout, or a refusal by the guard of a checkout, is not the benchmark's own failure. */
    if (failure && !benchseg_json_get(document, "is_fatal")) {
        benchseg_fail("%s", benchseg_string("%s\nThat was in %s.", failure, step.name));
    }
    if (failure) {
        benchseg_bench_runner_stop(runner);
        start_php(runner);
    }
    benchseg_bench_answer answer =
        document ? read_answer(document, path) : (benchseg_bench_answer){.error = "It ends PHP"};

    benchseg_free(document);
    return answer;
}
