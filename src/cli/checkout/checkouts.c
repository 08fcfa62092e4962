#include "cli/checkout/checkouts.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/checkout/builds.h"
#include "cli/checkout/composer.h"
#include "cli/checkout/copies.h"
#include "cli/checkout/export.h"
#include "cli/checkout/links.h"
#include "cli/checkout/relocation.h"
#include "cli/checkout/vendor_folder.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/progress.h"
#include "cli/support/workspace.h"
#include "core/util/hash.h"

enum {
    POLL_NS = 10000000
};

typedef struct {
    benchseg_checkouts *checkouts;
    benchseg_checkout checkout;
    benchseg_checkout_request request;
    bool is_dirty;
} slot_state;

struct benchseg_checkouts {
    benchseg_recipe recipe;
    benchseg_checkout_slot slots[2];
    slot_state states[2];
    benchseg_copies copies;
    bool reuses_vendor;
    benchseg_region *scratch; /* for the lists of files, which are long */
    time_t last_written;
};

static const char *cache_folder(const char *project)
{
    const char *base = benchseg_user_cache_folder();

    /* A container may have no home to write in. Nothing is reused there. */
    if (base != getenv("XDG_CACHE_HOME") && access(base, W_OK) != 0 &&
        access(dirname(benchseg_string("%s", base)), W_OK) != 0) {
        return benchseg_workspace_path("checkouts");
    }
    benchseg_workspace_watch_disk(base, "XDG_CACHE_HOME");
    return benchseg_string("%s/benchseg/checkouts/%016" PRIx64, base,
                           benchseg_long_hash(project, strlen(project)));
}

static void wait_a_moment(void)
{
    nanosleep(&(struct timespec){.tv_nsec = POLL_NS}, NULL);
    benchseg_workspace_heed_signals();
}

/* The descriptor stays open, and so the lock held, until the command and its forks have ended. */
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

static benchseg_checkout_slot open_slot(const benchseg_recipe *recipe, const char *cache,
                                        const char *side)
{
    benchseg_checkout_slot slot = {recipe, cache, side, benchseg_string("%s/%s", cache, side),
                                   benchseg_workspace_path("databases")};

    benchseg_workspace_add_folder(slot.root);
    benchseg_show_folder_as(benchseg_string("%s" BENCHSEG_LINKED_FOLDER, slot.root), "");
    benchseg_show_folder_as(slot.root, benchseg_original_of(recipe));
    return slot;
}

benchseg_checkouts *benchseg_checkouts_open(benchseg_recipe recipe)
{
    benchseg_checkouts *self = benchseg_allocate(1, sizeof *self);
    const char *cache = cache_folder(recipe.folder);

    benchseg_make_folder(cache);
    chmod(cache, S_IRWXU); /* a checkout may have secrets */
    cache = benchseg_real_path(cache);
    lock(cache);
    benchseg_workspace_add_folder(benchseg_string("%s" BENCHSEG_PARTIAL_BUILD, cache));
    self->recipe = recipe;
    self->slots[0] = open_slot(&self->recipe, cache, "a");
    self->slots[1] = open_slot(&self->recipe, cache, "b");
    self->copies = benchseg_copies_take(&self->recipe, cache);
    self->reuses_vendor = benchseg_may_reuse_vendor(self->slots, self->copies.packages.paths);
    if (self->reuses_vendor) {
        benchseg_set_vendor_aside_at_end(&self->slots[0]);
        benchseg_set_vendor_aside_at_end(&self->slots[1]);
    }
    self->scratch = benchseg_region_new();
    return self;
}

/* A commit's files are dated a second ago, so that there is nothing to wait for when the checkouts
 * settle. But they must be of a later second than any copied cache, or that would be used in their
 * place. */
static void backdate(const benchseg_checkouts *self, const benchseg_checkout_slot *slot)
{
    time_t newest = benchseg_newest_of(self->copies.data);

    while (time(NULL) == newest) {
        wait_a_moment();
    }
    time_t now = time(NULL);

    benchseg_date_files(benchseg_files_in(slot->root), newest < now - 1 ? now - 1 : now);
}

static void fill(const benchseg_checkouts *self, benchseg_checkout checkout, const char *commit)
{
    const benchseg_checkout_slot *slot = checkout.slot;

    if (self->reuses_vendor) {
        benchseg_set_vendor_aside(slot);
    }
    benchseg_remove_tree(slot->root);
    if (commit) {
        benchseg_export_commit(self->recipe.repository.top, commit, slot->root);
        backdate(self, slot);
    } else {
        benchseg_copy_files(benchseg_working_files(&self->recipe, slot->cache), slot->root);
    }
    benchseg_copy_files(self->copies.data, slot->root);
    benchseg_copy_files(benchseg_bring_vendor_back(slot, self->copies.packages), slot->root);
    benchseg_renew_path_packages(slot, self->copies.packages.paths);

    benchseg_make_folders_in(slot->root, BENCHSEG_TEMPORARY_FOLDER);
    benchseg_confine_links(slot);
}

/* `failing` completes "NAME ...", in the message for a command that fails. */
static void run(benchseg_checkouts *self, benchseg_checkout checkout, benchseg_list commands,
                const char *failing)
{
    BENCHSEG_EACH (const char *, command, commands) {
        benchseg_launch launch = benchseg_checkout_place(checkout, self->recipe.environment);

        BENCHSEG_LIST_ADD(&launch.command, "/bin/sh", "-c", *command);
        benchseg_process process = benchseg_process_run(&launch, INFINITY);

        if (process.status != 0) {
            const char *words = benchseg_process_last_words(&process);

            benchseg_fail("%s %s: \"%s\" %s%s%s",
                          checkout.name ? checkout.name : "the working tree", failing, *command,
                          benchseg_process_ending(&process), words,
                          benchseg_refused_write_hint(words));
        }
        unlink(process.output_path);
        unlink(process.errors_path);
    }
    if (commands.count > 0) {
        benchseg_workspace_need_room();
        benchseg_confine_links(checkout.slot);
        self->last_written = time(NULL);
    }
}

static void build(benchseg_checkouts *self, benchseg_checkout checkout, uint64_t files_hash,
                  bool is_kept)
{
    benchseg_list environment = {0};

    checkout.size = self->recipe.usual_size; /* so that one build serves for all sizes */
    BENCHSEG_EACH (const char *, variable, self->recipe.environment) {
        benchseg_list_add(&environment, benchseg_checkout_text(checkout, *variable));
    }
    const char *path = benchseg_build_path(checkout.slot, files_hash, environment);

    if (!benchseg_build_restore(checkout.slot, path)) {
        run(self, checkout, self->recipe.setup, "does not build");
        if (is_kept) {
            benchseg_build_keep(checkout.slot, path);
        }
    }
}

static void make(void *context)
{
    const slot_state *wanted = context;
    benchseg_checkouts *self = wanted->checkouts;

    fill(self, wanted->checkout, wanted->request.commit);
    benchseg_tree_state state = benchseg_relocate_files(wanted->checkout.slot);

    if (state.newest > self->last_written) {
        self->last_written = state.newest < time(NULL) ? state.newest : time(NULL);
    }
    if (self->recipe.setup.count > 0) {
        build(self, wanted->checkout, state.hash, wanted->request.is_kept);
    }
    if (wanted->checkout.name) {
        benchseg_check_locked_versions(wanted->checkout.slot, self->copies.packages.paths,
                                       wanted->checkout.name);
    }
    if (!wanted->request.skips_seed) {
        run(self, wanted->checkout, self->recipe.seed, "cannot be seeded");
    }
}

static void make_anew(slot_state *wanted)
{
    benchseg_region *previous = benchseg_region_use(wanted->checkouts->scratch);

    benchseg_progress_show("Building", 0);
    wanted->is_dirty = false;
    const char *failure = benchseg_attempt(make, wanted);

    benchseg_region_use(previous);
    benchseg_region_clear(wanted->checkouts->scratch);
    if (failure) {
        benchseg_fail("%s", failure);
    }
}

benchseg_checkout benchseg_check_out(benchseg_checkouts *checkouts, int slot,
                                     benchseg_checkout_request request)
{
    const benchseg_checkout_slot *place = &checkouts->slots[slot];
    const char *folder = benchseg_string("%s%s", place->root, checkouts->recipe.repository.prefix);
    slot_state *wanted = &checkouts->states[slot];

    unlink(place->database_log);
    request.commit = benchseg_lasting(request.commit);
    *wanted = (slot_state){checkouts,
                           {benchseg_lasting(folder), benchseg_lasting(request.name), place,
                            checkouts->recipe.usual_size},
                           .request = request};
    make_anew(wanted);
    return wanted->checkout;
}

void benchseg_checkouts_mark_dirty(benchseg_checkouts *checkouts, benchseg_checkout checkout)
{
    checkouts->states[checkout.slot - checkouts->slots].is_dirty = true;
}

void benchseg_checkouts_refresh(benchseg_checkouts *checkouts, benchseg_checkout checkout)
{
    slot_state *wanted = &checkouts->states[checkout.slot - checkouts->slots];

    if (wanted->is_dirty ||
        (checkouts->recipe.seed.count > 0 && wanted->checkout.size != checkout.size)) {
        wanted->checkout.size = checkout.size;
        make_anew(wanted);
    }
}

void benchseg_checkouts_settle(const benchseg_checkouts *checkouts)
{
    while (time(NULL) == checkouts->last_written) {
        wait_a_moment();
    }
}

benchseg_list benchseg_databases_used(benchseg_checkout checkout)
{
    benchseg_bytes log = benchseg_map_file(checkout.slot->database_log);
    char *rest = benchseg_string("%.*s", (int)log.length, log.start);
    benchseg_list names = {0};

    benchseg_unmap_file(log);
    for (const char *name; (name = strsep(&rest, "\n")) && *name;) {
        benchseg_list_add_once(&names, name);
    }
    return names;
}
