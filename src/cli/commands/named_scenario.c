#include "cli/commands/named_scenario.h"

#include <string.h>

#include "cli/support/fail.h"
#include "cli/views/output.h"

static void refuse_another_request(const benchseg_options *options)
{
    benchseg_list of_a_request =
        BENCHSEG_LIST_OF("url", "method", "post", "document-root", "cli", "stdin");

    if (options->operands.count > 0) {
        benchseg_fail("a scenario has its own script and arguments, so --scenario cannot be "
                      "combined with \"%s\"",
                      options->operands.items[0]);
    }
    BENCHSEG_EACH (const benchseg_setting, given, options->given) {
        if (benchseg_list_has(of_a_request, given->name)) {
            benchseg_fail("a scenario has its own request, so --scenario cannot be combined with "
                          "--%s; give it the key \"%s\" in " BENCHSEG_PROJECT_FILE,
                          given->name, benchseg_replace(given->name, "-", "_"));
        }
    }
}

static benchseg_scenario *only_one(benchseg_scenarios scenarios, const char *wanted)
{
    benchseg_list names = {0};

    BENCHSEG_EACH (const benchseg_scenario, scenario, scenarios) {
        benchseg_list_add(&names, scenario->name);
    }
    if (names.count > 1) {
        benchseg_fail("--scenario takes one scenario, but \"%s\" matches %s", wanted,
                      benchseg_list_join(names, ", "));
    }
    return scenarios.items;
}

/* The clock has no option of its own. It is what a profile uses unasked, and --time chooses it. */
static benchseg_method method_for(const benchseg_scenario *scenario,
                                  const benchseg_options *options, benchseg_command_id command)
{
    bool is_chosen = options->method != BENCHSEG_BY_CLOCK || options->plan.seconds > 0 ||
                     command == BENCHSEG_PROFILE;

    return is_chosen ? options->method : scenario->method;
}

/* Nothing is judged here, and a profile has its own idea of how much to measure. */
static benchseg_settings keys_that_apply(const benchseg_scenario *scenario,
                                         const benchseg_options *options,
                                         benchseg_command_id command)
{
    benchseg_list left_out = {0};
    benchseg_settings keys = {0};

    BENCHSEG_LIST_ADD(&left_out, "metric", "threshold", "strict");
    if (method_for(scenario, options, command) != scenario->method) {
        BENCHSEG_LIST_ADD(&left_out, "counts", "instructions", "callgrind", "frames", "no-timing",
                          "valgrind-option", "profile-dir", "events");
    }
    if (command == BENCHSEG_PROFILE) {
        BENCHSEG_LIST_ADD(&left_out, "time", "runs", "processes", "profile-dir");
    }
    if (options->profiler.cold) {
        benchseg_list_add(&left_out, "warmup");
    }
    BENCHSEG_EACH (const benchseg_setting, key, scenario->keys) {
        if (!benchseg_list_has(left_out, key->name)) {
            BENCHSEG_APPEND(keys, *key);
        }
    }
    return keys;
}

/* Each is a name, the separator and a value. One that is given replaces those of its name. */
static benchseg_list overridden(benchseg_list own, benchseg_list given, const char *separator,
                                int (*compare)(const char *, const char *, size_t))
{
    benchseg_list all = {0};

    BENCHSEG_EACH (const char *, pair, own) {
        bool is_replaced = false;

        BENCHSEG_EACH (const char *, other, given) {
            is_replaced |= compare(*pair, *other, strcspn(*pair, separator) + 1) == 0;
        }
        if (!is_replaced) {
            benchseg_list_add(&all, *pair);
        }
    }
    BENCHSEG_EACH (const char *, pair, given) {
        benchseg_list_add(&all, benchseg_literal(*pair));
    }
    return all;
}

static void apply_options(benchseg_scenario *scenario, const char *folder,
                          const benchseg_options *options, benchseg_command_id command)
{
    benchseg_described_request *request = &scenario->request;
    benchseg_request_options given = options->target.request;

    scenario->keys = keys_that_apply(scenario, options, command);
    scenario->method = method_for(scenario, options, command);
    scenario->options = benchseg_options_of_keys(scenario, folder, options);
    scenario->error = NULL; /* the keys that apply have just been checked */
    scenario->options.outputs = options->outputs;
    scenario->options.given = options->given;
    scenario->options.view.is_tree = options->view.is_tree;
    scenario->budgets.count = 0;
    request->headers = overridden(request->headers, given.headers, ":", strncasecmp);
    request->cookies = overridden(request->cookies, given.cookies, "=", strncmp);
}

static benchseg_list inputs_of(const benchseg_project *file, const benchseg_scenario *scenario)
{
    benchseg_list inputs = benchseg_inputs_of(scenario);
    benchseg_list paths =
        BENCHSEG_LIST_OF(file->path, scenario->request.script, scenario->request.post);

    BENCHSEG_EACH (const char *, path, paths) {
        if (*path) {
            benchseg_list_add(&inputs, benchseg_path_from(file->folder, *path));
        }
    }
    return inputs;
}

benchseg_open_project *benchseg_open_named_scenario(const benchseg_options *options,
                                                    benchseg_command_id command)
{
    refuse_another_request(options);
    benchseg_open_project *project =
        benchseg_open_project_file(options, BENCHSEG_LIST_OF(options->scenario));
    benchseg_scenario *scenario = only_one(project->file.scenarios, options->scenario);

    if (scenario->command) {
        benchseg_fail(
            "%s has a \"command\"; to see what its tests and requests cost, use \"benchseg "
            "record --html FILE -- COMMAND\"",
            scenario->name);
    }
    apply_options(scenario, project->file.folder, options, command);
    benchseg_check_scenario(scenario);
    if (scenario->options.sizes.count > 0) {
        project->file.usual_size = benchseg_largest_size(&scenario->options.sizes);
    }
    benchseg_outputs_check(&options->outputs, inputs_of(&project->file, scenario));
    return project;
}
