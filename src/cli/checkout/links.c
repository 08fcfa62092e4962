#include "cli/checkout/links.h"

#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/checkout/file_tree.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"

/* Code there finds its neighbours by its own path, and a page has no reason to write there. */
#define SYSTEM_FOLDERS                                                                             \
    "/usr/share", "/usr/lib", "/usr/bin", "/usr/local/bin", "/usr/local/lib", "/nix/store",        \
        "/proc", "/sys"

typedef struct {
    const benchseg_checkout_slot *slot;
    const char *original;
    const char *linked;   /* the folder for the copies */
    benchseg_list shared; /* but for those that have the whole project in them */
    benchseg_list copied;
    benchseg_file_set files; /* still to be looked at, from the slot's root */
} link_walk;

/* A socket or a device cannot be copied. */
static bool stays_outside(const link_walk *self, const char *target)
{
    struct stat status;

    return benchseg_is_within_any(target, self->shared) ||
           (!benchseg_is_within(target, self->original) &&
            (benchseg_is_within_any(target, BENCHSEG_LIST_OF(SYSTEM_FOLDERS)) ||
             (stat(target, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))));
}

/* Two links to one place lead to one copy, since that has the place's whole path. */
static void copy_target(link_walk *self, const char *link, const char *target)
{
    benchseg_file_set files = {.folder = "",
                               .excluded = self->shared,
                               .only_adds = true,
                               .is_in_use = true,
                               .is_limited = true};

    if (benchseg_is_within(self->original, target) ||
        benchseg_is_within(self->slot->cache, target)) {
        benchseg_notice("the link %s leads to %s, which has the project or its checkouts in it, so "
                        "it leads nowhere in a checkout",
                        link, target);
        return;
    }
    if (!benchseg_file_set_add(&files, target + 1)) {
        benchseg_fail("the link %s leads to %s, which is too large to copy into a checkout; if the "
                      "scenarios may read and change it there, add it to \"shared\"",
                      link, target);
    }
    benchseg_copy_files(files, self->linked);
    benchseg_list_add(&self->copied, target);
    benchseg_file_set_add(&self->files,
                          benchseg_string("%s%s", benchseg_base_name(self->linked), target));
}

/* Where a link would lead if it were not a copy. */
static const char *original_target(const link_walk *self, const char *link, const char *written)
{
    const char *place =
        benchseg_is_within(link, self->linked)
            ? link + strlen(self->linked)
            : benchseg_string("%s%s", self->original, link + strlen(self->slot->root));
    const char *target = benchseg_path_from(dirname(benchseg_string("%s", place)), written);

    /* Inside the project, the checkout's own links are followed, and not the working tree's. */
    return benchseg_is_within(target, self->original) ? target : benchseg_real_path(target);
}

static void confine(link_walk *self, const char *name, const char *link, const char *written)
{
    const char *root = self->slot->root;
    const char *present = benchseg_path_from(dirname(benchseg_string("%s", link)), written);
    const char *target = benchseg_is_within(written, root) && benchseg_is_within(present, root)
                             ? NULL
                             : original_target(self, link, written);
    const char *wanted = !target ? present : target;

    if (target && !stays_outside(self, target)) {
        bool is_own = benchseg_is_within(target, self->original);

        wanted = is_own ? benchseg_string("%s%s", root, target + strlen(self->original))
                        : benchseg_string("%s%s", self->linked, target);
        if (!is_own && !benchseg_is_within_any(target, self->copied)) {
            copy_target(self, link, target);
        }
    }
    /* After another link, ".." would not lead where it seems to. */
    if (strcmp(present, wanted) != 0 || strstr(written + strspn(written, "./"), "..")) {
        benchseg_put_link(root, name, wanted);
    }
}

void benchseg_confine_links(const benchseg_checkout_slot *slot)
{
    link_walk self = {slot, benchseg_original_of(slot->recipe),
                      .linked = benchseg_string("%s" BENCHSEG_LINKED_FOLDER, slot->root)};

    BENCHSEG_EACH (const char *, path, slot->recipe->shared) {
        if (benchseg_is_within(slot->recipe->folder, *path)) {
            continue;
        }
        benchseg_list_add(&self.shared, *path);
        if (benchseg_is_within(*path, self.original)) {
            benchseg_put_link(slot->root, *path + strlen(self.original) + 1, *path);
        }
    }
    self.files = benchseg_files_in(slot->root);
    for (size_t i = 0; i < self.files.links.count; i++) {
        const char *name = self.files.links.items[i];
        char *path = benchseg_string("%s/%s", slot->root, name);
        const char *written = benchseg_link_target(path);

        if (written) {
            confine(&self, name, path, written);
        }
        benchseg_free(path);
    }
}
