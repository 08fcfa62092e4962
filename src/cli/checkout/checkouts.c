#include "cli/checkout/checkouts.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/checkout/file_tree.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/progress.h"
#include "cli/support/secrets.h"
#include "cli/support/workspace.h"
#include "core/util/hash.h"

enum {
    KEPT_BUILDS = 2, /* for each slot */
    POLL_NS = 10000000,
};

struct benchseg_checkouts {
    benchseg_recipe recipe;
    benchseg_repository repository;
    const char *top; /* of the repository, or else the project's folder */
    const char *cache;
    const char *slots[2];
    benchseg_file_set copied;
    uint64_t recipe_hash;
    time_t last_written;
};

static uint64_t hash_of(const char *text)
{
    return benchseg_long_hash(text, strlen(text));
}

static const char *cache_folder(const char *project)
{
    const char *given = getenv("XDG_CACHE_HOME");
    const struct passwd *user = getpwuid(getuid());
    const char *home = getenv("HOME");

    home = home ? home : user ? user->pw_dir : "";
    const char *base = given && *given == '/' ? given : benchseg_string("%s/.cache", home);

    /* A container may have no home to write in. Nothing is reused there. */
    if (base != given && access(base, W_OK) != 0 && access(home, W_OK) != 0) {
        return benchseg_workspace_path("checkouts");
    }
    return benchseg_string("%s/benchseg/checkouts/%016" PRIx64, base, hash_of(project));
}

static void wait_a_moment(void)
{
    nanosleep(&(struct timespec){.tv_nsec = POLL_NS}, NULL);
    benchseg_workspace_heed_signals();
}

/* The descriptor stays open, and so the lock held, until the command and its jobs have ended. */
static void lock(const char *folder)
{
    int file =
        open(benchseg_string("%s/lock", folder), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);

    for (bool is_first = true; file < 0 || flock(file, LOCK_EX | LOCK_NB) != 0; is_first = false) {
        if (errno != EWOULDBLOCK) {
            benchseg_fail("cannot lock %s: %s", folder, strerror(errno));
        }
        if (is_first) {
            benchseg_notice("waiting for another benchseg that is measuring this project");
        }
        wait_a_moment();
    }
}

static bool stays_in_checkout(const benchseg_checkouts *self, const char *name)
{
    char *rest = benchseg_string("%s/%s", self->repository.prefix, name);
    int depth = 0;

    for (const char *part; depth >= 0 && (part = strsep(&rest, "/"));) {
        depth += strcmp(part, "..") == 0 ? -1 : *part && strcmp(part, ".") != 0;
    }
    return depth >= 0 && *name != '/';
}

static int by_text(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

/* What git tracks in a folder is each commit's own. */
static void add_untracked(benchseg_checkouts *self, const char *name)
{
    benchseg_list *paths = &self->copied.paths;
    size_t kept = paths->count + 1;

    while (benchseg_starts_with(name, "./")) {
        name += strlen("./");
    }
    name = benchseg_intern(name, strlen(name) - benchseg_ends_with(name, "/"));
    benchseg_file_set_add(&self->copied, *name ? name : ".");
    benchseg_list tracked =
        self->repository.top && paths->count > kept
            ? benchseg_git_tracked_files(self->recipe.folder, *name ? name : ".")
            : (benchseg_list){0};

    if (tracked.count == 0) {
        return;
    }
    for (size_t i = kept; i < paths->count; i++) {
        const char *path =
            paths->items[i] + (benchseg_starts_with(paths->items[i], "./") ? strlen("./") : 0);

        if (!bsearch(&path, tracked.items, tracked.count, sizeof path, by_text)) {
            paths->items[kept++] = paths->items[i];
        }
    }
    paths->count = kept;
}

static void list_copies(benchseg_checkouts *self)
{
    self->copied = (benchseg_file_set){.folder = self->recipe.folder, .only_adds = true};
    BENCHSEG_EACH (const char *, name, self->recipe.copy) {
        if (!stays_in_checkout(self, *name)) {
            benchseg_fail("cannot copy %s into a checkout; give a path in the repository, from the "
                          "project's folder",
                          *name);
        }
        if (access(benchseg_string("%s/%s", self->recipe.folder, *name), F_OK) != 0) {
            benchseg_notice("%s is to be copied into each checkout, but is not there", *name);
        }
        add_untracked(self, *name);
    }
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

benchseg_checkouts *benchseg_checkouts_open(benchseg_recipe recipe, benchseg_repository repository)
{
    benchseg_checkouts *self = benchseg_allocate(1, sizeof *self);
    const char *cache = cache_folder(recipe.folder);

    benchseg_make_folder(cache);
    chmod(cache, S_IRWXU); /* a checkout may have secrets */
    *self = (benchseg_checkouts){.recipe = recipe,
                                 .repository = repository,
                                 .top = repository.top ? repository.top : recipe.folder,
                                 .cache = benchseg_real_path(cache)};
    lock(self->cache);
    for (int slot = 0; slot < 2; slot++) {
        self->slots[slot] = benchseg_string("%s/%c", self->cache, "ab"[slot]);
        benchseg_workspace_add_folder(self->slots[slot]);
        benchseg_show_as(self->slots[slot], self->top);
    }
    list_copies(self);
    if (recipe.setup.count > 0) {
        self->recipe_hash = hash_of(
            benchseg_string("%" PRIx64 "\n%s\n%s\n%s", benchseg_hash_files(self->copied),
                            benchseg_list_join(recipe.setup, "\n"),
                            benchseg_list_join(recipe.environment, "\n"), fingerprint_of_php()));
    }
    return self;
}

static void build(const benchseg_checkouts *self, const char *slot, benchseg_checkout checkout)
{
    BENCHSEG_EACH (const char *, command, self->recipe.setup) {
        benchseg_launch launch = {.folder = checkout.folder,
                                  .environment = benchseg_git_isolation(slot)};

        benchseg_list_add(&launch.environment,
                          benchseg_string(BENCHSEG_PROJECT_VARIABLE "=%s", checkout.folder));
        BENCHSEG_EACH (const char *, variable, self->recipe.environment) {
            benchseg_list_add(
                &launch.environment,
                benchseg_replace(*variable, "${" BENCHSEG_PROJECT_VARIABLE "}", checkout.folder));
        }
        BENCHSEG_LIST_ADD(&launch.command, "/bin/sh", "-c", *command);
        benchseg_process process = benchseg_process_run(&launch, INFINITY);

        if (process.status != 0) {
            benchseg_fail("%s does not build: \"%s\" %s%s",
                          checkout.name ? checkout.name : "the working tree", *command,
                          benchseg_process_ending(&process), benchseg_process_last_words(&process));
        }
    }
}

static void copy_all(const char *from, const char *to)
{
    benchseg_file_set all = {.folder = from};

    benchseg_file_set_add(&all, ".");
    benchseg_copy_files(all, to);
}

static int is_build(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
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
static void keep(const char *slot, const char *builds, const char *path)
{
    const char *partial = benchseg_string("%s/.partial", builds);

    benchseg_make_folder(builds);
    trim(builds, partial);
    copy_all(slot, partial);
    rename(partial, path);
}

/* A CI may keep its caches in the project's folder, and so this one. */
static benchseg_file_set working_files(const benchseg_checkouts *self)
{
    benchseg_file_set all = {.folder = self->top};
    benchseg_file_set files = all;
    const char *top = benchseg_string("%s/", self->top);
    const char *cache =
        benchseg_starts_with(self->cache, top)
            ? benchseg_string("%s%s", self->repository.top ? "" : "./", self->cache + strlen(top))
            : NULL;

    if (self->repository.top) {
        all.paths = benchseg_git_working_files(self->top);
    } else {
        benchseg_file_set_add(&all, ".");
    }
    BENCHSEG_EACH (const char *, file, all.paths) {
        if (!cache || !benchseg_starts_with(*file, cache)) {
            benchseg_list_add(&files.paths, *file);
        }
    }
    return files;
}

benchseg_checkout benchseg_check_out(benchseg_checkouts *checkouts, int slot, const char *commit,
                                     const char *name, bool is_kept)
{
    const char *place = checkouts->slots[slot];
    benchseg_checkout checkout = {benchseg_string("%s%s", place, checkouts->repository.prefix),
                                  name};
    benchseg_file_set files = commit ? (benchseg_file_set){0} : working_files(checkouts);
    bool builds = checkouts->recipe.setup.count > 0;
    const char *key =
        commit || !builds ? commit : benchseg_string("%016" PRIx64, benchseg_hash_files(files));
    /* A build may have its own path in it, so it is of use in its own slot only. */
    const char *all_builds = benchseg_string("%s-builds", place);
    const char *kept =
        builds ? benchseg_string("%s/%s-%016" PRIx64, all_builds, key, checkouts->recipe_hash)
               : NULL;

    benchseg_progress_show("Building", 0);
    benchseg_remove_tree(place);
    if (kept && utimensat(AT_FDCWD, kept, NULL, 0) == 0) {
        copy_all(kept, place);
        return checkout;
    }
    if (commit) {
        benchseg_git_export(checkouts->top, commit, place);
    } else {
        benchseg_copy_files(files, place);
    }
    benchseg_copy_files(checkouts->copied, checkout.folder);
    benchseg_repoint_links(place, checkouts->top);
    build(checkouts, place, checkout);
    checkouts->last_written = time(NULL);
    if (kept && is_kept) {
        keep(place, all_builds, kept);
    }
    return checkout;
}

void benchseg_checkouts_settle(const benchseg_checkouts *checkouts)
{
    while (time(NULL) == checkouts->last_written) {
        wait_a_moment();
    }
}
