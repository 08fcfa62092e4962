#include "cli/target/recorded_php.h"

#include <stdlib.h>

#include "cli/support/workspace.h"
#include "cli/target/interpreter.h"
#include "cli/target/probe.h"
#include "cli/target/url.h"
#include "format/guard_protocol.h"
#include "format/recording_protocol.h"

/* By their names, these are what a suite empties and fills whenever it is run. */
#define DATABASES_OF_TESTS                                                                         \
    "*://*/test", "*://*/tests", "*://*/testing", "*://*/test[_-]*", "*://*/testing[_-]*",         \
        "*://*/*[_-]test", "*://*/*[_-]tests", "*://*/*[_-]testing", "*://*/*[_-]test[_0-9-]*",    \
        "*://*/*[_-]testing[_0-9-]*"

/* PHP-FPM has .ini files of its own, and runs no script that could be asked. */
static bool loads_it_itself(const char *fpm)
{
    benchseg_bytes modules =
        benchseg_output_if_any((benchseg_launch){.command = BENCHSEG_LIST_OF(fpm, "-m")});

    return modules.start && strstr(modules.start, "\nbenchseg\n");
}

benchseg_recorded_php benchseg_php_to_record(const benchseg_options *options,
                                             const char *first_word)
{
    const char *name = benchseg_base_name(first_word);
    benchseg_php_options wanted = {.choice = options->target.php.choice,
                                   .method = BENCHSEG_BY_COUNTS,
                                   .own_path = options->target.php.own_path};

    if (!wanted.choice.program &&
        benchseg_matches_any(name, BENCHSEG_LIST_OF("php", "php[0-9]*")) &&
        benchseg_find_program(first_word)) {
        wanted.choice.program = first_word;
    }
    benchseg_interpreter found = benchseg_interpreter_find(&wanted, true, false);
    benchseg_recorded_php php = {.environment = found.environment};
    const char *extension = NULL;
    benchseg_list own = {0};

    BENCHSEG_EACH (const char *, word, found.launch.command) {
        extension = benchseg_starts_with(*word, "extension=\"") ? *word : extension;
    }
    if (benchseg_starts_with(name, "php-fpm") && benchseg_find_program(first_word)) {
        extension = loads_it_itself(first_word) ? NULL
                    : extension                 ? extension
                                                : "extension=benchseg";
    }
    BENCHSEG_EACH (const char *, path, options->own) {
        benchseg_list_add(&own, benchseg_absolute_path(*path));
    }
    BENCHSEG_LIST_ADD(&php.settings, extension ? extension : "",
                      "benchseg.count=io,allocations,calls",
                      "benchseg.profile=", "benchseg.frames=0", "benchseg.profile_includes=1",
                      benchseg_quoted_setting("benchseg.own", benchseg_list_join(own, ":")));
    benchseg_list_extend(&php.settings, options->target.php.choice.defines);
    /* The probe had other settings than the command's PHPs will have. */
    php.environment = (benchseg_environment){BENCHSEG_BY_COUNTS,
                                             found.environment.benchseg,
                                             found.environment.php,
                                             .sapi = "",
                                             .cpu = found.environment.cpu,
                                             .cores = found.environment.cores,
                                             .system = found.environment.system,
                                             .thread_safe = found.environment.thread_safe,
                                             .debug_build = found.environment.debug_build,
                                             .binary = found.environment.binary,
                                             .defines = found.environment.defines};
    return php;
}

/* The last change counts. */
static const char *variable_of(benchseg_launch launch, const char *name)
{
    const char *value = getenv(name);

    BENCHSEG_EACH (const char *, change, launch.environment) {
        if (benchseg_starts_with(*change, benchseg_string("%s=", name))) {
            value = *change + strlen(name) + 1;
        }
    }
    return value;
}

/* Tests may write wherever the shell commands of a checkout may, such as to /tmp. */
static void add_guard(benchseg_list *lines, benchseg_launch launch)
{
    benchseg_list writable = benchseg_list_copy(launch.writable);
    benchseg_list others =
        BENCHSEG_LIST_OF(BENCHSEG_FOREIGN_VARIABLE, BENCHSEG_DATABASE_LOG_VARIABLE);

    BENCHSEG_LIST_ADD(&writable, DATABASES_OF_TESTS);
    benchseg_list_add(lines, benchseg_quoted_setting(BENCHSEG_WRITABLE_VARIABLE,
                                                     benchseg_list_join(writable, "\n")));
    BENCHSEG_EACH (const char *, name, others) {
        benchseg_list_add(lines, benchseg_quoted_setting(*name, variable_of(launch, *name)));
    }
    /* Or else it would be luck which of a new checkout's files OPcache keeps. */
    benchseg_list_add(lines, "opcache.file_update_protection=0");
    benchseg_list_add(
        lines, /* a project in /tmp makes that read-only */
        benchseg_quoted_setting("opcache.lockfile_path", benchseg_workspace_folder()));
}

static const char *save_names(benchseg_list names)
{
    const char *path = benchseg_workspace_path("chosen");
    benchseg_text text = {0};

    BENCHSEG_EACH (const char *, name, names) {
        benchseg_text_append(&text, *name, strlen(*name) + 1);
    }
    benchseg_write_file(path, &text);
    return path;
}

benchseg_launch benchseg_recorded_launch(benchseg_recorded_php php, benchseg_launch launch,
                                         const char *spool, int flags, benchseg_list chosen)
{
    const char *folder = benchseg_workspace_path("ini");
    const char *scanned = variable_of(launch, BENCHSEG_SCAN_VARIABLE);
    benchseg_list lines = benchseg_list_copy(php.settings);

    BENCHSEG_LIST_ADD(
        &lines, benchseg_string("benchseg.tracing=%d", (flags & BENCHSEG_TRACES) != 0),
        benchseg_quoted_setting(BENCHSEG_SPOOL_DIRECTIVE, spool),
        benchseg_quoted_setting(BENCHSEG_PROJECT_DIRECTIVE,
                                benchseg_real_path(launch.folder ? launch.folder : ".")),
        benchseg_string(BENCHSEG_FLAGS_DIRECTIVE "=%d", flags),
        benchseg_quoted_setting(BENCHSEG_CHOSEN_DIRECTIVE, chosen.count ? save_names(chosen) : ""));
    if (launch.writable.count > 0) {
        add_guard(&lines, launch);
    }
    const char *text = benchseg_string("%s\n", benchseg_list_join(lines, "\n"));

    benchseg_make_folder(folder);
    benchseg_write_bytes(benchseg_string("%s/benchseg.ini", folder),
                         (benchseg_bytes){text, strlen(text)});

    /* An empty item stands for PHP's own folder, but an empty variable for none. */
    launch = benchseg_launch_copy(launch);
    benchseg_list_add(&launch.environment,
                      benchseg_string(BENCHSEG_SCAN_VARIABLE "=%s%s%s", scanned ? scanned : "",
                                      !scanned || *scanned ? ":" : "", folder));
    return launch;
}
