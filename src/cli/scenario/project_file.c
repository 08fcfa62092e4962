#include "cli/scenario/project_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/json/parser.h"
#include "cli/support/variables.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

const char *benchseg_find_project_file(void)
{
    char *folder = benchseg_string("%s/", benchseg_real_path("."));

    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        const char *path = benchseg_string("%s/" BENCHSEG_PROJECT_FILE, folder);

        if (access(path, F_OK) == 0) {
            return path;
        }
    }
    return NULL;
}

/* Of a string or a number. NULL for anything else. */
static const char *text_of(const benchseg_json *value)
{
    double number = benchseg_json_number(value);
    const char *text =
        isnan(number) ? benchseg_json_string(value) : benchseg_string("%.15g", number);

    if (text) {
        benchseg_hide_variables(text);
    }
    return text;
}

static benchseg_list list_of(const benchseg_json *value)
{
    benchseg_list list = {0};
    const char *only = text_of(value);

    BENCHSEG_EACH_ITEM (item, value) {
        benchseg_list_add(&list, text_of(item));
    }
    if (only) {
        benchseg_list_add(&list, only);
    }
    return list;
}

static benchseg_settings pairs_of(const benchseg_json *object)
{
    benchseg_settings pairs = {0};

    BENCHSEG_EACH_MEMBER (value, object) {
        benchseg_list values = list_of(value);

        BENCHSEG_EACH (const char *, one, values) {
            BENCHSEG_APPEND(pairs, (benchseg_setting){value->key, *one});
        }
    }
    return pairs;
}

/* Of a list, or of an object whose names and values are joined. */
static benchseg_list joined(const benchseg_json *value, const char *separator)
{
    benchseg_list list = list_of(value);
    benchseg_settings pairs = pairs_of(value);

    BENCHSEG_EACH (const benchseg_setting, pair, pairs) {
        benchseg_list_add(&list, benchseg_string("%s%s%s", pair->name, separator, pair->value));
    }
    return list;
}

static const benchseg_json *member(const benchseg_json *object, const char *key)
{
    const benchseg_json *value = benchseg_json_get(object, key);
    return benchseg_json_is(value, BENCHSEG_JSON_NULL) ? NULL : value;
}

static benchseg_described_request read_request(const benchseg_json *object, const char *place)
{
    if (!!member(object, "form") + !!member(object, "body") + !!member(object, "post") > 1) {
        benchseg_fail("%s may have only one of \"form\", \"body\" and \"post\"", place);
    }
    return (benchseg_described_request){
        .url = text_of(member(object, "url")),
        .method = text_of(member(object, "method")),
        .script = text_of(member(object, "script")),
        .headers = joined(member(object, "header"), ": "),
        .cookies = joined(member(object, "cookie"), "="),
        .post = text_of(member(object, "post")),
        .body = text_of(member(object, "body")),
        .has_form = member(object, "form") != NULL,
        .form = pairs_of(member(object, "form")),
    };
}

static void read_before(benchseg_scenario *scenario, const benchseg_json *requests,
                        const char *place)
{
    for (size_t i = 0; i < benchseg_json_count(requests, BENCHSEG_JSON_ARRAY); i++) {
        const benchseg_json *object = &requests->items[i];
        const char *own_place = benchseg_string("%s.before[%zu]", place, i);
        benchseg_described_request request = read_request(object, own_place);

        if (!request.url) {
            benchseg_fail("%s needs a \"url\"", own_place);
        }
        request.statuses = list_of(member(object, "accept_status"));
        request.texts = list_of(member(object, "expect_text"));
        request.extract = pairs_of(member(object, "extract"));
        BENCHSEG_APPEND(scenario->before, request);
    }
}

static void read_options(benchseg_scenario *scenario, const benchseg_json *object,
                         benchseg_keys keys)
{
    BENCHSEG_EACH (const benchseg_key, key, keys) {
        const benchseg_json *value = key->option ? member(object, key->name) : NULL;
        benchseg_list values = joined(value, "=");

        if (key->type == BENCHSEG_SIZES_KEY && values.count > 0) {
            values.items[0] = benchseg_list_join(values, ",");
            values.count = 1;
        }
        if (benchseg_json_is(value, BENCHSEG_JSON_TRUE)) {
            BENCHSEG_APPEND(scenario->keys, (benchseg_setting){key->option, NULL});
        }
        BENCHSEG_EACH (const char *, one, values) {
            BENCHSEG_APPEND(scenario->keys, (benchseg_setting){key->option, *one});
        }
    }
    if (member(object, "setup")) {
        benchseg_list commands = list_of(member(object, "setup"));
        const char *all = benchseg_string("{ %s\n}", benchseg_list_join(commands, "\n} && { "));

        BENCHSEG_APPEND(scenario->keys, (benchseg_setting){"setup", commands.count ? all : ":"});
    }
}

static void read_budgets(benchseg_scenario *scenario, const benchseg_json *budgets)
{
    if (benchseg_json_is(budgets, BENCHSEG_JSON_NULL)) {
        scenario->unbudgeted = benchseg_budget_metrics();
    }
    BENCHSEG_EACH_MEMBER (limit, budgets) {
        const char *metric = benchseg_metric_named(limit->key).name;

        if (benchseg_json_is(limit, BENCHSEG_JSON_NULL)) {
            benchseg_list_add(&scenario->unbudgeted, metric);
        } else {
            BENCHSEG_APPEND(scenario->budgets,
                            (benchseg_cost_budget){metric, benchseg_budget_limit(metric, limit)});
        }
    }
}

static bool is_on(const benchseg_json *object, const char *key)
{
    return benchseg_json_is(member(object, key), BENCHSEG_JSON_TRUE);
}

/* An option of run that chooses a method is another way to say "measure". */
static benchseg_method read_method(const benchseg_json *object, const char *place)
{
    const benchseg_json *measure = member(object, "measure");
    const benchseg_method_info *chosen =
        measure ? benchseg_method_named(benchseg_json_string(measure)) : NULL;

    if (chosen && chosen->id == BENCHSEG_BY_INSTRUCTIONS &&
        (is_on(object, "callgrind") || member(object, "valgrind_option") ||
         member(object, "profile_dir"))) {
        chosen = benchseg_method_of(BENCHSEG_BY_CALLGRIND); /* which alone can follow those */
    }
    BENCHSEG_EACH_METHOD (method) {
        if (method->option && is_on(object, method->option)) {
            if (chosen && chosen != method) {
                benchseg_fail("%s is to be measured in two ways; leave \"%s\" out, and give only "
                              "\"measure\"",
                              place, method->option);
            }
            chosen = method;
        }
    }
    return member(object, "command") ? BENCHSEG_BY_COUNTS
           : chosen                  ? chosen->id
           : benchseg_json_is(member(object, "counts"), BENCHSEG_JSON_FALSE)
               ? BENCHSEG_BY_CLOCK
               : BENCHSEG_BY_COUNTS_AND_INSTRUCTIONS;
}

static benchseg_scenario read_scenario(const benchseg_json *object, const char *name,
                                       const char *place, benchseg_keys keys)
{
    const benchseg_json *parallel = member(object, "parallel");
    benchseg_scenario scenario = {
        .name = name,
        .method = read_method(object, place),
        .request = read_request(object, place),
        .benchmarks = list_of(member(object, "bench")),
        .command = benchseg_json_string(member(object, "command")),
        .arguments = list_of(member(object, "args")),
        .environment = pairs_of(member(object, "env")),
        .parallelism = !parallel                                        ? BENCHSEG_PARALLEL_IF_SAFE
                       : benchseg_json_is(parallel, BENCHSEG_JSON_TRUE) ? BENCHSEG_PARALLEL
                                                                        : BENCHSEG_ALONE,
    };

    if (!!scenario.request.script + !!scenario.benchmarks.count + !!scenario.command != 1) {
        benchseg_fail("%s needs either a \"script\", a \"command\" or a \"bench\"", place);
    }
    read_before(&scenario, member(object, "before"), place);
    read_options(&scenario, object, keys);
    read_budgets(&scenario, benchseg_json_get(object, "budgets"));
    return scenario;
}

#define KEYS_OF_A_PAGE                                                                             \
    "url", "method", "header", "cookie", "form", "body", "post", "before", "document_root",        \
        "accept_status"

/* Those of a scenario that a command has a use for. */
#define KEYS_OF_A_COMMAND                                                                          \
    "command", "setup", "env", "budgets", "parallel", "php", "extension", "define", "timeout",     \
        "threshold", "metric", "strict", "ignore", "own", "include", "exclude", "rename"

static void check_keys_of_page(const benchseg_json *own, const char *place)
{
    benchseg_list keys = BENCHSEG_LIST_OF(KEYS_OF_A_PAGE);

    BENCHSEG_EACH (const char *, key, keys) {
        if (member(own, *key)) {
            benchseg_fail(
                "%s.%s describes an HTTP request, but the scenario runs on the command line", place,
                *key);
        }
    }
}

static benchseg_list keys_beyond_a_command(const benchseg_json *object)
{
    benchseg_list keys = {0};

    BENCHSEG_EACH_MEMBER (value, object) {
        if (!benchseg_list_has(BENCHSEG_LIST_OF(KEYS_OF_A_COMMAND), value->key) &&
            value->kind != BENCHSEG_JSON_NULL &&
            !(strcmp(value->key, "measure") == 0 &&
              benchseg_list_has(BENCHSEG_LIST_OF("counts", "auto"), value->string))) {
            benchseg_list_add(&keys, value->key);
        }
    }
    return keys;
}

/* NOLINTNEXTLINE(misc-no-recursion): the file has been checked, and is a few levels deep */
static benchseg_json merged(const benchseg_json *top, const benchseg_json *own,
                            benchseg_list left_out)
{
    if (!benchseg_json_is(top, BENCHSEG_JSON_OBJECT) || own->kind != BENCHSEG_JSON_OBJECT) {
        return *own;
    }
    benchseg_json both = {BENCHSEG_JSON_OBJECT, .key = own->key,
                          .items = benchseg_allocate((size_t)top->count + own->count, sizeof both)};

    BENCHSEG_EACH_MEMBER (value, top) {
        const benchseg_json *override = benchseg_json_get(own, value->key);

        if (!benchseg_list_has(left_out, value->key)) {
            both.items[both.count++] =
                override ? merged(value, override, (benchseg_list){0}) : *value;
        }
    }
    BENCHSEG_EACH_MEMBER (value, own) {
        if (!benchseg_json_get(top, value->key) || benchseg_list_has(left_out, value->key)) {
            both.items[both.count++] = *value;
        }
    }
    return both;
}

/* Objects such as "budgets" are merged. What is about pages is not for a script on the command
 * line. */
static benchseg_json inherited(const benchseg_json *top, const benchseg_json *own,
                               const char *place)
{
    const benchseg_json *cli = benchseg_json_get(own, "cli") ? benchseg_json_get(own, "cli")
                                                             : benchseg_json_get(top, "cli");
    bool is_command_line = member(own, "bench") || member(own, "args") || member(own, "stdin") ||
                           benchseg_json_is(cli, BENCHSEG_JSON_TRUE);
    benchseg_list left_out = {0};

    BENCHSEG_LIST_ADD(&left_out, "scenarios", "setup", "seed", "copy", "shared");
    if (member(own, "command")) {
        benchseg_list useless = keys_beyond_a_command(own);

        if (useless.count > 0) {
            benchseg_fail("%s.%s does not apply to a \"command\", whose tests and requests are "
                          "only counted",
                          place, useless.items[0]);
        }
        benchseg_list_extend(&left_out, keys_beyond_a_command(top));
    }
    benchseg_list_add(&left_out, "command");
    if (is_command_line) {
        check_keys_of_page(own, place);
        BENCHSEG_LIST_ADD(&left_out, KEYS_OF_A_PAGE);
    }
    benchseg_list_extend(&left_out, member(own, "bench")
                                        ? BENCHSEG_LIST_OF("script", "args", "expect_text")
                                    : member(own, "script") ? BENCHSEG_LIST_OF("bench")
                                                            : (benchseg_list){0});
    if (member(own, "measure") || member(own, "counts") || member(own, "instructions") ||
        member(own, "callgrind")) {
        BENCHSEG_LIST_ADD(&left_out, "measure", "counts", "instructions", "callgrind");
    }
    return merged(top, own, left_out);
}

static benchseg_json *parse(benchseg_bytes text, const char *path)
{
    size_t mark = text.length >= strlen(BYTE_ORDER_MARK) &&
                          memcmp(text.start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0
                      ? strlen(BYTE_ORDER_MARK)
                      : 0;

    return benchseg_json_parse_strictly((benchseg_bytes){text.start + mark, text.length - mark},
                                        path);
}

/* Returns 0 if the object has no sizes. */
static double largest_size_in(const benchseg_json *object)
{
    double largest = 0;

    BENCHSEG_EACH_ITEM (size, member(object, "sizes")) {
        largest = fmax(largest, benchseg_json_number(size));
    }
    return largest;
}

/* A command at the top level is that of a scenario of its own. */
static benchseg_json scenarios_in(const benchseg_json *document)
{
    const benchseg_json *named = member(document, "scenarios");
    benchseg_json *tests = benchseg_allocate(1, sizeof *tests);
    benchseg_json implied = {BENCHSEG_JSON_OBJECT, .items = tests,
                             .count = !!member(document, "command")};

    *tests = (benchseg_json){BENCHSEG_JSON_OBJECT, .key = "tests", .count = 1,
                             .items = (benchseg_json *)member(document, "command")};
    return named ? merged(&implied, named, (benchseg_list){0}) : implied;
}

benchseg_project benchseg_project_parse(benchseg_bytes text, const char *path, benchseg_keys keys)
{
    const char *shown =
        strcmp(benchseg_real_path(BENCHSEG_PROJECT_FILE), path) == 0 ? BENCHSEG_PROJECT_FILE : path;
    const benchseg_json *document = parse(text, shown);

    benchseg_check_project(document, keys, shown);
    benchseg_project project = {.folder =
                                    benchseg_string("%.*s", (int)(strrchr(path, '/') - path), path),
                                .text = benchseg_string("%.*s", (int)text.length, text.start),
                                .setup = list_of(member(document, "setup")),
                                .seed = list_of(member(document, "seed")),
                                .copy = list_of(member(document, "copy")),
                                .shared = list_of(member(document, "shared")),
                                .environment = pairs_of(member(document, "env"))};

    benchseg_json scenarios = scenarios_in(document);

    BENCHSEG_EACH_MEMBER (own, &scenarios) {
        const char *place = benchseg_string("%s: scenarios.%s", shown, own->key);
        benchseg_json object = inherited(document, own, place);
        benchseg_scenario scenario = read_scenario(&object, own->key, place, keys);

        BENCHSEG_APPEND(project.scenarios, scenario);
        benchseg_list_add(&project.names, scenario.name);
        project.usual_size =
            fmax(project.usual_size, largest_size_in(member(document, "sizes") ? document : own));
    }
    if (project.scenarios.count == 0) {
        benchseg_fail("%s has no \"scenarios\", and no \"command\"", shown);
    }
    return project;
}
