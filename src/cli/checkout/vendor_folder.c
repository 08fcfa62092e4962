#include "cli/checkout/vendor_folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "cli/support/files.h"
#include "cli/support/workspace.h"
#include "core/util/hash.h"

enum {
    COARSEST_FILE_TIME_SECONDS = 2
};

/* A stamp is a hash of the inodes and change times of a file and its copy, at a moment at which
 * they had the same bytes. No program can set those, so the two need not be read while it fits
 * them. */
typedef struct {
    benchseg_bytes known; /* sorted, from the last checkout */
    BENCHSEG_VECTOR(uint64_t) found;
    time_t settled; /* a file that changed after this could change again and keep its time */
} stamps;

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

bool benchseg_may_reuse_vendor(const benchseg_checkout_slot *slot, benchseg_list copied)
{
    return slot->recipe->setup.count > 0 || benchseg_list_has(copied, name_of_vendor(slot));
}

void benchseg_set_vendor_aside(const benchseg_checkout_slot *slot)
{
    benchseg_move_folder(place_in_use(slot), place_aside(slot));
}

void benchseg_set_vendor_aside_at_end(const benchseg_checkout_slot *slot)
{
    benchseg_workspace_save_folder(place_in_use(slot), place_aside(slot));
}

static uint64_t stamp_of(const struct stat *original, const struct stat *copy)
{
    uint64_t parts[] = {original->st_dev,
                        original->st_ino,
                        (uint64_t)original->st_ctim.tv_sec,
                        (uint64_t)original->st_ctim.tv_nsec,
                        copy->st_ino,
                        (uint64_t)copy->st_ctim.tv_sec,
                        (uint64_t)copy->st_ctim.tv_nsec};

    return benchseg_long_hash((const char *)parts, sizeof parts);
}

static int by_stamp(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(uint64_t));
}

/* Size and time alone would miss an edit in a package whose files all have one fixed time. */
static bool is_copy_of(const char *source, const char *path, stamps *seen)
{
    struct stat original;
    struct stat copy;

    if (lstat(source, &original) != 0 || lstat(path, &copy) != 0) {
        return false;
    }
    if (S_ISDIR(original.st_mode)) {
        return S_ISDIR(copy.st_mode) && (copy.st_mode & S_IRWXU) == S_IRWXU;
    }
    if (!S_ISREG(original.st_mode) || !benchseg_are_alike(&original, &copy) || copy.st_nlink != 1) {
        return false;
    }
    uint64_t stamp = stamp_of(&original, &copy);
    size_t count = seen->known.length / sizeof stamp;
    bool is_same =
        (count > 0 && bsearch(&stamp, seen->known.start, count, sizeof stamp, by_stamp)) ||
        benchseg_have_same_bytes(source, path);

    if (is_same && original.st_ctime <= seen->settled && copy.st_ctime <= seen->settled) {
        BENCHSEG_APPEND(seen->found, stamp);
    }
    return is_same;
}

static void save_stamps(const char *path, stamps seen)
{
    benchseg_unmap_file(seen.known);
    if (seen.found.count > 0) {
        qsort(seen.found.items, seen.found.count, sizeof *seen.found.items, by_stamp);
        benchseg_write_bytes(path, (benchseg_bytes){(const char *)seen.found.items,
                                                    seen.found.count * sizeof *seen.found.items});
    }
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
    const char *stamps_path =
        benchseg_string("%s-%s.stamps", slot->root, coming.only_adds ? "copy" : "build");
    stamps seen = {benchseg_map_file(stamps_path),
                   .settled = time(NULL) - COARSEST_FILE_TIME_SECONDS};

    benchseg_file_set_add(&present, name);
    BENCHSEG_EACH (const char *, file, present.paths) {
        /* The slash follows a link to the whole folder. */
        char *source = benchseg_string("%s/%s%s", coming.folder, *file, *file == name ? "/" : "");
        char *path = benchseg_string("%s/%s", slot->root, *file);

        if (has_path(wanted, *file) && is_copy_of(source, path, &seen)) {
            benchseg_list_add(&kept, *file);
        } else {
            benchseg_remove_tree(path);
        }
        benchseg_free(source);
        benchseg_free(path);
    }
    save_stamps(stamps_path, seen);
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
    bool is_there = lstat(vendor, &status) == 0;

    if (!benchseg_list_has(coming.paths, name) || (is_there && coming.only_adds) ||
        strcmp(benchseg_real_path(parent), parent) != 0) {
        return coming;
    }
    if (!is_there) {
        benchseg_move_folder(place_aside(slot), vendor);
    }
    benchseg_list kept = sorted_copy(remove_others(slot, name, coming));

    rest.paths = (benchseg_list){0};
    BENCHSEG_EACH (const char *, file, coming.paths) {
        if (!has_path(kept, *file)) {
            benchseg_list_add(&rest.paths, *file);
        }
    }
    return rest;
}
