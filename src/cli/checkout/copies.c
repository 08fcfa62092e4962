#include "cli/checkout/copies.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/secrets.h"
#include "cli/support/workspace.h"
#include "format/text/escape.h"

// clang-format off
#define NEEDLESS \
    "node_modules/", "*/node_modules/", ".idea/", ".vscode/", "*.DS_Store", ".phpunit*", ".*.cache", ".cache/", "*.log", "*~", "*.swp", \
    "*-wal", "*-shm", "*-journal", \
    "cache/*", "var/cache/*", "var/log/*", "bootstrap/cache/*", "storage/framework/*", "storage/logs/*", "wp-content/cache/*", "web/app/cache/*"
// clang-format on

bool benchseg_is_needless(const char *path)
{
    return benchseg_matches_any(path, BENCHSEG_LIST_OF(NEEDLESS)) ||
           !benchseg_is_utf8(path, strlen(path));
}

/* A CI may keep its caches and its temporary files in the project's folder. */
static benchseg_file_set empty_set(const benchseg_recipe *recipe, const char *cache)
{
    benchseg_file_set set = {.folder = benchseg_original_of(recipe), .is_in_use = true};
    benchseg_list elsewhere = benchseg_list_copy(recipe->shared);

    BENCHSEG_LIST_ADD(&elsewhere, cache, benchseg_workspace_folder());
    BENCHSEG_EACH (const char *, path, elsewhere) {
        if (!benchseg_is_within(recipe->folder, *path)) {
            benchseg_list_add(&set.excluded, *path);
        }
    }
    return set;
}

benchseg_file_set benchseg_working_files(const benchseg_recipe *recipe, const char *cache)
{
    benchseg_file_set files = empty_set(recipe, cache);

    if (recipe->repository.top) {
        files.paths = benchseg_git_working_files(files.folder);
    } else {
        benchseg_file_set_add(&files, ".");
    }
    return files;
}

/* A folder in which git tracks files is a part of the source. So the files in it that git tracks,
 * or would add, are each side's own, and so are the folders that have them. */
static void add_named(benchseg_file_set *set, const benchseg_recipe *recipe, const char *name)
{
    benchseg_list *paths = &set->paths;
    size_t kept = paths->count + 1;

    benchseg_list_add(&set->followed, name);
    benchseg_file_set_add(set, name);
    benchseg_list source = recipe->repository.top && paths->count > kept
                               ? benchseg_git_source_files(set->folder, name)
                               : (benchseg_list){0};

    if (source.count == 0) {
        return;
    }
    for (size_t i = 0, count = source.count; i < count; i++) {
        for (const char *slash = source.items[i]; (slash = strchr(slash + 1, '/'));) {
            benchseg_list_add(&source,
                              benchseg_intern(source.items[i], (size_t)(slash - source.items[i])));
        }
    }
    qsort(source.items, source.count, sizeof *source.items, benchseg_by_path);
    for (size_t i = kept; i < paths->count; i++) {
        const char *path = paths->items[i];

        if (!bsearch(&path, source.items, source.count, sizeof path, benchseg_by_path)) {
            paths->items[kept++] = path;
        }
    }
    paths->count = kept;
}

static void add_asked(benchseg_file_set *set, const benchseg_recipe *recipe)
{
    BENCHSEG_EACH (const char *, name, recipe->copy) {
        const char *path = benchseg_path_from(recipe->folder, *name);
        const char *below = path + strlen(set->folder);

        if (**name == '/' || !benchseg_is_within(path, set->folder)) {
            benchseg_fail("cannot copy %s into a checkout; give a path in the repository, from the "
                          "project's folder",
                          *name);
        }
        if (access(path, F_OK) != 0) {
            benchseg_notice("%s is to be copied into each checkout, but is not there", *name);
        }
        add_named(set, recipe, *below ? below + 1 : ".");
    }
}

static void add_ignored(benchseg_file_set *set, const benchseg_recipe *recipe)
{
    benchseg_list ignored = benchseg_git_ignored_files(set->folder);

    /* With this file, Laravel would ignore the variables that name a side's own database. */
    benchseg_list_add(&set->excluded,
                      benchseg_string("%s/bootstrap/cache/config.php", recipe->folder));
    if (recipe->leaves_caches_out) { /* Symfony has all of var/ ignored */
        benchseg_list_add(&set->excluded, benchseg_string("%s/var/cache", recipe->folder));
    }
    set->is_limited = true;
    BENCHSEG_EACH (const char *, entry, ignored) {
        const char *name =
            benchseg_intern(*entry, strlen(*entry) - benchseg_ends_with(*entry, "/"));

        const char *prefix =
            *recipe->repository.prefix ? benchseg_string("%s/", recipe->repository.prefix + 1) : "";
        bool is_left_out =
            recipe->leaves_caches_out
                ? benchseg_is_needless(*entry +
                                       (benchseg_starts_with(*entry, prefix) ? strlen(prefix) : 0))
                : strcmp(benchseg_base_name(name), "node_modules") == 0;

        if (!is_left_out && !benchseg_file_set_add(set, name)) {
            benchseg_fail("the files that git ignores, such as %s, are too much to copy into a "
                          "checkout; name those that it needs with \"copy\"",
                          name);
        }
    }
}

benchseg_copies benchseg_copies_take(const benchseg_recipe *recipe, const char *cache)
{
    const char *snapshot = benchseg_string("%s/copies", cache);
    benchseg_file_set all = empty_set(recipe, cache);

    all.only_adds = true;
    if (recipe->copies_ignored_files && recipe->repository.top) {
        add_ignored(&all, recipe);
    }
    add_asked(&all, recipe);
    benchseg_copies copies = {all, all};

    copies.packages.paths = copies.data.paths = (benchseg_list){0};
    BENCHSEG_EACH (const char *, path, all.paths) {
        bool is_package = benchseg_is_within(*path, "vendor") || strstr(*path, "/vendor/");

        benchseg_list_add(is_package ? &copies.packages.paths : &copies.data.paths, *path);
        if (!is_package && !strcasestr(*path, "cache")) {
            benchseg_hide_secrets_in_file(benchseg_string("%s/%s", all.folder, *path));
        }
    }
    benchseg_remove_tree(snapshot);
    benchseg_workspace_add_folder(snapshot);
    benchseg_copy_files(copies.data, snapshot);
    copies.data =
        (benchseg_file_set){snapshot, copies.data.paths, .only_adds = true, .is_in_use = true};
    return copies;
}
