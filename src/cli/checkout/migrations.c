#include "cli/checkout/migrations.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/json/parser.h"

/* In a line that is no comment: in SQL, and then in Laravel, Drupal, WordPress and Doctrine. */
#define CHANGES_A_SCHEMA                                                                           \
    "^[^/*#]*((create|alter|drop|rename) +(unique +)?(table|index) |"                              \
    "Schema::(create|table|drop|rename)|function +[a-z0-9_]+_update_[0-9]+|dbDelta *\\()|"         \
    "[@[]ORM.(Column|Index|Join|Table|Unique)"

/* A line within the definition of a table: in SQL, which may be a string, and then in a builder. */
#define DEFINES_AN_INDEX                                                                           \
    "^['\"]? *(unique +|fulltext +)?(index|key) +([`\"a-z0-9_]+ *)?\\([`\"a-z]|"                   \
    "\\$table->(index|unique|primary|fulltext) *\\(|"                                              \
    "->(add|create|drop|remove)(unique)?(index|unique) *\\(|->(create|drop)table *\\("

#define PATHS_OF_MIGRATIONS "*migrat*", "*.sql", "*/schema.*", "*db_schema.xml", "*.post_update.php"

/* No command runs these against the database. */
#define OTHER_PATHS                                                                                \
    "*.md", "*.markdown", "*.rst", "*.txt", "*.js", "*.css", "*.map", "*/test/*", "*/tests/*",     \
        "*/docs/*"

/* These install or copy files, or fill a cache. The last few are scripts of Composer's. */
#define HARMLESS_COMMANDS                                                                          \
    "", "cd *", "cp *", "echo *", "ln *", "mkdir *", "touch *", "*npm ci*", "*npm install*",       \
        "*npm run build*", "yarn", "yarn install*", "yarn build*", "*composer* --no-scripts*",     \
        "*artisan *:cache*", "*artisan package:discover*", "*console cache:*", "*console asset*",  \
        "Illuminate*", "@auto-scripts", "cache:*", "assets:*", "importmap:*"

static bool matches(const char *path, benchseg_list patterns)
{
    char *lowered = benchseg_string("/%s", path);

    for (char *at = lowered; *at; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return benchseg_matches_any(lowered, patterns);
}

bool benchseg_is_path_of_migration(const char *path)
{
    return matches(path, BENCHSEG_LIST_OF(PATHS_OF_MIGRATIONS)) &&
           !matches(path, BENCHSEG_LIST_OF(OTHER_PATHS));
}

bool benchseg_line_migrates(const char *path, const char *line)
{
    /* Each line that matches has one of these. They spare most lines the pattern, which is slow. */
    benchseg_list hints = BENCHSEG_LIST_OF("table", "index", "key", "unique",
                                           "schema::", "_update_", "dbdelta", "orm\\");
    static regex_t pattern; /* kept until the command ends */
    static bool is_compiled;
    bool has_hint = false;

    BENCHSEG_EACH (const char *, hint, hints) {
        has_hint = has_hint || strcasestr(line, *hint);
    }
    if (has_hint && !is_compiled) {
        benchseg_need_memory(regcomp(&pattern, CHANGES_A_SCHEMA "|" DEFINES_AN_INDEX,
                                     REG_EXTENDED | REG_ICASE | REG_NOSUB) == 0);
        is_compiled = true;
    }
    return has_hint && regexec(&pattern, line, 0, NULL, 0) == 0 &&
           !matches(path, BENCHSEG_LIST_OF(OTHER_PATHS));
}

/* A package may bring migrations of its own. */
static bool is_run_by(const char *commands, const char *path)
{
    const char *name = benchseg_base_name(path);
    const char *found = strstr(commands, name);

    if (strcmp(name, "composer.lock") == 0) {
        return strcasestr(commands, "migrat") != NULL;
    }
    return found && (found == commands || strchr(" /\n<\"'=", found[-1])) &&
           strchr(" \n;&|)\"'", found[strlen(name)]);
}

const char *benchseg_changed_migration(benchseg_repository repository, const char *old,
                                       const char *new, const char *commands)
{
    benchseg_list changed = benchseg_git_changed_files(repository.top, old, new, ".");
    benchseg_list with_schema =
        changed.count > 0 ? benchseg_git_changed_files(repository.top, old, new, CHANGES_A_SCHEMA)
                          : changed;

    BENCHSEG_EACH (const char *, path, changed) {
        if (is_run_by(commands, *path) || benchseg_is_path_of_migration(*path) ||
            (benchseg_list_has(with_schema, *path) &&
             !matches(*path, BENCHSEG_LIST_OF(OTHER_PATHS)))) {
            return *path;
        }
    }
    return NULL;
}

/* The scripts that Composer runs when it installs. */
static benchseg_list composer_hooks(const char *folder)
{
    const benchseg_json *manifest = benchseg_json_load(benchseg_string("%s/composer.json", folder));
    benchseg_list events = BENCHSEG_LIST_OF("*-install-cmd", "*-autoload-dump", "auto-scripts");
    benchseg_list commands = {0};

    BENCHSEG_EACH_MEMBER (hook, benchseg_json_get(manifest, "scripts")) {
        if (!benchseg_matches_any(hook->key, events)) {
            continue;
        }
        benchseg_list_add(&commands, benchseg_json_string(hook) ? hook->string : "");
        BENCHSEG_EACH_ITEM (item, hook) {
            benchseg_list_add(&commands, benchseg_json_string(item) ? item->string : "");
        }
        BENCHSEG_EACH_MEMBER (member, hook) {
            benchseg_list_add(&commands, member->key);
        }
    }
    return commands;
}

static bool are_harmless(benchseg_list commands, bool are_hooks_harmless)
{
    const char *all = benchseg_replace(benchseg_list_join(commands, "\n"), ">&", ">");

    for (char *rest = benchseg_string("%s", all); rest;) {
        const char *command = strsep(&rest, "\n;&|`(");

        command += strspn(command, " \t");
        bool runs_hooks = benchseg_matches_any(
            command, BENCHSEG_LIST_OF("*composer* install*", "*composer* dump*"));

        if (strcasestr(command, "migrat") ||
            !(benchseg_matches_any(command, BENCHSEG_LIST_OF(HARMLESS_COMMANDS)) ||
              (runs_hooks && are_hooks_harmless))) {
            return false;
        }
    }
    return true;
}

bool benchseg_may_migrate(const char *folder, benchseg_list commands)
{
    return !are_harmless(commands, are_harmless(composer_hooks(folder), false));
}
