#include "cli/profiles/sources.h"

#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/files.h"

static void destroy(void *sources)
{
    benchseg_symbols_destroy(&((benchseg_sources *)sources)->paths);
}

benchseg_sources *benchseg_sources_new(void)
{
    return benchseg_allocate_owner(sizeof(benchseg_sources), destroy);
}

/* Returns false if the path has a file already. */
static bool add_path(benchseg_sources *sources, const char *path, size_t file)
{
    benchseg_symbol symbol = benchseg_symbols_intern(&sources->paths, path, strlen(path));

    benchseg_need_memory(symbol != BENCHSEG_NO_SYMBOL);
    if (symbol < sources->files_by_path.count) {
        return false;
    }
    BENCHSEG_APPEND(sources->files_by_path, file);
    return true;
}

void benchseg_sources_add(benchseg_sources *sources, benchseg_source_file file)
{
    size_t place = sources->files.count;

    if (add_path(sources, file.path, place)) {
        BENCHSEG_APPEND(sources->files, file);
        add_path(sources, file.template && file.template->path ? file.template->path : file.path,
                 place);
    }
}

const char *benchseg_sources_text(const benchseg_sources *sources, const char *path)
{
    BENCHSEG_EACH (const benchseg_source_text, saved, sources->texts) {
        if (strcmp(saved->path, path) == 0) {
            return saved->text;
        }
    }
    return NULL;
}

void benchseg_sources_merge(benchseg_sources *sources, const benchseg_sources *more)
{
    BENCHSEG_EACH (const benchseg_source_text, saved, more->texts) {
        if (!benchseg_sources_text(sources, saved->path)) {
            BENCHSEG_APPEND(sources->texts, *saved);
        }
    }
    sources->script = sources->script ? sources->script : more->script;
    BENCHSEG_EACH (const char *, rename, more->renames) {
        benchseg_list_add_once(&sources->renames, *rename);
    }
    BENCHSEG_EACH (const benchseg_source_file, file, more->files) {
        benchseg_sources_add(sources, *file);
    }
}

const benchseg_source_file *benchseg_sources_find(const benchseg_sources *sources, const char *path)
{
    benchseg_symbol symbol = benchseg_symbols_find(&sources->paths, path, strlen(path));

    return symbol == BENCHSEG_NO_SYMBOL
               ? NULL
               : &sources->files.items[sources->files_by_path.items[symbol]];
}

/* A file that says where the project lies. */
static const char *anchor_of(const benchseg_sources *sources)
{
    BENCHSEG_EACH (const benchseg_source_file, file, sources->files) {
        if (!sources->script && file->is_own) {
            return file->path;
        }
    }
    return sources->script ? sources->script : "";
}

/* How much of `path` is left without the ending that it shares with `other`, in whole parts. */
static int length_of_checkout(const char *path, const char *other)
{
    size_t length = strlen(path);
    size_t checkout = length;

    for (size_t rest = strlen(other); length > 0 && rest > 0 && path[length - 1] == other[rest - 1];
         rest--) {
        checkout = path[--length] == '/' ? length : checkout;
    }
    /* Scripts with different names still lie in their checkouts. */
    return (int)(path[checkout] || !strchr(path, '/') ? checkout
                                                      : (size_t)(strrchr(path, '/') - path));
}

benchseg_list benchseg_meanings_of(const char *path, const char *anchor, const char *other_anchor)
{
    benchseg_list meanings = {0};
    const char *whole = benchseg_real_path(path);
    int other_checkout = length_of_checkout(other_anchor, anchor);

    benchseg_list_add(&meanings, whole);
    if (strncmp(whole, other_anchor, (size_t)other_checkout) == 0 &&
        strchr("/", whole[other_checkout])) {
        benchseg_list_add(&meanings,
                          benchseg_string("%.*s%s", length_of_checkout(anchor, other_anchor),
                                          anchor, whole + other_checkout));
    }
    path += strncmp(path, "./", 2) == 0 ? 2 : 0;
    for (const char *slash = anchor; *path != '/' && (slash = strchr(slash, '/')); slash++) {
        benchseg_list_add(&meanings,
                          benchseg_string("%.*s/%s", (int)(slash - anchor), anchor, path));
    }
    return meanings;
}

/* Whoever names a folder does not mean the libraries that are installed in it. */
static bool lies_in(const benchseg_source_file *file, const char *folder)
{
    const char *path = file->template && file->template->path ? file->template->path : file->path;
    size_t length = strlen(folder) - benchseg_ends_with(folder, "/");

    return strncmp(path, folder, length) == 0 && strchr("/(", path[length]) &&
           !strstr(path + length, "/vendor/") &&
           strcmp(file->package, BENCHSEG_GENERATED_PACKAGE) != 0;
}

static bool mark_own(benchseg_sources *sources, benchseg_list folders)
{
    bool has_any = false;

    BENCHSEG_EACH (benchseg_source_file, file, sources->files) {
        BENCHSEG_EACH (const char *, folder, folders) {
            file->is_own |= lies_in(file, *folder);
            has_any |= lies_in(file, *folder);
        }
    }
    return has_any;
}

void benchseg_sources_choose_own(benchseg_sources *const *sides, size_t count, benchseg_list paths)
{
    const char *anchors[] = {anchor_of(sides[0]), anchor_of(sides[count - 1])};

    for (size_t side = 0; side < count && paths.count > 0; side++) {
        BENCHSEG_EACH (benchseg_source_file, file, sides[side]->files) {
            file->is_own = false;
        }
    }
    BENCHSEG_EACH (const char *, path, paths) {
        bool has_any = false;

        for (size_t side = 0; side < count; side++) {
            has_any |= mark_own(sides[side],
                                benchseg_meanings_of(*path, anchors[side > 0], anchors[side == 0]));
        }
        if (!has_any) {
            benchseg_fail("--own: none of the functions that ran is in %s", *path);
        }
    }
}
