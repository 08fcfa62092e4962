#include "cli/subject.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "cli/fail.h"
#include "cli/files.h"
#include "core/hash.h"
#include "platform/machine.h"

#define VERSION_SECONDS 60
#define MAX_STACK_BYTES ((size_t)1 << 30)

static const char *find_script(const char *name)
{
    char path[PATH_MAX];
    struct stat status;

    if (!realpath(name, path) || stat(path, &status) != 0 || access(path, R_OK) != 0) {
        benchseg_fail("cannot read the script %s: %s", name, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        benchseg_fail("the script %s is not a file", name);
    }
    return benchseg_string("%s", path);
}

static bool wants_command_line(const benchseg_options *options, const char *script)
{
    if (options->command_line || options->script_arguments.count > 0) {
        return true;
    }
    bool has_shebang = strncmp(benchseg_file_excerpt(script), "#!", 2) == 0;
    return has_shebang && !options->php.php && !benchseg_request_is_described(options);
}

static benchseg_list find_valgrind(const benchseg_options *options)
{
    benchseg_list command = {0};

    if (!options->callgrind) {
        if (options->valgrind_options.count > 0) {
            benchseg_fail("--valgrind-option needs --callgrind");
        }
        return command;
    }
    const char *valgrind = benchseg_find_program("valgrind");
    if (!valgrind) {
        benchseg_fail("--callgrind needs valgrind, which is not in PATH (Debian: valgrind)");
    }
    BENCHSEG_LIST_ADD(&command, valgrind, "--tool=callgrind", "--trace-children=yes");
    /* Frames make PHP's recursion use the C stack, which Valgrind by itself holds to 16 MiB. */
    struct rlimit stack;
    if (options->frames && getrlimit(RLIMIT_STACK, &stack) == 0) {
        size_t bytes = stack.rlim_cur < MAX_STACK_BYTES ? stack.rlim_cur : MAX_STACK_BYTES;
        benchseg_list_add(&command, benchseg_string("--main-stacksize=%zu", bytes));
    }
    benchseg_list_extend(&command, options->valgrind_options);
    return command;
}

static const char *version_of(const char *valgrind)
{
    benchseg_launch launch = {0};
    BENCHSEG_LIST_ADD(&launch.command, valgrind, "--version");
    return benchseg_file_excerpt(benchseg_process_run(&launch, VERSION_SECONDS).output_path);
}

static json_t *strings_of(benchseg_list list)
{
    json_t *array = json_array();
    for (size_t i = 0; i < list.count; i++) {
        benchseg_json_append(array, benchseg_json_text(list.items[i]));
    }
    return array;
}

static json_t *describe_environment(const benchseg_subject *subject,
                                    const benchseg_options *options,
                                    const benchseg_php_options *side)
{
    json_t *environment = json_deep_copy(subject->php.facts);
    benchseg_list defines = {0};
    benchseg_text processor = {0};
    struct utsname system = {0};

    benchseg_list_extend(&defines, options->php.defines);
    benchseg_list_extend(&defines, side ? side->defines : (benchseg_list){0});
    benchseg_machine_processor(&processor);
    uname(&system);

    json_object_del(environment, "extension_dir");
    benchseg_json_set(environment, "binary", benchseg_json_text(subject->php.command.items[0]));
    benchseg_json_set(environment, "defines", strings_of(defines));
    benchseg_json_set(environment, "cpu", benchseg_json_text(processor.bytes));
    benchseg_json_set(environment, "cores", json_integer(sysconf(_SC_NPROCESSORS_ONLN)));
    benchseg_json_set(environment, "system",
                      benchseg_json_text(benchseg_string("%s %s %s", system.sysname, system.release,
                                                         system.machine)));
    benchseg_json_set(
        environment, "valgrind",
        benchseg_json_text(options->callgrind ? version_of(subject->valgrind.items[0]) : NULL));
    benchseg_json_set(environment, "valgrind_options", strings_of(options->valgrind_options));
    benchseg_text_destroy(&processor);
    return environment;
}

/* Results are passed around, and a request may hold secrets. 32 bits tell two requests apart, and
 * are too few to give a token away. */
static const char *hash_request(const benchseg_options *options, const char *body_path)
{
    benchseg_text text = body_path ? benchseg_read_file(body_path) : (benchseg_text){0};

    benchseg_text_format(
        &text, "%d\r%s\r%s\r%s\r%s", body_path != NULL, options->url ? options->url : "",
        benchseg_list_join(options->headers, "\n"), benchseg_list_join(options->cookies, "\n"),
        benchseg_list_join(options->script_arguments, "\n"));
    benchseg_need_memory(!text.out_of_memory);
    uint32_t hash = benchseg_hash(text.bytes, text.length);
    benchseg_text_destroy(&text);
    return benchseg_string("%08x", hash);
}

benchseg_subject benchseg_subject_prepare(const benchseg_options *options,
                                          const benchseg_php_options *side, const char *script)
{
    benchseg_subject subject = {
        .name = script,
        .script = find_script(script),
        .arguments = options->script_arguments,
        .valgrind = find_valgrind(options),
    };
    subject.php =
        benchseg_interpreter_find(options, side, wants_command_line(options, subject.script));

    if (!subject.php.is_command_line) {
        subject.request = benchseg_request_make(options, subject.script);
    } else if (benchseg_request_is_described(options)) {
        benchseg_fail("--url, --post, --header and --cookie need php-cgi, but %s would run on the "
                      "command line",
                      script);
    }
    subject.request_hash = hash_request(options, subject.request.body_path);
    subject.environment = describe_environment(&subject, options, side);
    return subject;
}

void benchseg_subject_destroy(benchseg_subject *subject)
{
    json_decref(subject->php.facts);
    json_decref(subject->environment);
}

benchseg_launch benchseg_subject_launch(const benchseg_subject *subject, benchseg_list settings,
                                        size_t warmup, size_t requests)
{
    benchseg_launch launch = {0};

    benchseg_list_extend(&launch.environment, subject->request.environment);
    benchseg_list_extend(&launch.command, subject->php.command);
    for (size_t i = 0; i < settings.count; i++) {
        BENCHSEG_LIST_ADD(&launch.command, "-d", settings.items[i]);
    }
    if (subject->php.is_command_line) {
        BENCHSEG_LIST_ADD(&launch.command, "--repeat", benchseg_string("%zu", requests), "-f",
                          subject->script, "--");
        benchseg_list_extend(&launch.command, subject->arguments);
    } else {
        BENCHSEG_LIST_ADD(&launch.command, "-T",
                          benchseg_string("%zu,%zu", warmup, requests - warmup));
    }
    return launch;
}
