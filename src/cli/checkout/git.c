#include "cli/checkout/git.h"

#include <fcntl.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "core/util/array.h"

#define PATHS_AT_ONCE 1000
#define FETCH_MORE "\nThis is a shallow clone. Fetch more of it, as with \"git fetch --unshallow\"."

/* A git hook that runs the command has these set for the user's repository. */
#define VARIABLES_OF_A_HOOK "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"

/* Git LFS would fetch, and write into the repository. */
static const char *const settings[] = {
    "core.splitIndex=false",   "core.fsmonitor=false",      "core.hooksPath=/dev/null",
    "log.showSignature=false", "filter.lfs.process=",       "filter.lfs.smudge=",
    "filter.lfs.clean=",       "filter.lfs.required=false", "index.sparse=false",
};

benchseg_launch benchseg_git(const char *folder, benchseg_list arguments)
{
    benchseg_launch launch = {0};

    BENCHSEG_LIST_ADD(&launch.command, "git", "-C", folder);
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(settings); i++) {
        BENCHSEG_LIST_ADD(&launch.command, "-c", settings[i]);
    }
    benchseg_list_extend(&launch.command, arguments);
    BENCHSEG_LIST_ADD(&launch.environment, VARIABLES_OF_A_HOOK, "GIT_OPTIONAL_LOCKS=0");
    return launch;
}

const char *benchseg_git_line(benchseg_launch launch)
{
    const char *output = benchseg_output_if_any(launch).start;
    return output ? benchseg_string("%.*s", (int)strcspn(output, "\n"), output) : NULL;
}

benchseg_list benchseg_records_in(benchseg_bytes output)
{
    benchseg_list records = {0};

    for (size_t at = 0; at < output.length; at += strlen(output.start + at) + 1) {
        benchseg_list_add(&records, output.start + at);
    }
    return records;
}

benchseg_list benchseg_git_records(benchseg_launch launch)
{
    return benchseg_records_in(benchseg_output_of(launch));
}

/* Git may refuse a repository, as it does one of another user. That is not the same as none. */
static const char *top_of(const char *folder)
{
    benchseg_launch launch = BENCHSEG_GIT(folder, "rev-parse", "--show-toplevel");

    if (!(launch.command.items[0] = benchseg_find_program("git"))) {
        return NULL;
    }
    benchseg_list_add(&launch.environment, "LC_ALL=C");
    benchseg_process process = benchseg_process_run(&launch, INFINITY);

    if (process.status != 0 &&
        !strstr(benchseg_file_excerpt(process.errors_path), "not a git repository (or any")) {
        benchseg_fail("git refuses the repository that %s is in%s", folder,
                      benchseg_process_last_words(&process));
    }
    return process.status == 0 ? benchseg_file_excerpt(process.output_path) : NULL;
}

benchseg_repository benchseg_repository_of(const char *folder)
{
    const char *top = top_of(folder);
    const char *prefix =
        top ? benchseg_git_line(BENCHSEG_GIT(folder, "rev-parse", "--show-prefix")) : NULL;

    return (benchseg_repository){
        top, prefix && *prefix ? benchseg_string("/%.*s", (int)strlen(prefix) - 1, prefix) : ""};
}

void benchseg_need_repository(benchseg_repository repository, const char *folder,
                              const char *purpose)
{
    if (!repository.top && benchseg_find_program("git")) {
        benchseg_fail("%s needs a git repository, and git finds none in %s", purpose, folder);
    }
    if (!repository.top) {
        benchseg_fail("%s needs git, which is not in PATH", purpose);
    }
}

static const char *advice(benchseg_repository repository)
{
    const char *answer =
        benchseg_git_line(BENCHSEG_GIT(repository.top, "rev-parse", "--is-shallow-repository"));
    return answer && strcmp(answer, "true") == 0 ? FETCH_MORE : "";
}

const char *benchseg_merge_base(benchseg_repository repository, const char *one, const char *other)
{
    return benchseg_git_line(BENCHSEG_GIT(repository.top, "merge-base", one, other));
}

const char *benchseg_start_of_branch(benchseg_repository repository)
{
    benchseg_list mains = BENCHSEG_LIST_OF("origin/HEAD", "origin/main", "origin/master", "main",
                                           "master", "trunk", "develop", "HEAD");
    const char *start = NULL;

    for (size_t i = 0; i < mains.count && !start; i++) {
        start = benchseg_merge_base(repository, mains.items[i], "HEAD");
    }
    return start;
}

static benchseg_commits log_of(benchseg_repository repository, benchseg_list arguments)
{
    benchseg_launch launch =
        BENCHSEG_GIT(repository.top, "log", "-z", "--reverse", "--format=%H%x00%P%x00%s");
    benchseg_commits commits = {0};

    benchseg_list_extend(&launch.command, arguments);
    benchseg_list_add(&launch.command, "--");
    benchseg_list fields = benchseg_git_records(launch);

    for (size_t i = 0; i + 2 < fields.count; i += 3) {
        benchseg_commit commit = {.hash = fields.items[i], .subject = fields.items[i + 2]};
        char *parents = benchseg_string("%s", fields.items[i + 1]);

        for (const char *parent; (parent = strsep(&parents, " ")) && *parent;) {
            benchseg_list_add(&commit.parents, parent);
        }
        BENCHSEG_APPEND(commits, commit);
    }
    return commits;
}

static const char *hash_named(benchseg_repository repository, const char *name)
{
    return benchseg_git_line(BENCHSEG_GIT(repository.top, "rev-parse", "--quiet", "--verify",
                                          "--end-of-options",
                                          benchseg_string("%s^{commit}", name)));
}

benchseg_commit benchseg_commit_named(benchseg_repository repository, const char *name)
{
    bool wants_fork = benchseg_ends_with(name, "...");
    const char *ref =
        benchseg_string("%.*s", (int)(strlen(name) - (wants_fork ? strlen("...") : 0)), name);
    const char *hash = hash_named(repository, ref);

    if (!hash && hash_named(repository, benchseg_string("origin/%s", ref))) {
        benchseg_fail("git knows no commit \"%s\"; did you mean \"origin/%s\"?", ref, name);
    }
    if (!hash) {
        benchseg_fail("git knows no commit \"%s\"%s", ref, advice(repository));
    }
    if (wants_fork && !(hash = benchseg_merge_base(repository, hash, "HEAD"))) {
        benchseg_fail("git knows no commit that both HEAD and \"%s\" come from%s", ref,
                      advice(repository));
    }
    return log_of(repository, BENCHSEG_LIST_OF("-1", hash)).items[0];
}

/* From `new` back to `old`, by the first parent that still comes from `old`. */
benchseg_commits benchseg_commits_between(benchseg_repository repository, benchseg_commit old,
                                          benchseg_commit new)
{
    const char *base = benchseg_merge_base(repository, old.hash, new.hash);

    if (!base || strcmp(base, old.hash) != 0) {
        benchseg_fail("%s does not come from %s; name the older commit first%s",
                      benchseg_short_hash(new.hash), benchseg_short_hash(old.hash),
                      advice(repository));
    }
    benchseg_commits all =
        log_of(repository, BENCHSEG_LIST_OF("--ancestry-path", "--topo-order",
                                            benchseg_string("%s..%s", old.hash, new.hash)));
    size_t first = all.count - (all.count > 0);

    while (first > 0 && !(all.items[first].parents.count > 0 &&
                          strcmp(all.items[first].parents.items[0], old.hash) == 0)) {
        size_t parent = first;

        for (size_t i = 0; i < all.items[first].parents.count && parent == first; i++) {
            for (size_t earlier = first; earlier-- > 0 && parent == first;) {
                parent = strcmp(all.items[earlier].hash, all.items[first].parents.items[i]) == 0
                             ? earlier
                             : parent;
            }
        }
        if (parent == first) {
            break;
        }
        /* Those between the two are on other branches. */
        memmove(&all.items[parent + 1], &all.items[first], (all.count - first) * sizeof *all.items);
        all.count -= first - parent - 1;
        first = parent;
    }
    return (benchseg_commits){all.items + first, all.count - first, 0};
}

bool benchseg_is_checked_out(const char *submodule)
{
    return access(benchseg_string("%s/.git", submodule), F_OK) == 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as submodules nest */
benchseg_list benchseg_git_working_files(const char *top)
{
    benchseg_list entries = benchseg_git_records(
        BENCHSEG_GIT(top, "ls-files", "-z", "--cached", "--others", "--exclude-standard"));
    benchseg_list files = {0};

    BENCHSEG_EACH (const char *, entry, entries) {
        char *path = benchseg_string("%s/%s", top, *entry);
        struct stat status;
        bool is_repository =
            lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && benchseg_is_checked_out(path);
        benchseg_list inner = is_repository ? benchseg_git_working_files(path) : (benchseg_list){0};

        benchseg_list_add(&files, *entry);
        BENCHSEG_EACH (const char *, file, inner) {
            benchseg_list_add(&files,
                              benchseg_string("%s%s%s", *entry,
                                              benchseg_ends_with(*entry, "/") ? "" : "/", *file));
        }
        benchseg_free(path);
    }
    return files;
}

benchseg_list benchseg_git_ignored_files(const char *folder)
{
    return benchseg_git_records(BENCHSEG_GIT(folder, "ls-files", "-z", "--others", "--ignored",
                                             "--exclude-standard", "--directory"));
}

benchseg_list benchseg_git_source_files(const char *top, const char *path)
{
    benchseg_list files = benchseg_git_records(
        BENCHSEG_GIT(top, "--literal-pathspecs", "ls-files", "-z", "--", path));

    if (files.count > 0) {
        benchseg_list_extend(&files, benchseg_git_records(BENCHSEG_GIT(
                                         top, "--literal-pathspecs", "ls-files", "-z", "--others",
                                         "--exclude-standard", "--", path)));
    }
    return files;
}

static benchseg_list untracked_files(const char *top)
{
    return benchseg_git_records(
        BENCHSEG_GIT(top, "ls-files", "-z", "--others", "--exclude-standard"));
}

/* The search fails if it finds nothing. */
static benchseg_list untracked_files_with(const char *top, const char *pattern)
{
    benchseg_list untracked = untracked_files(top);
    benchseg_list found = {0};

    for (size_t i = 0; i < untracked.count; i += PATHS_AT_ONCE) {
        benchseg_launch search = BENCHSEG_GIT(top, "--literal-pathspecs", "grep", "-z", "-l", "-I",
                                              "-i", "-E", "--untracked", "-e", pattern, "--");
        size_t count = untracked.count - i < PATHS_AT_ONCE ? untracked.count - i : PATHS_AT_ONCE;

        benchseg_list_extend(&search.command, (benchseg_list){untracked.items + i, count, 0});
        benchseg_list_extend(&found, benchseg_records_in(benchseg_output_if_any(search)));
    }
    return found;
}

benchseg_list benchseg_git_changed_files(const char *top, const char *old, const char *new,
                                         const char *pattern)
{
    benchseg_launch launch =
        BENCHSEG_GIT(top, new ? "diff-tree" : "diff-index", "-r", "-z", "--name-only",
                     "--ignore-submodules", "-i", "-G", pattern, old);

    BENCHSEG_LIST_ADD(&launch.command, new ? new : "--");
    benchseg_list files = benchseg_git_records(launch);

    if (!new) {
        benchseg_list_extend(&files, untracked_files_with(top, pattern));
    }
    return files;
}

/* A record ":MODE MODE BLOB BLOB STATUS" comes before each path, or before both of a rename. */
benchseg_file_changes benchseg_git_changes(const char *top, const char *commit)
{
    benchseg_list records =
        benchseg_git_records(BENCHSEG_GIT(top, "diff-index", "-z", "--raw", "--no-abbrev", "-M",
                                          "-l1000", "--ignore-submodules", commit, "--"));
    benchseg_list untracked = untracked_files(top);
    benchseg_file_changes changes = {0};

    for (size_t i = 0; i + 1 < records.count; i++) {
        const char *record = records.items[i++];
        const char *blob = record + strlen(":100644 100644 ");
        char status = strrchr(record, ' ')[1];
        benchseg_file_change change = {{"", ""}, NULL};

        if (benchseg_starts_with(record, ":100")) {
            change.paths[0] = records.items[i];
            change.blob = benchseg_string("%.*s", (int)strcspn(blob, " "), blob);
        }
        i += status == 'R';
        change.paths[1] = status == 'D' ? "" : records.items[i];
        BENCHSEG_APPEND(changes, change);
    }
    BENCHSEG_EACH (const char *, path, untracked) {
        BENCHSEG_APPEND(changes, (benchseg_file_change){{"", *path}, NULL});
    }
    return changes;
}

static void close_input(void *launch)
{
    close(((benchseg_launch *)launch)->input);
}

const char *benchseg_git_save_blobs(const char *top, benchseg_list blobs)
{
    const char *path = benchseg_workspace_path("blobs");
    const char *names = benchseg_list_join(blobs, "\n");
    benchseg_launch launch = BENCHSEG_GIT(top, "cat-file", "--batch", "--buffer");

    benchseg_write_bytes(path, (benchseg_bytes){names, strlen(names)});
    launch.command.items[0] = benchseg_find_program("git");
    launch.input = open(path, O_RDONLY | O_CLOEXEC);
    benchseg_guard(close_input, &launch);
    benchseg_process process = benchseg_process_run(&launch, INFINITY);

    if (process.status != 0) {
        benchseg_fail("git %s%s", benchseg_process_ending(&process),
                      benchseg_process_last_words_with(&process, (benchseg_bytes){"", 0}));
    }
    benchseg_unguard(&launch);
    close_input(&launch);
    return process.output_path;
}

benchseg_list benchseg_git_isolation(const char *checkout)
{
    benchseg_list changes = {0};

    BENCHSEG_LIST_ADD(&changes, VARIABLES_OF_A_HOOK,
                      benchseg_string("GIT_CEILING_DIRECTORIES=%.*s",
                                      (int)(strrchr(checkout, '/') - checkout), checkout));
    return changes;
}
