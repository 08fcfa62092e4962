#include "cli/checkout/vendor_folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/support/workspace.h"

/* It is relative to the slot's root. */
static const char *name_of_vendor(const benchseg_checkout_slot *slot)
{
    const char *prefix = slot->recipe->repository.prefix;

    return benchseg_string("%s/vendor", prefix ? prefix : "") + 1;
}

static const char *place_in_use(const benchseg_checkout_slot *slot)
{
    return benchseg_string("%s/%s", slot->root, name_of_vendor(slot));
}

static const char *place_aside(const benchseg_checkout_slot *slot)
{
    return benchseg_string("%s-vendor", slot->root);
}

void benchseg_set_vendor_aside(const benchseg_checkout_slot *slot)
{
    benchseg_move_folder(place_in_use(slot), place_aside(slot));
}

void benchseg_set_vendor_aside_at_end(const benchseg_checkout_slot *slot)
{
    benchseg_workspace_save_folder(place_in_use(slot), place_aside(slot));
}

/* Size and time alone would miss an edit in a package whose files all have one fixed time. */
static bool is_copy_of(const char *source, const char *path)
{
    struct stat original;
    struct stat copy;

    if (lstat(source, &original) != 0 || lstat(path, &copy) != 0) {
        return false;
    }
    if (S_ISDIR(original.st_mode)) {
        return S_ISDIR(copy.st_mode) && (copy.st_mode & S_IRWXU) == S_IRWXU;
    }
    return S_ISREG(original.st_mode) && benchseg_are_alike(&original, &copy) &&
           copy.st_nlink == 1 && original.st_ctime < copy.st_ctime;
}

static bool has_path(benchseg_list sorted, const char *path)
{
    return sorted.count > 0 &&
           bsearch(&path, sorted.items, sorted.count, sizeof path, benchseg_by_path);
}

static benchseg_list sorted_copy(benchseg_list paths)
{
    paths = benchseg_list_copy(paths);
    if (paths.count > 0) {
        qsort(paths.items, paths.count, sizeof *paths.items, benchseg_by_path);
    }
    return paths;
}

/* Returns the paths that stay. */
static benchseg_list remove_others(const benchseg_checkout_slot *slot, const char *name,
                                   benchseg_file_set coming)
{
    benchseg_list wanted = sorted_copy(coming.paths);
    benchseg_file_set present = {.folder = slot->root};
    benchseg_list kept = {0};

    benchseg_file_set_add(&present, name);
    BENCHSEG_EACH (const char *, file, present.paths) {
        /* The slash follows a link to the whole folder. */
        char *source = benchseg_string("%s/%s%s", coming.folder, *file, *file == name ? "/" : "");
        char *path = benchseg_string("%s/%s", slot->root, *file);

        if (has_path(wanted, *file) && is_copy_of(source, path)) {
            benchseg_list_add(&kept, *file);
        } else {
            benchseg_remove_tree(path);
        }
        benchseg_free(source);
        benchseg_free(path);
    }
    return kept;
}

benchseg_file_set benchseg_bring_vendor_back(const benchseg_checkout_slot *slot,
                                             benchseg_file_set coming)
{
    const char *name = name_of_vendor(slot);
    const char *vendor = place_in_use(slot);
    const char *parent = benchseg_string("%.*s", (int)(strrchr(vendor, '/') - vendor), vendor);
    benchseg_file_set rest = coming;
    struct stat status;

    if (!benchseg_list_has(coming.paths, name) || lstat(vendor, &status) == 0 ||
        strcmp(benchseg_real_path(parent), parent) != 0) {
        return coming;
    }
    benchseg_move_folder(place_aside(slot), vendor);
    benchseg_list kept = sorted_copy(remove_others(slot, name, coming));

    rest.paths = (benchseg_list){0};
    BENCHSEG_EACH (const char *, file, coming.paths) {
        if (!has_path(kept, *file)) {
            benchseg_list_add(&rest.paths, *file);
        }
    }
    return rest;
}
