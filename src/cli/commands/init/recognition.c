#include "cli/commands/init/recognition.h"

#include <regex.h>
#include <string.h>
#include <unistd.h>

#include "cli/checkout/composer.h"
#include "cli/checkout/copies.h"
#include "cli/support/fail.h"
#include "cli/target/url.h"
#include "core/util/array.h"

enum {
    MOST = 4,
    SEVERAL = 3,
};

typedef struct {
    const char *name;
    const char *root;        /* its document root, or NULL for any */
    const char *signs[MOST]; /* files, of which one is enough */
    const char *setup;       /* in these two, {root} stands for the document root */
    benchseg_setting environment[MOST], pages[MOST];
    const char *route_command[MOST];
    const char *advice;
} framework;

// clang-format off
#define WORDPRESS_PAGES {{"post", "/?p=1"}, {"search", "/?s=a"}, {"feed", "/?feed=rss2"}}

static const framework frameworks[] = {
    {"a Laravel application", "public/", {"artisan"},
     .environment = {{"APP_DEBUG", "false"}}, .route_command = {"artisan", "route:list", "--json"}},
    /* Outside debug mode, Symfony does not notice that its cache is stale. Nor does Drupal. */
    {"a Symfony application", "public/", {"symfony.lock", "config/bundles.php", "src/Kernel.php", "bin/console"}, "rm -rf var/cache",
     .environment = {{"APP_ENV", "prod"}, {"APP_DEBUG", "0"}}, .route_command = {"bin/console", "debug:router", "--format=json"}},
    {"Drupal", NULL, {"{root}core/lib/Drupal.php"}, "rm -rf {root}sites/*/files/php",
     .pages = {{"node", "/node/1"}, {"search", "/search/node?keys=page"}, {"login", "/user/login"}},
     .advice = "Drupal answers visitors from its page cache, so most of your code runs only after a login."},
    {"WordPress with Bedrock", "web/", {"web/wp/wp-load.php", "config/application.php"},
     .environment = {{"WP_ENV", "production"}}, .pages = WORDPRESS_PAGES},
    {"WordPress", NULL, {"{root}wp-load.php", "{root}wp-blog-header.php", "{root}wp-config.php"}, .pages = WORDPRESS_PAGES},
    {"MediaWiki", "", {"includes/WebStart.php", "LocalSettings.php"},
     .pages = {{"history", "/index.php?title=Main_Page&action=history"}, {"changes", "/index.php?title=Special:RecentChanges"},
               {"search", "/index.php?search=page&fulltext=1"}}},
};

#define DOCUMENT_ROOTS "public/", "web/", "docroot/", "", "www/", "htdocs/", "public_html/", "webroot/", "p/"
// clang-format on

static bool has(const char *path)
{
    return access(path, F_OK) == 0;
}

static const framework *framework_at(benchseg_entrance entrance)
{
    for (const framework *each = frameworks; each < frameworks + BENCHSEG_COUNT_OF(frameworks);
         each++) {
        bool fits = strcmp(entrance.path, "/") == 0 &&
                    (!each->root || strcmp(each->root, entrance.root) == 0);

        for (size_t i = 0; fits && i < MOST && each->signs[i]; i++) {
            if (has(benchseg_replace(each->signs[i], "{root}", entrance.root))) {
                return each;
            }
        }
    }
    return NULL;
}

/* It has the URL under which a web server would run the script. */
static benchseg_entrance entrance_of(const char *script, bool is_named)
{
    benchseg_list roots = BENCHSEG_LIST_OF(DOCUMENT_ROOTS);
    const char *root = "";

    BENCHSEG_EACH (const char *, each, roots) {
        root = **each && benchseg_starts_with(script, *each) ? *each : root;
    }
    const char *path = benchseg_url_of_script(benchseg_string("/%s", script + strlen(root))).path;
    size_t cut = benchseg_ends_with(path, "/index.php") ? strlen("index.php") : 0;

    return (benchseg_entrance){root, script, benchseg_intern(path, strlen(path) - cut), is_named};
}

static const char *only_script(const char *folder)
{
    benchseg_list files = benchseg_list_folder(folder);
    benchseg_list scripts = {0};

    BENCHSEG_EACH (const char *, file, files) {
        if (benchseg_ends_with(*file, ".php")) {
            benchseg_list_add(&scripts, benchseg_base_name(*file));
        }
    }
    if (scripts.count != 1) {
        benchseg_fail("this folder has no index.php, and %s; name the one to measure, as in "
                      "\"benchseg init %s\"",
                      scripts.count ? "several other scripts" : "no other script",
                      scripts.count ? scripts.items[0] : "bin/import.php");
    }
    return scripts.items[0];
}

static bool is_for_command_line(const char *script)
{
    return benchseg_starts_with(benchseg_file_excerpt(script), "#!");
}

/* A command may do anything, such as deploy the site. */
static benchseg_list without_commands(benchseg_list scripts)
{
    benchseg_list pages = {0};

    BENCHSEG_EACH (const char *, script, scripts) {
        if (!is_for_command_line(*script)) {
            benchseg_list_add(&pages, *script);
        }
    }
    if (pages.count == 0) {
        benchseg_fail("%s is a command-line script, which init runs only if you name it: "
                      "\"benchseg init %s\"",
                      scripts.items[0], scripts.items[0]);
    }
    return pages;
}

static benchseg_list scripts_to_try(const char *folder, const char *chosen)
{
    benchseg_list folders = BENCHSEG_LIST_OF(DOCUMENT_ROOTS, "admin/");
    benchseg_list scripts = {0};

    if (chosen) {
        const char *path = benchseg_path_from(folder, chosen);

        if (!has(chosen)) {
            benchseg_fail("there is no script %s in this folder", chosen);
        }
        benchseg_list_add(&scripts, benchseg_starts_with(path, benchseg_string("%s/", folder))
                                        ? path + strlen(folder) + 1
                                        : chosen);
        return scripts;
    }
    BENCHSEG_EACH (const char *, each, folders) {
        if (has(benchseg_string("%sindex.php", *each))) {
            benchseg_list_add(&scripts, benchseg_string("%sindex.php", *each));
        }
    }
    if (scripts.count == 0) {
        benchseg_list_add(&scripts, only_script(folder));
    }
    return without_commands(scripts);
}

/* A site may refuse any other host than the one in its settings, or link only to that. */
static const char *configured_origin(void)
{
    benchseg_bytes file = benchseg_map_file(".env");
    const char *text = benchseg_string("%.*s", (int)file.length, file.start);
    regmatch_t groups[3];
    regex_t pattern;

    benchseg_unmap_file(file);
    benchseg_need_memory(
        regcomp(&pattern, "^(APP_URL|WP_HOME)=[\"']?(https?://[-.a-z0-9]+(:[0-9]+)?)([/\"' \r]|$)",
                REG_EXTENDED | REG_NEWLINE) == 0);
    bool is_found = regexec(&pattern, text, BENCHSEG_COUNT_OF(groups), groups, 0) == 0;

    regfree(&pattern);
    return is_found ? benchseg_intern(text + groups[2].rm_so,
                                      (size_t)(groups[2].rm_eo - groups[2].rm_so))
                    : "http://localhost";
}

/* Uploads come and go, so the folder that has several ignored files is named in their place. */
static const char *name_to_copy(const char *path, benchseg_list ignored)
{
    const char *name = benchseg_intern(path, strlen(path) - benchseg_ends_with(path, "/"));
    const char *parent = benchseg_intern(name, (size_t)(benchseg_base_name(name) - name));
    size_t count = 0;

    BENCHSEG_EACH (const char *, other, ignored) {
        if (benchseg_starts_with(*other, parent)) {
            if (!*parent || benchseg_is_needless(*other)) {
                return name;
            }
            count++;
        }
    }
    return count >= SEVERAL ? benchseg_intern(parent, strlen(parent) - 1) : name;
}

static benchseg_list needed_copies(const char *folder)
{
    benchseg_list ignored = benchseg_git_ignored_files(folder);
    benchseg_list copy = {0};

    BENCHSEG_EACH (const char *, path, ignored) {
        if (benchseg_is_needless(*path) ||
            (copy.count > 0 && benchseg_is_within(*path, copy.items[copy.count - 1]))) {
            continue;
        }
        const char *name = name_to_copy(*path, ignored);

        while (copy.count > 0 && benchseg_is_within(copy.items[copy.count - 1], name)) {
            copy.items[--copy.count] = NULL;
        }
        benchseg_list_add(&copy, name);
    }
    return copy;
}

static void take_framework(benchseg_recognition *found, const framework *kind,
                           benchseg_entrance entrance)
{
    found->kind = kind->name;
    found->advice = kind->advice;
    found->entrances.count = 0;
    BENCHSEG_APPEND(found->entrances, entrance);
    if (kind->setup) {
        benchseg_list_add(&found->setup, benchseg_replace(kind->setup, "{root}", entrance.root));
    }
    for (size_t i = 0; i < MOST; i++) {
        if (kind->environment[i].name) {
            BENCHSEG_APPEND(found->environment, kind->environment[i]);
        }
        if (kind->pages[i].name) {
            BENCHSEG_APPEND(found->pages, kind->pages[i]);
        }
        if (kind->route_command[i]) {
            benchseg_list_add(&found->route_command, kind->route_command[i]);
        }
    }
}

benchseg_recognition benchseg_recognize(const char *folder, benchseg_repository repository,
                                        const char *script)
{
    benchseg_list scripts = scripts_to_try(folder, script);
    bool is_command_line = is_for_command_line(scripts.items[0]);
    benchseg_recognition found = {is_command_line ? "a command-line script" : "a PHP application",
                                  .origin = configured_origin(), .is_command_line = is_command_line,
                                  .copy =
                                      repository.top ? needed_copies(folder) : (benchseg_list){0},
                                  .install = benchseg_install_command(folder, repository)};

    BENCHSEG_EACH (const char *, each, scripts) {
        benchseg_entrance entrance = entrance_of(*each, script != NULL);
        const framework *kind = framework_at(entrance);

        if (kind) {
            take_framework(&found, kind, entrance);
            break;
        }
        BENCHSEG_APPEND(found.entrances, entrance);
    }
    return found;
}
