#include "cli/checkout/relocation.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/checkout/file_tree.h"
#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "core/util/hash.h"

#define ENDS_OF_A_PATH "\"'` \t\r\n,;:?<>()"

enum {
    MAX_TEXT_BYTES = 4 << 20
};

/* The byte before `at`, or a NUL at the start. */
static char before(const char *text, const char *at)
{
    return (char)(at > text ? at[-1] : '\0');
}

/* serialize() writes a string's length before it, as in `s:4:"/app"`. */
static bool is_serialized(const char *text, const char *at)
{
    const char *quote = memrchr(text, '"', (size_t)(at - text));

    return quote && before(text, quote) == ':' && isdigit((unsigned char)before(text, quote - 1));
}

/* Whether a quoted string is appended to another, as in `$base . '/app'`. */
static bool is_appended(const char *text, const char *quote)
{
    const char *at = quote;

    while (isspace((unsigned char)before(text, at))) {
        at--;
    }
    return before(text, at) == '.' || before(text, at) == '+';
}

static bool starts_a_path(const char *text, const char *at, const char *original)
{
    const char *rest = at + strlen(original);
    const char *start = at;

    while (before(text, start) == '/') { /* as in "sqlite:///srv/db" */
        start--;
    }
    char previous = before(text, start);
    bool is_quoted = previous == '"' || previous == '\'';

    if (at - start == 1 || !strchr(ENDS_OF_A_PATH "=", previous) ||
        !strchr(ENDS_OF_A_PATH "/", *rest) || (is_quoted && is_appended(text, start - 1)) ||
        is_serialized(text, at)) {
        return false;
    }
    if (strchr(original + 1, '/')) {
        return true;
    }
    /* A folder such as "/app" may as well be a route, or what a function adds to another path. */
    size_t length = strcspn(rest, ENDS_OF_A_PATH);

    return length > 1 && !(is_quoted && before(text, start - 1) == '(') &&
           access(benchseg_string("%s%.*s", original, (int)length, rest), F_OK) == 0;
}

const char *benchseg_relocated(const char *text, const char *original, const char *root)
{
    benchseg_text changed = {0};
    const char *copied = text;

    for (const char *at = text; *original && (at = strstr(at, original)); at += strlen(original)) {
        if (!benchseg_starts_with(at, root) && starts_a_path(text, at, original)) {
            benchseg_text_append(&changed, copied, (size_t)(at - copied));
            benchseg_text_add(&changed, root);
            copied = at + strlen(original);
        }
    }
    if (copied == text) {
        return text;
    }
    benchseg_text_add(&changed, copied);
    return benchseg_keep_text(&changed);
}

static uint64_t mixed(uint64_t hash, const char *bytes, size_t length)
{
    uint64_t parts[] = {hash, benchseg_long_hash(bytes, length)};
    return benchseg_long_hash((const char *)parts, sizeof parts);
}

static void rewrite(const char *path, const char *text, const struct stat *status)
{
    chmod(path, S_IRUSR | S_IWUSR);
    benchseg_write_bytes(path, (benchseg_bytes){text, strlen(text)});
    chmod(path, status->st_mode & ~S_IFMT);
    utimensat(AT_FDCWD, path, (struct timespec[]){status->st_atim, status->st_mtim}, 0);
}

/* Returns the hash of its bytes as they were, if a build needs that. `block` has room for
 * MAX_TEXT_BYTES and a NUL. */
static uint64_t relocate_file(const benchseg_checkout_slot *slot, const char *path,
                              const struct stat *status, char *block)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    uint64_t hash = 0;
    ssize_t got = 0;

    for (off_t done = 0; done < status->st_size; done += got) {
        if ((got = read(file, block, MAX_TEXT_BYTES)) <= 0) {
            benchseg_fail("cannot read %s: %s", path, strerror(errno));
        }
        hash = slot->recipe->setup.count > 0 ? mixed(hash, block, (size_t)got) : 0;
    }
    close(file);
    block[got] = '\0';
    if (got == status->st_size && strlen(block) == (size_t)got) {
        const char *text =
            benchseg_relocated(block, benchseg_original_of(slot->recipe), slot->root);

        if (text != block) {
            rewrite(path, text, status);
        }
    }
    return hash;
}

benchseg_tree_state benchseg_relocate_files(const benchseg_checkout_slot *slot)
{
    benchseg_file_set all = benchseg_files_in(slot->root);
    char *block = benchseg_allocate(MAX_TEXT_BYTES + 1, 1);
    benchseg_tree_state state = {0};

    BENCHSEG_EACH (const char *, name, all.paths) {
        char *path = benchseg_string("%s/%s", slot->root, *name);
        struct stat status = {0};
        const char *target =
            lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? benchseg_link_target(path) : "";
        bool is_read = S_ISREG(status.st_mode) &&
                       (status.st_size <= MAX_TEXT_BYTES || slot->recipe->setup.count > 0);
        uint64_t parts[] = {state.hash, status.st_mode, benchseg_long_hash(target, strlen(target)),
                            is_read ? relocate_file(slot, path, &status, block) : 0};

        state.hash =
            mixed(benchseg_long_hash((const char *)parts, sizeof parts), *name, strlen(*name));
        if (S_ISREG(status.st_mode) && status.st_mtime > state.newest) {
            state.newest = status.st_mtime;
        }
        benchseg_free(path);
        benchseg_workspace_heed_signals();
    }
    benchseg_free(block);
    return state;
}
