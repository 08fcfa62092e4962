#include "cli/target/target.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/workspace.h"
#include "cli/target/shell_command.h"
#include "cli/target/url.h"
#include "core/util/hash.h"
#include "platform/machine.h"

static const char *find_script(const char *name)
{
    struct stat status;

    if (stat(name, &status) != 0 || access(name, R_OK) != 0) {
        benchseg_fail("cannot read the script %s: %s", name, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        benchseg_fail("the script %s is not a file", name);
    }
    return benchseg_absolute_path(name);
}

static bool wants_command_line(const benchseg_target_options *options, const char *script)
{
    if (options->command_line || options->arguments.count > 0 || options->standard_input) {
        return true;
    }
    bool has_shebang = strncmp(benchseg_file_excerpt(script), "#!", 2) == 0;
    return has_shebang && !options->php.choice.program &&
           !benchseg_request_is_described(&options->request);
}

static void find_tools(benchseg_target *target, const benchseg_target_options *options)
{
    const benchseg_method_info *method = benchseg_method_of(options->php.method);

    if (method->is_under_callgrind) {
        target->tool = benchseg_find_callgrind(options);
    } else if (options->valgrind_options.count > 0) {
        benchseg_fail("--valgrind-option needs --callgrind");
    }
    if (method->is_under_counter || (method->is_under_callgrind && options->php.frames)) {
        target->counter = benchseg_find_counter(options->php.own_path);
    }
    const char *trouble =
        method->id == BENCHSEG_BY_INSTRUCTIONS ? target->counter.trouble : target->tool.trouble;

    if (trouble) {
        benchseg_fail("cannot measure with --%s, as %s", method->option, trouble);
    }
}

static benchseg_environment describe_environment(const benchseg_target *target,
                                                 benchseg_list valgrind_options)
{
    benchseg_environment environment = target->php.environment;
    benchseg_tool tool = target->tool.launch.command.count ? target->tool : target->counter;
    benchseg_text processor = {0};
    struct utsname system = {0};

    benchseg_machine_processor(&processor);
    uname(&system);
    environment.cpu = benchseg_keep_text(&processor);
    environment.cores = (size_t)sysconf(_SC_NPROCESSORS_ONLN);
    environment.system =
        benchseg_string("%s %s %s", system.sysname, system.release, system.machine);
    environment.valgrind = tool.launch.command.count ? benchseg_valgrind_version(tool) : NULL;
    environment.valgrind_options = valgrind_options;
    return environment;
}

/* Results are passed around, and a request may hold secrets. 32 bits tell two requests apart, and
 * are too few to give a token away. */
static const char *hash_request(const benchseg_target_options *options, benchseg_script_input input)
{
    const benchseg_request_options *request = &options->request;
    bool has_input = input.path && !input.is_decoy;
    benchseg_text text = has_input ? benchseg_read_file(input.path) : (benchseg_text){0};

    benchseg_text_format(
        &text, "%d\r%s\r%s\r%s\r%s%s", has_input, request->url ? request->url : "",
        benchseg_list_join(request->headers, "\n"), benchseg_list_join(request->cookies, "\n"),
        benchseg_list_join(options->arguments, "\n"), request->method ? request->method : "");
    benchseg_need_memory(!text.out_of_memory);
    uint32_t hash = benchseg_hash(text.bytes, text.length);
    benchseg_text_destroy(&text);
    return benchseg_string("%08x", hash);
}

/* The script's path below --document-root, or NULL without that. Two checkouts each have their own
 * root, so one that lies elsewhere has the same name below its root as the other. */
static const char *name_below_root(const benchseg_target_options *options, const char *script,
                                   const char *other_script)
{
    const char *root = options->request.document_root;
    if (!root) {
        return NULL;
    }
    const char *name = benchseg_path_below(root, script);
    const char *other_name = benchseg_path_below(root, other_script);

    if (!name && !(other_name && benchseg_ends_with(script, other_name))) {
        benchseg_fail("the script %s is not in the --document-root %s", script, root);
    }
    return name ? name : other_name;
}

static const char *make_output_folder(const benchseg_target_options *options, int side)
{
    if (!options->output_folder) {
        return NULL;
    }
    const char *folder = side < 0 ? options->output_folder
                                  : benchseg_string("%s/%c", options->output_folder, "ab"[side]);
    benchseg_make_folder(folder);
    return folder;
}

static void choose_request(benchseg_target *target, const benchseg_target_options *options,
                           const char *other_script)
{
    if (!target->php.is_command_line) {
        target->request = benchseg_request_variables(
            &options->request, target->script,
            name_below_root(options, target->script, other_script), target->input.bytes);
        target->input = target->input.is_decoy ? (benchseg_script_input){0} : target->input;
    } else if (benchseg_request_is_described(&options->request)) {
        benchseg_fail("options that describe an HTTP request, such as --url and --post, are for "
                      "pages, but %s would run on the command line%s",
                      target->name, options->standard_input ? " because of --stdin" : "");
    }
}

static benchseg_php_options php_for_side(const benchseg_target_options *options, int side)
{
    benchseg_php_options php = options->php;
    benchseg_php_choice own = side < 0 ? (benchseg_php_choice){0} : options->sides[side];

    php.choice.program = own.program ? own.program : php.choice.program;
    php.choice.extension = own.extension ? own.extension : php.choice.extension;
    php.choice.defines = benchseg_list_copy(php.choice.defines);
    benchseg_list_extend(&php.choice.defines, own.defines);
    return php;
}

void benchseg_targets_prepare(const benchseg_target_options *options,
                              const benchseg_named_script *scripts, size_t count,
                              benchseg_target *targets)
{
    benchseg_target common = {
        .method = options->php.method,
        .arguments = options->arguments,
        .prepare = options->prepare,
        .expectation = benchseg_expectation_of(&options->expected),
    };
    find_tools(&common, options);
    /* It may well make the scripts, or their input. */
    for (size_t i = 0; i < count && (i == 0 || scripts[i].place.folder); i++) {
        benchseg_run_setup(options->setup, scripts[i].place);
    }
    common.started = benchseg_seconds_now();
    for (size_t i = 0; i < count; i++) {
        targets[i] = common;
        targets[i].name = scripts[i].name ? scripts[i].name : scripts[i].path;
        targets[i].title =
            count > 1 && !scripts[i].name && strcmp(scripts[0].path, scripts[1].path) == 0
                ? benchseg_string("%s (side %c)", scripts[i].path, "AB"[i])
                : targets[i].name;
        targets[i].place = scripts[i].place;
        targets[i].script = find_script(scripts[i].path);
        targets[i].real_script = benchseg_real_path(targets[i].script);
    }
    benchseg_script_input input = benchseg_script_input_of(
        &options->request, options->standard_input, options->prepare != NULL);

    for (size_t i = 0; i < count; i++) {
        benchseg_target *target = &targets[i];
        const char *other_script = targets[count - 1 - i].script;
        benchseg_php_options php = php_for_side(options, scripts[i].side);

        php.needs_stubs =
            php.frames && common.tool.launch.command.count > 0 &&
            (php.needs_stubs || common.counter.trouble || options->valgrind_options.count > 0);
        bool is_command_line = wants_command_line(options, target->script);
        bool has_two_scripts = strcmp(target->script, other_script) != 0;

        target->php = !is_command_line && benchseg_request_is_described(&options->request)
                          ? benchseg_interpreter_find_for_page(&php, has_two_scripts)
                          : benchseg_interpreter_find(&php, is_command_line, has_two_scripts);
        target->input = input;
        choose_request(target, options, other_script);
        target->request_hash = hash_request(options, input);
        target->output_folder = make_output_folder(options, scripts[i].side);
        target->environment = describe_environment(target, options->valgrind_options);
    }
}

void benchseg_target_set_request(benchseg_target *target, benchseg_request_options request,
                                 benchseg_bytes body)
{
    const char *name =
        request.document_root ? benchseg_path_below(request.document_root, target->script) : NULL;

    target->input = (benchseg_script_input){0};
    if (body.start) {
        request.post = target->input.path = benchseg_workspace_path("input");
        target->input.bytes = body.length;
        benchseg_write_bytes(target->input.path, body);
    }
    target->request = benchseg_request_variables(&request, target->script, name, body.length);
}

bool benchseg_target_only_reads(const benchseg_target *target)
{
    return !target->prepare && (benchseg_list_has(target->request, "REQUEST_METHOD=GET") ||
                                benchseg_list_has(target->request, "REQUEST_METHOD=HEAD"));
}

benchseg_target benchseg_target_without_valgrind(const benchseg_target *target)
{
    benchseg_target native = *target;

    if (native.tool.launch.command.count > 0) {
        native.php = benchseg_interpreter_without_valgrind(native.php);
        native.tool = (benchseg_tool){0};
    }
    return native;
}

benchseg_target benchseg_target_under_counter(const benchseg_target *target, bool is_traced)
{
    /* Recording operations changes what malloc() has at hand, and so what a query costs, by up to a
     * percent. But a trace has frames for them, and a checkout's guard watches them. */
    bool needs_io = is_traced || target->place.writable.count > 0;
    benchseg_target counted = benchseg_target_without_valgrind(target);

    counted.tool = counted.counter;
    counted.php.launch = benchseg_launch_copy(counted.php.launch);
    BENCHSEG_LIST_ADD(&counted.php.launch.command, "-d", BENCHSEG_KEEP_JIT_CODE_MAPPED, "-d",
                      needs_io ? "benchseg.count=io,instructions" : "benchseg.count=instructions");
    return counted;
}

benchseg_target benchseg_target_emptied(const benchseg_target *target)
{
    benchseg_target empty = {
        .title = "an empty script",
        .script = benchseg_workspace_path("empty.php"),
        .php = benchseg_target_without_valgrind(target).php,
        .request = benchseg_list_copy(target->request),
        .input = target->input,
    };
    benchseg_write_file(empty.script, &(benchseg_text){0});
    empty.php.launch = benchseg_launch_copy(empty.php.launch);
    benchseg_list_extend(&empty.php.launch.command, benchseg_own_script_settings());
    benchseg_list_add(&empty.request, benchseg_string("SCRIPT_FILENAME=%s", empty.script));
    return empty;
}

benchseg_launch benchseg_target_launch(const benchseg_target *target, benchseg_list settings,
                                       size_t warmup, size_t requests)
{
    benchseg_launch launch = benchseg_launch_copy(target->php.launch);

    launch.folder = target->place.folder;
    launch.writable = target->place.writable;
    if (launch.writable.count > 0) {
        benchseg_list_extend(&launch.command, benchseg_settings_for_checkout(&target->php));
    }
    benchseg_list_extend(&launch.environment, target->place.environment);
    benchseg_list_extend(&launch.environment, target->request);
    for (size_t i = 0; i < settings.count; i++) {
        BENCHSEG_LIST_ADD(&launch.command, "-d", settings.items[i]);
    }
    if (target->php.is_command_line) {
        BENCHSEG_LIST_ADD(&launch.command, "--repeat", benchseg_string("%zu", requests), "-f",
                          target->script, "--");
        benchseg_list_extend(&launch.command, target->arguments);
    } else if (!target->php.is_server) {
        BENCHSEG_LIST_ADD(&launch.command, "-T",
                          benchseg_string("%zu,%zu", warmup, requests - warmup));
    }
    return launch;
}
