#include "cli/interpreter.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/assets.h"
#include "cli/fail.h"
#include "cli/files.h"
#include "cli/process.h"
#include "cli/request.h"
#include "cli/workspace.h"
#include "core/array.h"
#include "core/events.h"
#include "core/version.h"

#define PROBE_MARK "\nbenchseg-probe:"
#define PROBE_SECONDS 60

/* The JIT makes its buffer writable for each trace that it compiles, and Valgrind then translates
 * all of that code again. With its support for GDB on, it leaves the buffer's rights alone. */
#define KEEP_JIT_CODE_MAPPED "opcache.jit_debug=256"

/* docs/benchmarking.md gives the reason for each. The user's own come later, and win. */
static const char *const benchmark_settings[] = {
    "opcache.enable=1",
    "opcache.enable_cli=1",
    "opcache.file_update_protection=0",
    "opcache.validate_timestamps=0",
    "opcache.memory_consumption=256",
    "opcache.max_accelerated_files=30000",
    "opcache.jit_buffer_size=64M",
    "max_execution_time=0",
    "display_errors=0",
    "html_errors=0",
    "log_errors=1",
    "error_log=",
    "benchseg.report=0",
    "benchseg.log=",
    "benchseg.tracing=0",
    "benchseg.profile=",
    "benchseg.frames=0",
    "benchseg.shared=0",
};

typedef struct {
    json_t *facts; /* owned */
    const char *complaints;
} probe_answer;

static probe_answer probe(benchseg_list command)
{
    const char *script = benchseg_workspace_path("probe.php");
    benchseg_text text = {0};
    benchseg_text_add(&text, (const char *)benchseg_asset_probe_php);
    benchseg_write_file(script, &text);

    benchseg_launch launch = {.environment = benchseg_request_none()};
    benchseg_list_extend(&launch.command, command);
    BENCHSEG_LIST_ADD(&launch.command, "-dlog_errors=1", "-derror_log=", "-dopen_basedir=",
                      "-dauto_prepend_file=", "-dauto_append_file=", "-dopcache.restrict_api=",
                      "-ddisable_functions=", "-q", script);
    benchseg_process process = benchseg_process_run(&launch, PROBE_SECONDS);

    benchseg_text output = benchseg_read_file(process.output_path);
    const char *mark = strstr(benchseg_text_string(&output), PROBE_MARK);
    json_t *facts =
        mark ? json_loads(mark + strlen(PROBE_MARK), JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    benchseg_text_destroy(&output);
    if (!facts) {
        benchseg_fail("%s did not run a PHP script; it %s%s", command.items[0],
                      benchseg_process_ending(&process), benchseg_process_last_words(&process));
    }
    return (probe_answer){facts, benchseg_file_excerpt(process.errors_path)};
}

static const char *find_php(const char *given, bool wants_command_line)
{
    const char *name = given ? given : wants_command_line ? "php" : "php-cgi";
    const char *path = benchseg_find_program(name);
    if (!path && given) {
        benchseg_fail("cannot find the PHP program %s", given);
    }
    if (!path) {
        benchseg_fail("cannot find %s in PATH; install it (Debian: %s) or name it with --php", name,
                      wants_command_line ? "php-cli" : "php-cgi");
    }
    return path;
}

static const char *absolute(const char *path)
{
    char resolved[PATH_MAX];
    return path && realpath(path, resolved) ? benchseg_string("%s", resolved) : NULL;
}

const char *benchseg_quoted_setting(const char *name, const char *value)
{
    benchseg_text text = {0};
    benchseg_text_format(&text, "%s=\"", name);
    for (; *value; value++) {
        benchseg_text_format(&text, "%s%c", strchr("\"\\$", *value) ? "\\" : "", *value);
    }
    benchseg_text_add(&text, "\"");
    return benchseg_keep_text(&text);
}

static bool has_extension(const json_t *facts, const char *name)
{
    size_t i;
    const json_t *extension;
    json_array_foreach (json_object_get(facts, "extensions"), i, extension) {
        if (json_is_string(extension) && strcmp(json_string_value(extension), name) == 0) {
            return true;
        }
    }
    return false;
}

static const char *installed_module(const json_t *facts, const char *name)
{
    return absolute(
        benchseg_string("%s/%s", benchseg_json_string_at(facts, "extension_dir"), name));
}

/* Where the extension may be, best first: in the command's own build tree, then installed. */
static benchseg_list extension_paths(const char *given, const char *own_path, const json_t *facts)
{
    benchseg_list paths = {0};
    if (given) {
        if (!absolute(given)) {
            benchseg_fail("cannot find the extension %s", given);
        }
        benchseg_list_add(&paths, absolute(given));
        return paths;
    }
    const char *program = absolute(benchseg_find_program(own_path));
    const char *folder = program ? dirname(benchseg_string("%s", program)) : NULL;
    const char *found[] = {
        folder ? absolute(benchseg_string("%s/../modules/benchseg.so", folder)) : NULL,
        installed_module(facts, "benchseg.so"),
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(found); i++) {
        if (found[i]) {
            benchseg_list_add(&paths, found[i]);
        }
    }
    return paths;
}

static bool has_benchseg(const json_t *facts)
{
    return *benchseg_json_string_at(facts, "benchseg") != '\0';
}

/* Adds the first of the extensions that PHP loads to `command`, and returns PHP's answer then. */
static probe_answer load_extension(benchseg_list *command, benchseg_list paths)
{
    const char *complaints = "";

    for (size_t i = 0; i < paths.count; i++) {
        benchseg_list attempt = {0};
        benchseg_list_extend(&attempt, *command);
        BENCHSEG_LIST_ADD(&attempt, "-d", benchseg_quoted_setting("extension", paths.items[i]));
        probe_answer answer = probe(attempt);
        if (has_benchseg(answer.facts)) {
            *command = attempt;
            return answer;
        }
        complaints = benchseg_string("%s\n%s: %s", complaints, paths.items[i], answer.complaints);
        json_decref(answer.facts);
    }
    benchseg_fail("%s %s; build benchseg with that PHP's phpize, and install it or name it with "
                  "--extension%s",
                  command->items[0],
                  paths.count ? "cannot load the extension, which may be built for another PHP"
                              : "has no benchseg extension",
                  complaints);
}

static void check_answer(const benchseg_options *options, const char *php, probe_answer answer)
{
    const char *version = benchseg_json_string_at(answer.facts, "benchseg");
    if (strcmp(version, BENCHSEG_VERSION) != 0) {
        benchseg_fail("%s loads version %s of the extension, but this command is version %s", php,
                      version, BENCHSEG_VERSION);
    }
    if (options->jit && !json_is_true(json_object_get(answer.facts, "jit"))) {
        bool has_opcache = json_is_true(json_object_get(answer.facts, "opcache"));
        benchseg_fail("--jit: the JIT stays off in %s, %s\n%s", php,
                      has_opcache ? "because of its build, a setting or an extension such as Xdebug"
                                  : "as OPcache is missing or off",
                      answer.complaints);
    }
    if (options->frames && !json_is_true(json_object_get(answer.facts, "frames"))) {
        benchseg_fail("--frames: frames stay off in %s\n%s", php, answer.complaints);
    }
    /* Of counters that are missing, the result itself warns. */
    if (*answer.complaints && !strstr(answer.complaints, "benchseg: cannot count")) {
        benchseg_notice("%s says at startup:\n%s", php, answer.complaints);
    }
}

static void add_defines(benchseg_list *command, benchseg_list defines)
{
    for (size_t i = 0; i < defines.count; i++) {
        BENCHSEG_LIST_ADD(command, "-d", defines.items[i]);
    }
}

static void add_events(benchseg_list *command, const benchseg_options *options)
{
    const char *names = benchseg_list_join(options->events, ",");
    benchseg_event_list events;
    benchseg_text error = {0};

    if (!benchseg_event_list_parse(&events, names, &error)) {
        benchseg_fail("--events: %s", benchseg_text_string(&error));
    }
    if (events.count > 0 && options->callgrind) {
        benchseg_fail("--events would count Valgrind's own work; use it without --callgrind");
    }
    BENCHSEG_LIST_ADD(command, "-d", benchseg_string("benchseg.events=\"%s\"", names));
}

/* Returns the folder for the maps. */
static const char *add_frames(benchseg_list *command, const benchseg_options *options)
{
    if (!options->callgrind || options->jit) {
        benchseg_fail("--frames %s",
                      options->jit ? "and --jit exclude each other: the JIT cannot run with frames"
                                   : "needs --callgrind");
    }
    const char *folder = benchseg_workspace_path("maps");

    benchseg_make_folder(folder);
    BENCHSEG_LIST_ADD(
        command, "-d", "benchseg.frames=1", "-d",
        benchseg_quoted_setting("benchseg.frames_map", benchseg_string("%s/%%p", folder)));
    return folder;
}

benchseg_interpreter benchseg_interpreter_find(const benchseg_options *options,
                                               const benchseg_php_options *side,
                                               bool wants_command_line)
{
    side = side ? side : &(benchseg_php_options){0};
    const char *php = find_php(side->php ? side->php : options->php.php, wants_command_line);
    const char *extension = side->extension ? side->extension : options->php.extension;
    benchseg_list command = {0};

    benchseg_list_add(&command, php);
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(benchmark_settings); i++) {
        BENCHSEG_LIST_ADD(&command, "-d", benchmark_settings[i]);
    }
    BENCHSEG_LIST_ADD(&command, "-d", options->jit ? "opcache.jit=tracing" : "opcache.jit=disable");
    if (options->callgrind) {
        BENCHSEG_LIST_ADD(&command, "-d", KEEP_JIT_CODE_MAPPED);
    }
    const char *map_folder = options->frames ? add_frames(&command, options) : NULL;
    add_events(&command, options);
    add_defines(&command, options->php.defines);
    add_defines(&command, side->defines);

    json_t *bare = probe(command).facts;
    const char *opcache = installed_module(bare, "opcache.so");
    if (opcache && !has_extension(bare, "Zend OPcache")) {
        BENCHSEG_LIST_ADD(&command, "-d", benchseg_quoted_setting("zend_extension", opcache));
    }
    if (extension && has_benchseg(bare)) {
        benchseg_notice("%s loads a benchseg extension by itself, which is used in place of %s",
                        php, extension);
    }
    probe_answer answer =
        has_benchseg(bare)
            ? probe(command)
            : load_extension(&command, extension_paths(extension, options->own_path, bare));
    json_decref(bare);
    check_answer(options, php, answer);

    const char *sapi = benchseg_json_string_at(answer.facts, "sapi");
    bool is_command_line = strcmp(sapi, "cli") == 0;
    if (!is_command_line && (wants_command_line || strcmp(sapi, "cgi-fcgi") != 0)) {
        benchseg_fail("%s is PHP's %s program, but %s", php, sapi,
                      wants_command_line ? "a command-line script needs php"
                                         : "benchseg needs php-cgi or php");
    }
    return (benchseg_interpreter){command, is_command_line, map_folder, answer.facts};
}
