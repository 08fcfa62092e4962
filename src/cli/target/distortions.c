#include "cli/target/distortions.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "core/util/array.h"

#define XDEBUG_VARIABLE "XDEBUG_MODE"
#define PRELOAD "opcache.preload"

/* An extension, a setting, or an extension with a setting that turns it off. One that has no such
 * setting is not loaded at all. */
typedef struct {
    const char *extension;
    const char *setting;
    const char *off[3];
} distortion;

// clang-format off
static const distortion distortions[] = {
    {"xdebug", "xdebug.mode",                {"xdebug.mode=off"}},
    {"pcov",   "pcov.enabled",               {"pcov.enabled=0"}},
    {NULL,     "opcache.file_cache",         {"opcache.file_cache=", "opcache.file_cache_only=0", "opcache.file_cache_read_only=0"}},
    {NULL,     PRELOAD,                      {PRELOAD "="}},
    {NULL,     "opcache.protect_memory",     {"opcache.protect_memory=0"}},
    {NULL,     "opcache.consistency_checks", {"opcache.consistency_checks=0"}},
    {.extension = "xhprof"},    {.extension = "tideways_xhprof"}, {.extension = "tideways"},
    {.extension = "blackfire"}, {.extension = "spx"},             {.extension = "memprof"},
    {.extension = "newrelic"},  {.extension = "ddtrace"},         {.extension = "datadog-profiling"},
    {.extension = "elastic_apm"},
};
// clang-format on

static const distortion *const end = distortions + BENCHSEG_COUNT_OF(distortions);

static bool is_preload(const distortion *one)
{
    return one->setting && strcmp(one->setting, PRELOAD) == 0;
}

const char *benchseg_distortions_switches(void)
{
    benchseg_list names = {0};

    for (const distortion *one = distortions; one < end; one++) {
        if (one->setting) {
            benchseg_list_add(&names, one->setting);
        }
    }
    return benchseg_string("BENCHSEG_SWITCHES=%s", benchseg_list_join(names, " "));
}

void benchseg_distortions_take_variables(benchseg_launch *php)
{
    const char *mode = getenv(XDEBUG_VARIABLE);

    if (mode && *mode) {
        BENCHSEG_LIST_ADD(&php->command, "-d", benchseg_quoted_setting("xdebug.mode", mode));
        benchseg_list_add(&php->environment, XDEBUG_VARIABLE);
    }
}

void benchseg_distortions_disarm(benchseg_launch *php)
{
    BENCHSEG_LIST_ADD(&php->command, "-d", "opcache.enable=0");
    benchseg_list_add(&php->environment, XDEBUG_VARIABLE "=off");
}

static bool is_on(const distortion *one, const benchseg_php_facts *facts)
{
    const char *value = one->setting ? benchseg_setting_value(facts->switches, one->setting) : "1";
    bool is_benchseg =
        one->extension && strcmp(one->extension, "xhprof") == 0 && facts->stands_in_for_xhprof;

    return !is_benchseg && value && *value && strcmp(value, "0") != 0 &&
           strcasecmp(value, "off") != 0 &&
           (!one->extension || benchseg_has_extension(&facts->environment, one->extension));
}

/* Whether a line of php.ini, or a -d, loads one of these extensions, which are a regular
 * expression. A file may be named as in "/opt/blackfire-20220829.so". */
static bool loads(const char *line, const char *extensions)
{
    const char *pattern = benchseg_string(
        "^(\xef\xbb\xbf)?[ \t]*(zend_)?extension[ \t]*=[ \t\"']*([^;]*/)?(%s)(-[0-9][^/]*)?"
        "(\\.so)?[ \t\r\"']*(;|$)",
        extensions);
    regex_t regex;

    benchseg_need_memory(regcomp(&regex, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) == 0);
    bool matches = regexec(&regex, line, 0, NULL, 0) == 0;
    regfree(&regex);
    return matches;
}

static bool names_setting(benchseg_list defines, const distortion *one)
{
    const char *start = one->setting ? one->setting : benchseg_string("%s.", one->extension);

    for (size_t i = 0; i < defines.count; i++) {
        if (strncmp(defines.items[i], start, strlen(start)) == 0 &&
            (!one->setting || strchr("= ", defines.items[i][strlen(start)]))) {
            return true;
        }
    }
    return false;
}

static bool names_extension(benchseg_list defines, const distortion *one)
{
    for (size_t i = 0; one->extension && i < defines.count; i++) {
        if (loads(defines.items[i], one->extension)) {
            return true;
        }
    }
    return false;
}

static void copy_without(const char *extensions, const char *path, const char *copy_path)
{
    benchseg_text original = benchseg_read_file(path);
    benchseg_text copy = {0};
    char *rest = benchseg_keep_text(&original);

    for (const char *line; (line = strsep(&rest, "\n"));) {
        bool is_dropped = strcasestr(line, "extension") && loads(line, extensions);
        benchseg_text_format(&copy, "%s\n", is_dropped ? "" : line);
    }
    benchseg_write_file(copy_path, &copy);
}

/* No setting undoes "extension=", so PHP gets copies of its files without those lines. */
static void unload(benchseg_launch *php, const benchseg_php_facts *facts, const char *extensions)
{
    const char *folder = benchseg_workspace_path("conf.d");

    if (*facts->ini_file) {
        const char *copy = benchseg_workspace_path("php.ini");
        copy_without(extensions, facts->ini_file, copy);
        BENCHSEG_LIST_ADD(&php->command, "-c", copy);
    }
    benchseg_make_folder(folder);
    for (size_t i = 0; i < facts->scanned_ini_files.count; i++) {
        copy_without(extensions, facts->scanned_ini_files.items[i],
                     benchseg_string("%s/%04zu.ini", folder, i));
    }
    benchseg_list_add(&php->environment, benchseg_string("PHP_INI_SCAN_DIR=%s", folder));
}

static void switch_off(benchseg_launch *php, const distortion *one)
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(one->off) && one->off[i]; i++) {
        BENCHSEG_LIST_ADD(&php->command, "-d", one->off[i]);
    }
    if (one->extension && strcmp(one->extension, "xdebug") == 0) {
        benchseg_list_add(&php->environment, XDEBUG_VARIABLE "=off"); /* for a PHP that it starts */
    }
}

void benchseg_distortions_remove(benchseg_launch *php, const benchseg_php_facts *facts,
                                 benchseg_list defines, bool is_for_two_scripts)
{
    benchseg_list unwanted = {0};

    for (const distortion *one = distortions; one < end; one++) {
        /* A server preloads too. But two checkouts would both get the classes of one. */
        if (!is_on(one, facts) || names_setting(defines, one) ||
            (is_preload(one) && !is_for_two_scripts)) {
            continue;
        }
        if (!one->setting) {
            benchseg_list_add(&unwanted, one->extension); /* a -d loads it again, and only once */
        } else if (!names_extension(defines, one)) {
            switch_off(php, one);
        }
    }
    if (unwanted.count > 0) {
        unload(php, facts, benchseg_list_join(unwanted, "|"));
    }
}

void benchseg_distortions_record(benchseg_php_facts *facts, const benchseg_php_facts *facts_before)
{
    for (const distortion *one = distortions; one < end; one++) {
        const char *name = one->extension ? one->extension : one->setting;
        if (is_on(one, facts) && !is_preload(one)) {
            benchseg_list_add(&facts->environment.left_on, name);
        } else if (!is_on(one, facts) && is_on(one, facts_before)) {
            benchseg_list_add(&facts->environment.turned_off, name);
        }
    }
}
