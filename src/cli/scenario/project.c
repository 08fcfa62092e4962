#include "cli/scenario/project.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "cli/profiles/finding.h"
#include "cli/support/fail.h"
#include "core/stats/statistics.h"

const char *benchseg_literal(const char *text)
{
    return text ? benchseg_replace(text, "${", "$${") : NULL;
}

benchseg_scenario benchseg_scenario_of_script(const benchseg_options *options, const char *script)
{
    benchseg_scenario scenario = {.name = benchseg_list_join(options->operands, ", "),
                                  .method = options->method,
                                  .request.script = benchseg_literal(script),
                                  .options = *options,
                                  .parallelism = BENCHSEG_ALONE};
    benchseg_request_options *request = &scenario.options.target.request;

    request->document_root = benchseg_literal(request->document_root);
    return scenario;
}

benchseg_scenario benchseg_scenario_of_operands(const benchseg_options *options,
                                                const char *command)
{
    benchseg_list operands = options->operands;

    if (operands.count == 0) {
        benchseg_fail("%s takes a PHP script; see \"benchseg %s --help\"", command, command);
    }
    benchseg_scenario scenario = benchseg_scenario_of_script(options, operands.items[0]);
    benchseg_list *arguments = &scenario.options.target.arguments;

    *arguments = benchseg_list_copy((benchseg_list){operands.items + 1, operands.count - 1, 0});
    benchseg_list_extend(arguments, options->target.arguments);
    scenario.options.operands.count = 1;
    return scenario;
}

bool benchseg_scenario_fits(const char *wanted, const char *name)
{
    return strcmp(wanted, name) == 0 || fnmatch(wanted, name, 0) == 0;
}

benchseg_sizes benchseg_parse_sizes(const char *text, const char *name)
{
    benchseg_sizes sizes = {0};
    char *rest = benchseg_string("%s", text);
    bool is_valid = true;

    while (rest && is_valid && sizes.count < BENCHSEG_MAX_SIZES) {
        const char *word = strsep(&rest, ",");
        double size = sizes.items[sizes.count++] = strtod(word, NULL);

        word += strspn(word, " ");
        is_valid = !word[strspn(word, "0123456789")] && size >= 1 && size <= BENCHSEG_MAX_SIZE;
    }
    benchseg_sort(sizes.items, sizes.count);
    for (size_t i = 1; i < sizes.count; i++) {
        is_valid &= sizes.items[i] != sizes.items[i - 1];
    }
    if (!is_valid || rest || sizes.count < BENCHSEG_MIN_SIZES) {
        benchseg_fail("%s must be %d to %d different whole numbers from 1 to %.0f, such as "
                      "10,20,40, not \"%s\"",
                      name, BENCHSEG_MIN_SIZES, BENCHSEG_MAX_SIZES, BENCHSEG_MAX_SIZE, text);
    }
    return sizes;
}

/* A slip of the pen should not wait for the end of the measurement. */
static void check_metric_name(const char *wanted, benchseg_method method)
{
    bool has_counters = benchseg_metric_named(BENCHSEG_COUNTER_PREFIX).methods & method;
    benchseg_list known = benchseg_metric_list();
    benchseg_list usable = {0};

    BENCHSEG_EACH (const char *, name, known) {
        if (benchseg_metric_named(*name).methods & method) {
            benchseg_list_add(&usable, *name);
        }
    }
    if (!benchseg_list_has(usable, wanted) && !(has_counters && benchseg_counter_of(wanted))) {
        benchseg_fail("measured %s, --metric must be one of %s%s, not \"%s\"",
                      benchseg_with_method(method), benchseg_list_join(usable, ", "),
                      has_counters ? " or counters.NAME" : "", wanted);
    }
}

void benchseg_check_scenario(const benchseg_scenario *scenario)
{
    const benchseg_method_info *method = benchseg_method_of(scenario->method);
    const benchseg_options *options = &scenario->options;

    BENCHSEG_EACH (const char *, metric, options->judged) {
        check_metric_name(*metric, scenario->method);
    }
    benchseg_check_ignored(options->ignored);
    if (options->profiles && !method->is_timed) {
        benchseg_fail("--profile times the functions, so it cannot be had %s",
                      benchseg_with_method(method->id));
    }
    if (options->plan.segments &&
        (options->profiles || options->target.php.frames || options->profile_folder)) {
        benchseg_fail("--segments cannot be combined with --profile, --frames or --profile-dir; "
                      "\"benchseg profile --segments\" shows the functions of jobs");
    }
    if (options->target.php.frames && !method->is_under_callgrind && !method->is_under_counter) {
        benchseg_fail("--frames needs --callgrind; or give --instructions alone");
    }
    if (options->plan.no_timing && !method->overruling_time) {
        benchseg_fail("--no-timing needs --instructions or --callgrind");
    }
    if (options->profile_folder && !method->is_under_callgrind) {
        benchseg_fail("--profile-dir keeps Callgrind's profiles, so it needs --callgrind");
    }
}

benchseg_list benchseg_inputs_of(const benchseg_scenario *scenario)
{
    const benchseg_target_options *target = &scenario->options.target;
    const char *input = target->request.post ? target->request.post : target->standard_input;
    benchseg_list inputs = benchseg_list_copy(scenario->options.operands);

    if (input) {
        benchseg_list_add(&inputs, input);
    }
    return inputs;
}

bool benchseg_scenario_only_reads(const benchseg_scenario *scenario)
{
    const benchseg_described_request *request = &scenario->request;
    const benchseg_target_options *target = &scenario->options.target;
    const char *method = request->method ? request->method : target->request.method;
    bool has_body = request->post || request->body || request->has_form || target->request.post;
    bool is_page = !target->command_line && !target->standard_input &&
                   scenario->arguments.count + target->arguments.count == 0;

    return (!method || strcasecmp(method, "GET") == 0 || strcasecmp(method, "HEAD") == 0) &&
           !has_body && is_page && !target->setup && !target->prepare &&
           !scenario->options.plan.segments && !scenario->command;
}
