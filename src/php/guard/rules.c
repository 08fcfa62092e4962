#include "php/guard/rules.h"

#include "php.h"

#include "core/util/paths.h"
#include "core/util/symbols.h"
#include "format/guard_protocol.h"
#include "php/heap/allocations.h"
#include "php/recording/spool.h"
#include "php/runs/command_link.h"
#include "php/runs/instructions.h"

#ifdef PHP_WIN32
#include "win32/fnmatch.h"
#define unsetenv(name) _putenv_s(name, "")
#else
#include <fnmatch.h>
#endif

bool benchseg_is_guarded;

/* The command runs one request at a time, so this needs no lock. */
static struct {
    benchseg_symbols writable, foreign;
    benchseg_symbols logged; /* databases */
    benchseg_text log_path;
} rules;

static const char *variable(const char *name)
{
    return benchseg_is_recording                             ? benchseg_recording_directive(name)
           : benchseg_command_link_is_open() && getenv(name) ? getenv(name)
                                                             : "";
}

static benchseg_text take_variable(const char *name)
{
    benchseg_text value = {0};

    benchseg_text_add(&value, variable(name));
    unsetenv(name);
    return value;
}

static void take_list(const char *name, benchseg_symbols *list)
{
    benchseg_text lines = take_variable(name);

    for (const char *line = benchseg_text_string(&lines); *line;) {
        size_t length = strcspn(line, "\n");

        benchseg_symbols_intern(list, line, length);
        line += length + (line[length] == '\n');
    }
    benchseg_text_destroy(&lines);
}

void benchseg_guard_rules_startup(void)
{
    benchseg_is_guarded = *variable(BENCHSEG_WRITABLE_VARIABLE) != '\0';
    if (benchseg_is_guarded) {
        take_list(BENCHSEG_WRITABLE_VARIABLE, &rules.writable);
        take_list(BENCHSEG_FOREIGN_VARIABLE, &rules.foreign);
        rules.log_path = take_variable(BENCHSEG_DATABASE_LOG_VARIABLE);
    }
}

void benchseg_guard_rules_shutdown(void)
{
    benchseg_symbols_destroy(&rules.writable);
    benchseg_symbols_destroy(&rules.foreign);
    benchseg_symbols_destroy(&rules.logged);
    benchseg_text_destroy(&rules.log_path);
}

/* The length of the innermost of the folders that a path is in, or 0. */
static size_t depth_in(const benchseg_symbols *folders, const char *path)
{
    size_t deepest = 0;

    for (size_t i = 0; i < folders->count; i++) {
        if (folders->names[i].length > deepest &&
            benchseg_is_within(path, folders->names[i].bytes)) {
            deepest = folders->names[i].length;
        }
    }
    return deepest;
}

/* Returns false for a path that PHP will refuse by itself. */
static bool resolve(const char *path, char *real)
{
    benchseg_allocations_pause();
    bool is_resolved = expand_filepath(path, real) != NULL;

    benchseg_allocations_resume();
    return is_resolved;
}

static ZEND_NORETURN ZEND_ATTRIBUTE_FORMAT(printf, 1, 2) void refuse(const char *format, ...)
{
    char reason[2 * MAXPATHLEN];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (benchseg_is_recording) {
        benchseg_spool_send((benchseg_record){BENCHSEG_A_REFUSAL, .name = reason});
    } else {
        benchseg_command_link_keep_refusal(reason);
    }
    zend_error_noreturn(E_ERROR, "benchseg: this request %s", reason);
}

void benchseg_guard_reading(const char *path)
{
    char real[MAXPATHLEN];

    benchseg_own_work_begin();
    if (rules.foreign.count > 0 && resolve(path, real) &&
        depth_in(&rules.foreign, real) > depth_in(&rules.writable, real) &&
        VCWD_ACCESS(real, F_OK) == 0) {
        refuse("was stopped before it read %s, which belongs to the working tree or to the other "
               "side.\nA cache or a setting has that absolute path. Leave the cache out of "
               "\"copy\", or start the path with ${BENCHSEG_PROJECT}.",
               real);
    }
    benchseg_own_work_end();
}

/* A test may try to make a file where it cannot, to see the application fail. */
static bool would_fail_anyway(const char *path)
{
    char nearest[MAXPATHLEN];
    size_t length = strlcpy(nearest, path, sizeof nearest);

    if (!benchseg_is_recording || VCWD_ACCESS(path, F_OK) == 0) {
        return false;
    }
    while (VCWD_ACCESS(nearest, F_OK) != 0 && length > 1) {
        length = zend_dirname(nearest, length);
    }
    return VCWD_ACCESS(nearest, W_OK) != 0;
}

void benchseg_guard_writing(const char *path, const char *verb)
{
    char real[MAXPATHLEN];

    /* Where these lead depends on the process. */
    if (benchseg_starts_with(path, "/dev/std") || benchseg_starts_with(path, "/dev/fd/") ||
        benchseg_starts_with(path, "/proc/self/")) {
        return;
    }
    benchseg_own_work_begin();
    if (resolve(path, real) && depth_in(&rules.writable, real) == 0 && !would_fail_anyway(real)) {
        refuse("was stopped before it %s %s, which is outside its checkout.\nKeep that in "
               "${BENCHSEG_PROJECT}, so that each side has its own. If both sides may change it, "
               "add it to \"shared\".",
               verb, real);
    }
    benchseg_own_work_end();
}

void benchseg_log_database(const char *name)
{
    size_t known = rules.logged.count;

    /* MySQL lets a database be chosen later. */
    if (name[strlen(name) - 1] == '/' ||
        benchseg_symbols_intern(&rules.logged, name, strlen(name)) < known) {
        return;
    }
    FILE *log = fopen(benchseg_text_string(&rules.log_path), "a");

    if (!log || fprintf(log, "%s\n", name) < 0 || fclose(log) != 0) {
        refuse("was stopped, as %s cannot be written: %s", benchseg_text_string(&rules.log_path),
               strerror(errno));
    }
}

bool benchseg_may_change(const char *database)
{
    for (size_t i = 0; i < rules.writable.count; i++) {
        if (fnmatch(rules.writable.names[i].bytes, database, 0) == 0) {
            return true;
        }
    }
    return false;
}

void benchseg_guard_change(const char *database, const char *statement)
{
    if (!benchseg_may_change(database)) {
        refuse(
            "was stopped before it sent \"%.60s\" to the database %s, which may have your own data."
            "\nGive each side a database of its own, with ${BENCHSEG_SIDE} in its name and "
            "\"seed\" to fill it. If this one may be changed, add its name to \"shared\".",
            statement, database);
    }
}
