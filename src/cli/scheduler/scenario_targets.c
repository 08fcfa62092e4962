#include "cli/scheduler/scenario_targets.h"

#include <string.h>
#include <unistd.h>

#include "cli/checkout/file_tree.h"
#include "cli/scheduler/bench_plan.h"
#include "cli/target/own_code.h"
#include "cli/target/url.h"
#include "core/util/array.h"

enum {
    NOT_FOUND = 404
};

static const char *path_in(benchseg_checkout checkout, const char *path)
{
    path = benchseg_checkout_text(checkout, path);
    return !path || *path == '/' || !checkout.folder
               ? path
               : benchseg_string("%s/%s", checkout.folder, path);
}

static bool describes_a_request(const benchseg_scenario *scenario)
{
    const benchseg_described_request *request = &scenario->request;

    return request->url || request->method || request->post || request->body || request->has_form ||
           request->headers.count + request->cookies.count + scenario->before.count > 0;
}

/* In a project, PHP is started in another folder. */
static void anchor(benchseg_php_choice *choice)
{
    choice->program = choice->program && strchr(choice->program, '/')
                          ? benchseg_absolute_path(choice->program)
                          : choice->program;
    choice->extension = choice->extension ? benchseg_absolute_path(choice->extension) : NULL;
}

/* Options have no other variable left in them. NULL stays NULL. */
static const char *with_size(const char *text, double size)
{
    const char *variable = "${" BENCHSEG_SIZE_VARIABLE "}";

    return text && size > 0 ? benchseg_replace(text, variable, benchseg_string("%.0f", size))
                            : text;
}

static void put_size_in(benchseg_target_options *options, double size)
{
    benchseg_list *lists[] = {&options->arguments, &options->request.headers,
                              &options->request.cookies, &options->expected.texts};

    options->request.url = with_size(options->request.url, size);
    options->request.post = with_size(options->request.post, size);
    options->standard_input = with_size(options->standard_input, size);
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(lists); i++) {
        *lists[i] = benchseg_list_copy(*lists[i]);
        BENCHSEG_EACH (const char *, text, *lists[i]) {
            *text = with_size(*text, size);
        }
    }
}

static benchseg_target_options options_in(const benchseg_scenario *scenario,
                                          benchseg_checkout checkout)
{
    benchseg_target_options options = scenario->options.target;

    options.php.method = scenario->method;
    options.command_line |= scenario->benchmarks.count > 0;
    options.request.document_root = path_in(checkout, options.request.document_root);
    options.request.url = describes_a_request(scenario) ? "/" : options.request.url; /* for now */
    options.arguments = scenario->arguments.count > 0 ? scenario->arguments : options.arguments;
    put_size_in(&options, checkout.size);
    if (checkout.folder) {
        anchor(&options.php.choice);
        anchor(&options.sides[0]);
        anchor(&options.sides[1]);
    }
    return options;
}

static void prepare(const benchseg_scenario *scenario, benchseg_sides sides,
                    benchseg_target *targets)
{
    benchseg_target_options options = options_in(scenario, sides.checkouts[sides.count - 1]);
    const char *letters = benchseg_letters_of(sides);
    const char *runner = scenario->benchmarks.count > 0 ? benchseg_bench_script() : NULL;
    const char *name =
        runner ? benchseg_list_join(scenario->benchmarks, ", ") : scenario->request.script;
    benchseg_named_script scripts[2];
    benchseg_list own[2] = {0};

    for (size_t side = 0; side < sides.count; side++) {
        benchseg_checkout checkout = sides.checkouts[side];

        scripts[side] = (benchseg_named_script){
            .path = runner                ? runner
                    : sides.scripts[side] ? sides.scripts[side]
                                          : path_in(checkout, name),
            .side = *letters ? letters[side] - 'a' : -1,
            .name = checkout.name     ? benchseg_string("%s at %s", name, checkout.name)
                    : checkout.folder ? name
                                      : NULL,
            .place = benchseg_checkout_place(checkout, benchseg_assignments(scenario->environment)),
        };
        BENCHSEG_EACH (const char *, path, scenario->options.own) {
            benchseg_list_add(&own[side], benchseg_checkout_text(checkout, *path));
        }
    }
    benchseg_targets_prepare(&options, scripts, sides.count, targets);
    benchseg_pass_own_code(targets, sides.count, own);
    for (size_t side = 0; side < sides.count && scenario->arguments.count > 0; side++) {
        targets[side].arguments = (benchseg_list){0};
        BENCHSEG_EACH (const char *, argument, scenario->arguments) {
            benchseg_list_add(&targets[side].arguments,
                              benchseg_checkout_text(sides.checkouts[side], *argument));
        }
    }
}

static benchseg_browser browse(const benchseg_scenario *scenario, benchseg_checkout checkout,
                               const benchseg_target *target)
{
    const char *url = scenario->request.url ? scenario->request.url : "";
    /* The path may have variables that are not known yet. */
    const char *origin = benchseg_checkout_text(
        checkout, benchseg_string("%.*s/", (int)benchseg_origin_length(url), url));
    benchseg_browser browser = {
        .target = target,
        .document_root = path_in(checkout, scenario->options.target.request.document_root),
        .url = strstr(origin, "://") ? origin : NULL,
        .variables = benchseg_checkout_variables(checkout)};

    BENCHSEG_EACH (const benchseg_described_request, request, scenario->before) {
        benchseg_browser_visit(&browser, *request);
    }
    return browser;
}

/* Both sides get the settings of the last one's phpbench.json. The scenario's own come later, and
 * win. */
static void apply_phpbench_settings(benchseg_scenario scenario, benchseg_sides sides,
                                    benchseg_target *targets)
{
    benchseg_bench_answer wanted =
        benchseg_ask_phpbench_settings(&targets[sides.count - 1], scenario.benchmarks);

    if (wanted.defines.count > 0) {
        benchseg_list_extend(&wanted.defines, scenario.options.target.php.choice.defines);
        scenario.options.target.php.choice.defines = wanted.defines;
        scenario.options.target.setup = NULL;
        prepare(&scenario, sides, targets);
    }
    for (size_t side = 0; side < sides.count; side++) {
        benchseg_list environment = benchseg_list_copy(wanted.environment);

        benchseg_list_extend(&environment, targets[side].place.environment);
        targets[side].place.environment = environment;
    }
}

benchseg_list benchseg_scenario_targets(const benchseg_scenario *scenario, benchseg_sides sides,
                                        benchseg_target *targets)
{
    prepare(scenario, sides, targets);
    if (scenario->benchmarks.count > 0) {
        benchseg_bench_order order = {scenario->benchmarks,
                                      scenario->options.filters,
                                      {sides.checkouts[0].name, sides.checkouts[1].name}};

        apply_phpbench_settings(*scenario, sides, targets);
        return benchseg_plan_benchmarks(targets, sides.count, order);
    }
    for (size_t side = 0; side < sides.count && describes_a_request(scenario); side++) {
        benchseg_browser browser = browse(scenario, sides.checkouts[side], &targets[side]);

        benchseg_browser_hand_over(&browser, scenario->request, &targets[side]);
        targets->started = benchseg_seconds_now();
    }
    return (benchseg_list){0};
}

benchseg_browser benchseg_scenario_browser(const benchseg_scenario *scenario,
                                           benchseg_checkout checkout, benchseg_target *target)
{
    prepare(scenario, (benchseg_sides){{checkout}, .count = 1}, target);
    return browse(scenario, checkout, target);
}

void benchseg_lend_benchmarks(const benchseg_scenario *scenario, const char *folder,
                              benchseg_checkout checkout)
{
    benchseg_file_set lent = {.folder = folder, .only_adds = true};

    BENCHSEG_EACH (const char *, file, scenario->benchmarks) {
        if (**file != '/' &&
            benchseg_starts_with(benchseg_real_path(benchseg_string("%s/%s", folder, *file)),
                                 folder)) {
            benchseg_list_add(&lent.followed, *file);
            benchseg_file_set_add(&lent, *file);
        }
    }
    benchseg_copy_files(lent, checkout.folder);
}

bool benchseg_lacks_page(const benchseg_scenario *scenario, benchseg_checkout checkout)
{
    benchseg_target target;

    if (access(path_in(checkout, scenario->request.script), F_OK) != 0) {
        return true;
    }
    if (!scenario->request.url) {
        return false;
    }
    benchseg_browser browser = benchseg_scenario_browser(scenario, checkout, &target);
    return benchseg_browser_fetch(&browser, scenario->request).status == NOT_FOUND;
}
