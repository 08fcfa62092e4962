#include "cli/checkout/composer.h"

#include <string.h>
#include <unistd.h>

#include "cli/checkout/file_tree.h"
#include "cli/support/fail.h"
#include "cli/support/json/parser.h"
#include "cli/support/workspace.h"

#define INSTALLED "vendor/composer/installed.json"

/* The array lasts as long as the arena. It is NULL if the file is missing or broken. */
static const benchseg_json *packages_in(const char *folder, const char *name)
{
    return benchseg_json_get(benchseg_json_load(benchseg_string("%s/%s", folder, name)),
                             "packages");
}

static const char *text_at(const benchseg_json *package, const char *part, const char *key)
{
    return benchseg_json_text(part ? benchseg_json_get(package, part) : package, key);
}

static bool is_of_path(const benchseg_json *package)
{
    return strcmp(text_at(package, "dist", "type"), "path") == 0;
}

static bool is_own_folder(const benchseg_checkout_slot *slot, const char *path)
{
    return benchseg_is_within(path, slot->root) && strcmp(benchseg_real_path(path), path) == 0;
}

static void renew_path_packages(const benchseg_checkout_slot *slot, const char *project)
{
    const char *metadata = benchseg_string("%s/vendor/composer", project);

    BENCHSEG_EACH_ITEM (package, packages_in(metadata, "installed.json")) {
        const char *copy = benchseg_path_from(metadata, text_at(package, NULL, "install-path"));
        const char *url = text_at(package, "dist", "url");
        const char *original = benchseg_original_of(slot->recipe);
        const char *source = benchseg_is_within(url, original)
                                 ? benchseg_string("%s%s", slot->root, url + strlen(original))
                                 : benchseg_path_from(project, url);

        if (is_of_path(package) && is_own_folder(slot, copy) && is_own_folder(slot, source) &&
            !benchseg_is_within(metadata, copy) && !benchseg_is_within(source, copy)) {
            benchseg_remove_tree(copy);
            benchseg_file_set files = {.folder = source};

            benchseg_list_add(&files.excluded, benchseg_path_from(metadata, ".."));
            benchseg_file_set_add(&files, ".");
            benchseg_copy_files(files, copy);
        }
    }
}

static benchseg_list versions_in(const char *project, const char *file)
{
    benchseg_list versions = {0};

    BENCHSEG_EACH_ITEM (package, packages_in(project, file)) {
        if (!is_of_path(package)) {
            benchseg_list_add(&versions, benchseg_string("%s %s %s", text_at(package, NULL, "name"),
                                                         text_at(package, NULL, "version"),
                                                         text_at(package, "dist", "reference")));
        }
    }
    return versions;
}

/* From the slot's root. A package may have a vendor folder of its own, which is passed over. */
static benchseg_list projects_among(benchseg_list copied)
{
    benchseg_list folders = {0};

    BENCHSEG_EACH (const char *, path, copied) {
        const char *first = strstr(*path, "vendor/");

        if (first && strcmp(first, INSTALLED) == 0) {
            benchseg_list_add(&folders, benchseg_string("%.*s", (int)(first - *path), *path));
        }
    }
    return folders;
}

void benchseg_renew_path_packages(const benchseg_checkout_slot *slot, benchseg_list copied)
{
    benchseg_list projects = projects_among(copied);

    BENCHSEG_EACH (const char *, project, projects) {
        renew_path_packages(slot, benchseg_path_from(slot->root, *project));
    }
}

/* A package that only the working tree has does a commit no harm. */
void benchseg_check_locked_versions(const benchseg_checkout_slot *slot, benchseg_list copied,
                                    const char *name)
{
    benchseg_list projects = projects_among(copied);

    BENCHSEG_EACH (const char *, project, projects) {
        const char *folder = benchseg_path_from(slot->root, *project);
        benchseg_list wanted = versions_in(folder, "composer.lock");
        benchseg_list others = versions_in(
            benchseg_path_from(benchseg_original_of(slot->recipe), *project), "composer.lock");

        BENCHSEG_EACH (const char *, version, wanted) {
            if (!benchseg_list_has(others, *version) &&
                (slot->recipe->setup.count == 0 ||
                 !benchseg_list_has(versions_in(folder, INSTALLED), *version))) {
                benchseg_fail(
                    "%s needs %.*s, but would get a copy of the working tree's vendor folder, "
                    "whose composer.lock differs; install each side's own packages with "
                    "\"setup\": \"composer install\"",
                    name, (int)(strrchr(*version, ' ') - *version), *version);
            }
        }
    }
}

/* A copy of vendor/ saves the downloads, and Composer makes it that of each commit. Its scripts may
 * migrate the database. */
const char *benchseg_install_command(const char *folder, benchseg_repository repository)
{
    const benchseg_json *settings = benchseg_json_load(benchseg_path_from(folder, "composer.json"));
    const char *vendor = benchseg_json_text(benchseg_json_get(settings, "config"), "vendor-dir");

    vendor = benchseg_path_from(folder, *vendor ? vendor : "vendor");
    const char *autoloader = benchseg_string("%s/autoload.php", vendor);
    const benchseg_json *lock = benchseg_json_load(benchseg_path_from(folder, "composer.lock"));
    bool is_installed = access(autoloader, F_OK) == 0;
    bool is_used = benchseg_json_size(benchseg_json_get(lock, "packages")) > 0 ||
                   (lock && is_installed && benchseg_json_get(settings, "autoload"));
    bool is_in_each_checkout =
        repository.top ? benchseg_git_line(BENCHSEG_GIT(folder, "ls-files", "--error-unmatch", "--",
                                                        autoloader)) != NULL
                       : is_installed;

    if (!settings || !is_used || is_in_each_checkout || !benchseg_find_program("composer")) {
        return NULL;
    }
    const benchseg_json *installed =
        benchseg_json_load(benchseg_string("%s/composer/installed.json", vendor));

    return benchseg_string(
        "composer install --no-interaction --no-progress --no-scripts%s",
        benchseg_json_is(benchseg_json_get(installed, "dev"), BENCHSEG_JSON_FALSE) ? " --no-dev"
                                                                                   : "");
}
