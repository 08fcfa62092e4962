#include "cli/support/workspace.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "cli/support/arena.h"
#include "cli/support/fail.h"
#include "cli/support/progress.h"
#include "core/util/array.h"

enum {
    MAX_GROUPS = 4, /* two sides, --setup and --prepare */
    MAX_OPEN_FOLDERS = 8,
};

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static char folder[PATH_MAX];
static pid_t groups[MAX_GROUPS];
static BENCHSEG_VECTOR(pid_t) jobs;
static BENCHSEG_VECTOR(const char *) other_folders;
static volatile sig_atomic_t noted_signal, spares_interrupt, was_interrupted;

static void note_signal(int number)
{
    if (number == SIGINT && spares_interrupt && !was_interrupted) {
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

static void end_jobs(void)
{
    BENCHSEG_EACH (const pid_t, job, jobs) {
        kill(*job, SIGTERM);
    }
    BENCHSEG_EACH (const pid_t, job, jobs) {
        while (waitpid(*job, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    jobs.count = 0;
}

void benchseg_workspace_close(void)
{
    end_jobs();
    for (size_t i = 0; i < MAX_GROUPS; i++) {
        if (groups[i]) {
            kill(-groups[i], SIGKILL);
            waitpid(groups[i], NULL, 0);
            groups[i] = 0;
        }
    }
    benchseg_progress_clear();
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

void benchseg_workspace_spare_interrupt(bool is_on)
{
    spares_interrupt = is_on;
}

bool benchseg_workspace_was_interrupted(void)
{
    return was_interrupted;
}

static void open_workspace(void)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";

    handle_signals(note_signal);
    const char *made = mkdtemp(benchseg_string("%s/benchseg-XXXXXX", parent));
    if (!made || !realpath(made, folder)) {
        *folder = '\0';
        benchseg_fail("cannot make a temporary folder in %s: %s", parent, strerror(errno));
    }
}

const char *benchseg_workspace_path(const char *name)
{
    static unsigned long count;
    if (!*folder) {
        open_workspace();
    }
    return benchseg_string("%s/%lu-%s", folder, ++count, name);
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

void benchseg_workspace_add_job(pid_t job)
{
    BENCHSEG_APPEND(jobs, job);
}

void benchseg_workspace_remove_job(pid_t job)
{
    for (size_t i = 0; i < jobs.count; i++) {
        if (jobs.items[i] == job) {
            jobs.items[i] = jobs.items[--jobs.count];
        }
    }
}

void benchseg_workspace_add_folder(const char *path)
{
    if (!*folder) {
        open_workspace();
    }
    BENCHSEG_APPEND(other_folders, path);
}

void benchseg_workspace_disown(void)
{
    jobs.count = other_folders.count = 0;
    memset(groups, 0, sizeof groups);
    *folder = '\0';
    handle_signals(SIG_DFL);
    benchseg_workspace_heed_signals();
}
