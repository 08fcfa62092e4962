#include "cli/target/interpreter.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/workspace.h"
#include "cli/target/distortions.h"
#include "cli/target/valgrind.h"
#include "core/runs/events.h"
#include "core/util/array.h"
#include "core/util/version.h"

/* docs/reference/measured-php.md gives the reason for each. The user's own come later, and win. */
static const char *const benchmark_settings[] = {
    "opcache.enable=1",
    "opcache.enable_cli=1",
    "opcache.file_update_protection=0",
    "opcache.validate_timestamps=0",
    "opcache.memory_consumption=256",
    "opcache.max_accelerated_files=30000",
    "opcache.jit_buffer_size=64M",
    "max_execution_time=0",
    "max_input_time=-1", /* or its timer would go on running in place of that one */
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

typedef enum {
    FOR_COMMAND_LINE,
    FOR_PAGE,
    FOR_EITHER, /* whichever the program that the user has named is made for */
} purpose;

/* Forks of the command share nothing but its folder, so the one that makes a mark there speaks. */
static void say_once(const char *message)
{
    static const char *last; /* for when the workspace has been closed since */

    if (mkdir(benchseg_workspace_shared_path(message), S_IRWXU) == 0 &&
        (!last || strcmp(last, message) != 0)) {
        benchseg_notice("%s", message);
    }
    last = benchseg_lasting(message);
}

static benchseg_php_facts probe(benchseg_launch php, bool is_server)
{
    php = benchseg_launch_copy(php);
    benchseg_list_add(&php.environment, benchseg_distortions_switches());
    return benchseg_probe(php, is_server);
}

static const char *find_php(const char *given, bool wants_command_line)
{
    const char *cgi = given || wants_command_line ? NULL : benchseg_find_program("php-cgi");
    const char *path = cgi ? cgi : benchseg_find_program(given ? given : "php");

    if (!path && given) {
        benchseg_fail("cannot find the PHP program %s", given);
    }
    if (!path) {
        benchseg_fail(
            "cannot find php in PATH; install it (Debian: php-cli) or name it with --php");
    }
    return path;
}

static const char *absolute(const char *path)
{
    char resolved[PATH_MAX];
    return path && realpath(path, resolved) ? benchseg_string("%s", resolved) : NULL;
}

static const char *installed_module(const benchseg_php_facts *facts, const char *name)
{
    return absolute(benchseg_string("%s/%s", facts->extension_dir, name));
}

/* Where the extension may be, best first: in the command's own build tree, then installed. */
static benchseg_list extension_paths(const char *given, const char *own_path,
                                     const benchseg_php_facts *facts)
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

static bool has_benchseg(const benchseg_php_facts *facts)
{
    return *facts->environment.benchseg != '\0';
}

/* Adds the first of the extensions that PHP loads to `php`, and returns PHP's answer then. */
static benchseg_php_facts load_extension(benchseg_launch *php, benchseg_list paths)
{
    const char *complaints = "";

    for (size_t i = 0; i < paths.count; i++) {
        benchseg_launch attempt = benchseg_launch_copy(*php);
        BENCHSEG_LIST_ADD(&attempt.command, "-d",
                          benchseg_quoted_setting("extension", paths.items[i]));
        benchseg_php_facts answer = probe(attempt, false);
        if (has_benchseg(&answer)) {
            *php = attempt;
            return answer;
        }
        complaints = benchseg_string("%s\n%s: %s", complaints, paths.items[i], answer.complaints);
    }
    benchseg_fail("%s %s; build benchseg with that PHP's phpize, and install it or name it with "
                  "--extension%s",
                  php->command.items[0],
                  paths.count ? "cannot load the extension, which may be built for another PHP"
                              : "has no benchseg extension",
                  complaints);
}

static void check_version(const char *php, const char *version)
{
    if (strcmp(version, BENCHSEG_VERSION) != 0) {
        benchseg_fail("%s loads version %s of the extension, but this command is version %s", php,
                      version, BENCHSEG_VERSION);
    }
}

static void check_answer(const benchseg_php_options *options, const char *php,
                         benchseg_php_facts answer)
{
    if (options->jit && !answer.environment.jit) {
        benchseg_fail("--jit: the JIT cannot be turned on in %s, %s\n%s", php,
                      answer.environment.opcache ? "because of its build, a setting or an extension"
                                                 : "as OPcache is missing or off",
                      answer.complaints);
    }
    if (options->needs_stubs && !answer.environment.frames) {
        benchseg_fail("--frames does not work in %s\n%s", php, answer.complaints);
    }
    /* Of counters that are missing, the result itself warns. */
    if (*answer.complaints && !strstr(answer.complaints, "benchseg: cannot count")) {
        say_once(benchseg_string("%s says at startup:\n%s", php, answer.complaints));
    }
}

static void add_events(benchseg_list *command, const benchseg_php_options *options)
{
    const benchseg_method_info *method = benchseg_method_of(options->method);
    const char *names = benchseg_list_join(options->events, ",");
    benchseg_event_list events;
    benchseg_text error = {0};

    if (!benchseg_event_list_parse(&events, names, &error)) {
        benchseg_fail("--events: %s", benchseg_text_string(&error));
    }
    if (events.count > 0 && !method->is_timed) {
        benchseg_fail("--events would count the work of counting, so it cannot be had %s",
                      benchseg_with_method(method->id));
    }
    BENCHSEG_LIST_ADD(command, "-d", benchseg_string("benchseg.events=\"%s\"", names));
}

/* Returns the folder for the maps. */
static const char *add_frames(benchseg_list *command, const benchseg_php_options *options)
{
    if (options->jit) {
        benchseg_fail("--frames cannot be combined with --jit where Callgrind itself has to "
                      "see PHP's functions; leave out one of them");
    }
    const char *folder = benchseg_workspace_path("maps");

    benchseg_make_folder(folder);
    BENCHSEG_LIST_ADD(
        command, "-d", "benchseg.frames=1", "-d",
        benchseg_quoted_setting("benchseg.frames_map", benchseg_string("%s/%%p", folder)));
    return folder;
}

/* The program with its settings, before anything is known of it. */
static benchseg_interpreter set_up(const benchseg_php_options *options, const char *program)
{
    const benchseg_method_info *method = benchseg_method_of(options->method);
    benchseg_interpreter php = {0};
    benchseg_list *command = &php.launch.command;

    benchseg_list_add(command, program);
    benchseg_distortions_take_variables(&php.launch);
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(benchmark_settings); i++) {
        BENCHSEG_LIST_ADD(command, "-d", benchmark_settings[i]);
    }
    BENCHSEG_LIST_ADD(command, "-d", options->jit ? "opcache.jit=tracing" : "opcache.jit=disable");
    if (method->is_under_callgrind) {
        BENCHSEG_LIST_ADD(command, "-d", BENCHSEG_KEEP_JIT_CODE_MAPPED);
    }
    BENCHSEG_LIST_ADD(command, "-d",
                      method->is_under_callgrind ? "benchseg.count=" : "benchseg.count=io");
    php.map_folder = options->needs_stubs ? add_frames(command, options) : NULL;
    add_events(command, options);
    BENCHSEG_EACH (const char *, define, options->choice.defines) {
        BENCHSEG_LIST_ADD(command, "-d", *define);
    }
    return php;
}

static benchseg_php_facts ask_harmlessly(benchseg_launch php)
{
    php = benchseg_launch_copy(php);
    benchseg_distortions_disarm(&php);
    return probe(php, false);
}

static void announce_server(const char *php, bool was_named)
{
    say_once(benchseg_string("%s, so pages are served through PHP's built-in server (php -S)",
                             was_named ? benchseg_string("%s is not php-cgi", php)
                                       : "there is no php-cgi in PATH"));
}

static benchseg_interpreter complete(benchseg_interpreter found,
                                     const benchseg_php_options *options, purpose use,
                                     bool is_for_two_scripts)
{
    const char *php = found.launch.command.items[0];
    const char *extension = options->choice.extension;
    benchseg_php_facts bare = ask_harmlessly(found.launch);
    const char *opcache = installed_module(&bare, "opcache.so");

    benchseg_distortions_remove(&found.launch, &bare, options->choice.defines, is_for_two_scripts);
    if (opcache && !benchseg_has_extension(&bare.environment, "Zend OPcache")) {
        BENCHSEG_LIST_ADD(&found.launch.command, "-d",
                          benchseg_quoted_setting("zend_extension", opcache));
    }
    if (extension && has_benchseg(&bare)) {
        say_once(
            benchseg_string("%s loads a benchseg extension by itself, which is used in place of %s",
                            php, extension));
    }
    benchseg_php_facts answer =
        has_benchseg(&bare)
            ? probe(found.launch, false)
            : load_extension(&found.launch, extension_paths(extension, options->own_path, &bare));
    const char *sapi = answer.environment.sapi;
    bool is_cli = strcmp(sapi, "cli") == 0;

    check_version(php, answer.environment.benchseg);
    found.is_server = is_cli && use == FOR_PAGE;
    if (found.is_server) { /* which lacks the settings that "php" fixes for the command line */
        announce_server(php, options->choice.program != NULL);
        answer = probe(found.launch, true);
    }
    benchseg_distortions_record(&answer, &bare);
    check_answer(options, php, answer);
    if (!is_cli && (use == FOR_COMMAND_LINE || strcmp(sapi, "cgi-fcgi") != 0)) {
        benchseg_fail("%s is PHP's %s program, but %s", php, sapi,
                      use == FOR_COMMAND_LINE ? "a command-line script needs php"
                                              : "benchseg needs php-cgi or php");
    }
    found.is_command_line = is_cli && !found.is_server;
    found.keeps_sessions_in_files = answer.keeps_sessions_in_files;
    found.environment = answer.environment;
    found.environment.method = options->method;
    found.environment.binary = php;
    found.environment.defines = options->choice.defines;
    return found;
}

static benchseg_interpreter find(const benchseg_php_options *options, purpose use,
                                 bool is_for_two_scripts)
{
    const char *program = find_php(options->choice.program, use == FOR_COMMAND_LINE);

    return complete(set_up(options, program), options, use, is_for_two_scripts);
}

benchseg_interpreter benchseg_interpreter_find(const benchseg_php_options *options,
                                               bool wants_command_line, bool is_for_two_scripts)
{
    purpose use = wants_command_line        ? FOR_COMMAND_LINE
                  : options->choice.program ? FOR_EITHER
                                            : FOR_PAGE;

    return find(options, use, is_for_two_scripts);
}

benchseg_interpreter benchseg_interpreter_find_for_page(const benchseg_php_options *options,
                                                        bool is_for_two_scripts)
{
    return find(options, FOR_PAGE, is_for_two_scripts);
}

static bool is_defined(const benchseg_interpreter *php, const char *setting)
{
    BENCHSEG_EACH (const char *, define, php->environment.defines) {
        if (strncmp(*define, setting, strcspn(setting, "=") + 1) == 0) {
            return true;
        }
    }
    return false;
}

/* Where one of these is empty, PHP takes the folder in TMPDIR. */
benchseg_list benchseg_settings_for_checkout(const benchseg_interpreter *php)
{
    benchseg_list settings =
        BENCHSEG_LIST_OF("sys_temp_dir=", "upload_tmp_dir=", "soap.wsdl_cache_dir=${TMPDIR}",
                         "opcache.lockfile_path=${TMPDIR}",
                         php->keeps_sessions_in_files ? "session.save_path=" : NULL);
    benchseg_list options = {0};

    BENCHSEG_EACH (const char *, setting, settings) {
        if (*setting && !is_defined(php, *setting)) {
            BENCHSEG_LIST_ADD(&options, "-d", *setting);
        }
    }
    return options;
}

benchseg_interpreter benchseg_interpreter_without_valgrind(benchseg_interpreter php)
{
    php.launch = benchseg_launch_copy(php.launch);
    php.map_folder = NULL;
    BENCHSEG_LIST_ADD(&php.launch.command, "-d", "opcache.jit_debug=0", "-d", "benchseg.frames=0",
                      "-d", "benchseg.count=io");
    BENCHSEG_EACH (const char *, define, php.environment.defines) {
        if (strncmp(*define, "benchseg.count=", strlen("benchseg.count=")) == 0) {
            BENCHSEG_LIST_ADD(&php.launch.command, "-d", *define);
        }
    }
    return php;
}
