#include "cli/support/workspace.h"

#include <errno.h>
#include <ftw.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/paths.h"
#include "cli/support/progress.h"
#include "cli/support/secrets.h"
#include "core/util/array.h"
#include "core/util/hash.h"

enum {
    MAX_GROUPS = 24, /* two sides, --setup, --prepare, and processes that wait to be reused */
    MAX_OPEN_FOLDERS = 8,
    LEAST_FREE_BYTES = 64 << 10,
};

typedef struct {
    const char *path, *variable;
} watched_disk;

typedef struct {
    const char *path, *to;
} saved_folder;

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static char folder[PATH_MAX];
static const char *parents_folder; /* in a fork */
static watched_disk disks[2];      /* of the temporary folder, and of another */
static pid_t groups[MAX_GROUPS];
static BENCHSEG_VECTOR(pid_t) forks;
static BENCHSEG_VECTOR(const char *) other_folders;
static BENCHSEG_VECTOR(saved_folder) saved_folders;
static volatile sig_atomic_t noted_signal, sparing, was_interrupted;

static void note_signal(int number)
{
    bool is_spared = number == SIGINT ? sparing != BENCHSEG_SPARES_NOTHING
                                      : (number == SIGTERM || number == SIGQUIT) &&
                                            sparing == BENCHSEG_SPARES_TERMINATION_TOO;

    if (is_spared && !was_interrupted) {
        was_interrupted = true;
    } else {
        noted_signal = number;
    }
}

static void handle_signals(void (*handler)(int))
{
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(ending_signals); i++) {
        struct sigaction old;
        sigaction(ending_signals[i], NULL, &old);
        if (old.sa_handler != SIG_IGN || ending_signals[i] != SIGHUP) { /* nohup means it */
            sigaction(ending_signals[i], &(struct sigaction){.sa_handler = handler}, NULL);
        }
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

/* A build may leave folders that cannot be written to. */
static int open_up(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)place;
    if ((type == FTW_D || type == FTW_DNR) && (status->st_mode & S_IRWXU) != S_IRWXU) {
        chmod(path, S_IRWXU);
    }
    return 0;
}

void benchseg_remove_tree(const char *path)
{
    nftw(path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    nftw(path, open_up, MAX_OPEN_FOLDERS, FTW_PHYS);
    nftw(path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void benchseg_move_folder(const char *path, const char *to)
{
    char real[PATH_MAX];
    struct stat status;

    if (realpath(path, real) && strcmp(real, path) == 0 && stat(path, &status) == 0 &&
        S_ISDIR(status.st_mode)) {
        benchseg_remove_tree(to);
        rename(path, to);
    }
}

static void end_forks(void)
{
    BENCHSEG_EACH (const pid_t, one, forks) {
        kill(*one, SIGTERM);
    }
    BENCHSEG_EACH (const pid_t, one, forks) {
        while (waitpid(*one, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    forks.count = 0;
}

void benchseg_workspace_close(void)
{
    end_forks();
    for (size_t i = 0; i < MAX_GROUPS; i++) {
        if (groups[i]) {
            kill(-groups[i], SIGKILL);
            waitpid(groups[i], NULL, 0);
            groups[i] = 0;
        }
    }
    benchseg_progress_clear();
    while (saved_folders.count > 0) {
        saved_folder one = saved_folders.items[--saved_folders.count];

        benchseg_move_folder(one.path, one.to);
    }
    while (other_folders.count > 0) {
        benchseg_remove_tree(other_folders.items[--other_folders.count]);
    }
    if (*folder) {
        benchseg_remove_tree(folder);
        *folder = '\0';
        handle_signals(SIG_DFL);
    }
    if (noted_signal) {
        raise(noted_signal);
    }
}

void benchseg_workspace_heed_signals(void)
{
    if (noted_signal) {
        benchseg_workspace_close();
    }
}

void benchseg_workspace_spare_interrupt(benchseg_sparing spared)
{
    sparing = (sig_atomic_t)spared;
}

bool benchseg_workspace_was_interrupted(void)
{
    return was_interrupted;
}

static void open_workspace(void)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";

    disks[0] = (watched_disk){parent, "TMPDIR"};
    parent = parents_folder ? parents_folder : parent;
    handle_signals(note_signal);
    const char *made = mkdtemp(benchseg_string("%s/benchseg-XXXXXX", parent));
    if (!made || !realpath(made, folder)) {
        *folder = '\0';
        benchseg_fail("cannot make a temporary folder in %s: %s", parent, strerror(errno));
    }
}

static const char *own_folder(void)
{
    if (!*folder) {
        open_workspace();
    }
    return folder;
}

const char *benchseg_workspace_folder(void)
{
    return parents_folder ? parents_folder : own_folder();
}

const char *benchseg_workspace_path(const char *name)
{
    static unsigned long count;
    return benchseg_string("%s/%lu-%s", own_folder(), ++count, name);
}

const char *benchseg_workspace_shared_path(const char *key)
{
    return benchseg_string("%s/%016" PRIx64, benchseg_workspace_folder(),
                           benchseg_long_hash(key, strlen(key)));
}

void benchseg_workspace_watch_disk(const char *path, const char *variable)
{
    disks[1] = (watched_disk){path, variable};
}

/* A writer that failed may have removed its file again, and a quota leaves the disk with room. */
static bool is_full(const watched_disk *disk, const char *failure)
{
    const char *used = disk == disks ? folder : disk->path;
    struct statvfs room;

    if (*used && strstr(failure, used) &&
        (strstr(failure, strerror(ENOSPC)) || strstr(failure, strerror(EDQUOT)))) {
        return true;
    }
    return statvfs(disk->path, &room) == 0 && room.f_blocks > 0 &&
           ((geteuid() == 0 ? room.f_bfree : room.f_bavail) * room.f_frsize < LEAST_FREE_BYTES ||
            (room.f_files > 0 && room.f_favail == 0));
}

static const char *full_disk(const char *failure)
{
    for (const watched_disk *disk = disks; disk < disks + BENCHSEG_COUNT_OF(disks); disk++) {
        if (disk->path && is_full(disk, failure)) {
            return benchseg_string(
                "there is no room left in %s, where benchseg keeps %s; free some "
                "space, or name another folder with %s",
                disk->path, disk == disks ? "its temporary files" : "its cache", disk->variable);
        }
    }
    return NULL;
}

void benchseg_workspace_need_room(void)
{
    const char *reason = full_disk("");

    if (reason) {
        benchseg_fail("%s", reason);
    }
}

const char *benchseg_workspace_explain(const char *failure)
{
    const char *reason = full_disk(failure);
    return reason ? reason : benchseg_without_secrets(benchseg_with_shown_paths(failure));
}

static void replace_group(pid_t old, pid_t new)
{
    for (size_t i = 0; i < MAX_GROUPS; i++) {
        if (groups[i] == old) {
            groups[i] = new;
            return;
        }
    }
}

void benchseg_workspace_add_group(pid_t leader)
{
    replace_group(0, leader);
}

void benchseg_workspace_remove_group(pid_t leader)
{
    replace_group(leader, 0);
}

void benchseg_workspace_add_fork(pid_t one)
{
    benchseg_region *previous = benchseg_region_use(NULL);

    BENCHSEG_APPEND(forks, one);
    benchseg_region_use(previous);
}

void benchseg_workspace_remove_fork(pid_t one)
{
    for (size_t i = 0; i < forks.count; i++) {
        if (forks.items[i] == one) {
            forks.items[i] = forks.items[--forks.count];
        }
    }
}

void benchseg_workspace_add_folder(const char *path)
{
    benchseg_workspace_folder();
    BENCHSEG_APPEND(other_folders, path);
}

void benchseg_workspace_save_folder(const char *path, const char *to)
{
    BENCHSEG_APPEND(saved_folders, (saved_folder){path, to});
}

void benchseg_workspace_disown(void)
{
    forks.count = other_folders.count = saved_folders.count = 0;
    memset(groups, 0, sizeof groups);
    parents_folder = benchseg_lasting(folder);
    *folder = '\0';
    handle_signals(SIG_DFL);
    benchseg_workspace_heed_signals();
}
