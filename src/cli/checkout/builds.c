#include "cli/checkout/builds.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/checkout/vendor_folder.h"
#include "cli/support/workspace.h"
#include "core/util/hash.h"

enum {
    KEPT_BUILDS = 2 /* for each slot */
};

/* These tell one terminal or one CI job from the next. Any other may be read by a build. */
#define PASSING_VARIABLES                                                                          \
    "SHLVL", "TMPDIR", "COLUMNS", "LINES", "TERM", "TERM_*", "COLORTERM", "TMUX*", "STY",          \
        "WINDOWID", "DISPLAY", "SSH_*", "GPG_*", "DBUS_*", "XDG_SESSION*", "VSCODE_*", "HOSTNAME", \
        "INVOCATION_ID", "JOURNAL_STREAM", "SYSTEMD_*", "GIT_*", "GITHUB_*", "RUNNER_*",           \
        "ACTIONS_*", "GITLAB_*", "CI_JOB_*", "CI_PIPELINE_*", "CI_COMMIT_*", "CI_MERGE_REQUEST_*", \
        "CI_RUNNER_*", "CI_CONCURRENT_*", "CI_RE[GP]*", "CI_DEPENDENCY_PROXY_*", "BENCHSEG_*"

static bool may_matter(const char *variable, const char *commands)
{
    const char *name = benchseg_string("%.*s", (int)strcspn(variable, "="), variable);

    if (benchseg_matches_any(name, BENCHSEG_LIST_OF(PASSING_VARIABLES))) {
        return strstr(commands, name) != NULL;
    }
    /* The shell of a build sets these anew. */
    return !benchseg_list_has(BENCHSEG_LIST_OF("_", "PWD", "OLDPWD"), name);
}

static uint64_t hash_of(const char *text)
{
    return benchseg_long_hash(text, strlen(text));
}

/* What Composer installs depends on the PHP that runs it. */
static const char *fingerprint_of_php(void)
{
    const char *php = benchseg_find_program("php");
    struct stat status = {0};

    return php && stat(php, &status) == 0
               ? benchseg_string("%s %lld", benchseg_real_path(php), (long long)status.st_mtime)
               : "";
}

/* A build may have its own path in it, so it is of use in its own slot only. */
static const char *folder_of_builds(const benchseg_checkout_slot *slot)
{
    return benchseg_string("%s-builds", slot->root);
}

const char *benchseg_build_path(const benchseg_checkout_slot *slot, uint64_t files_hash,
                                benchseg_list environment)
{
    const char *commands = benchseg_list_join(slot->recipe->setup, "\n");
    uint64_t hash = hash_of(benchseg_string(
        "%s\n%s\n%s", commands, benchseg_list_join(environment, "\n"), fingerprint_of_php()));

    for (char **variable = environ; *variable; variable++) {
        hash += may_matter(*variable, commands) ? hash_of(*variable) : 0; /* in any order */
    }
    return benchseg_string("%s/%016" PRIx64 "-%016" PRIx64, folder_of_builds(slot), files_hash,
                           hash);
}

bool benchseg_build_restore(const benchseg_checkout_slot *slot, const char *path)
{
    if (utimensat(AT_FDCWD, path, NULL, 0) != 0) {
        return false;
    }
    benchseg_remove_extras(path, slot->root);
    benchseg_copy_files(benchseg_bring_vendor_back(slot, benchseg_files_in(path)), slot->root);
    return true;
}

static int is_build(const struct dirent *entry)
{
    return !benchseg_list_has(BENCHSEG_LIST_OF(".", ".."), entry->d_name);
}

/* Leaves room for one more, by removing those that were used longest ago. */
static void trim(const char *folder, const char *partial)
{
    benchseg_remove_tree(partial);
    for (int count = KEPT_BUILDS; count >= KEPT_BUILDS; count--) {
        struct dirent **entries = NULL;
        const char *oldest = NULL;
        time_t oldest_time = 0;

        count = scandir(folder, &entries, is_build, alphasort);
        for (int i = 0; i < count; i++) {
            const char *path = benchseg_string("%s/%s", folder, entries[i]->d_name);
            struct stat status = {0};

            if (stat(path, &status) != 0 || !oldest || status.st_mtime < oldest_time) {
                oldest = path;
                oldest_time = status.st_mtime;
            }
            free(entries[i]);
        }
        free(entries);
        if (count >= KEPT_BUILDS && oldest) {
            rename(oldest, partial);
            benchseg_remove_tree(partial);
        }
    }
}

/* A build is whole or not there, however the command ends. */
void benchseg_build_keep(const benchseg_checkout_slot *slot, const char *path)
{
    const char *builds = folder_of_builds(slot);
    const char *partial = benchseg_string("%s" BENCHSEG_PARTIAL_BUILD, slot->cache);

    benchseg_make_folder(builds);
    trim(builds, partial);
    benchseg_copy_files(benchseg_files_in(slot->root), partial);
    rename(partial, path);
}
