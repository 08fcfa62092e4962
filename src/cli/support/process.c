#include "cli/support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cli/support/excerpt.h"
#include "cli/support/fail.h"
#include "cli/support/sandbox.h"
#include "cli/support/workspace.h"
#include "platform/system.h"

enum {
    CANNOT_EXECUTE = 127
};

double benchseg_seconds_now(void)
{
    return (double)benchseg_monotonic_ns() / 1e9;
}

benchseg_launch benchseg_launch_copy(benchseg_launch launch)
{
    launch.command = benchseg_list_copy(launch.command);
    launch.environment = benchseg_list_copy(launch.environment);
    return launch;
}

static bool is_program(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

const char *benchseg_find_program(const char *name)
{
    if (strchr(name, '/')) {
        return is_program(name) ? name : NULL;
    }
    const char *search_path = getenv("PATH");
    char *folders = benchseg_string("%s", search_path ? search_path : "/usr/bin:/bin");
    for (const char *folder; (folder = strsep(&folders, ":"));) {
        const char *path = benchseg_string("%s/%s", *folder ? folder : ".", name);
        if (is_program(path)) {
            return path;
        }
    }
    return NULL;
}

static void redirect(int descriptor, const char *path, int flags)
{
    int file = open(path, flags, 0600);
    if (file < 0 || dup2(file, descriptor) < 0) {
        _exit(CANNOT_EXECUTE);
    }
    close(file);
}

static void use_own_files(const benchseg_launch *launch, const benchseg_process *process)
{
    /* Appending lets the command empty these files between two requests. */
    const int appending = O_WRONLY | O_CREAT | O_APPEND;

    setpgid(0, 0);
    if (launch->input) {
        dup2(launch->input, STDIN_FILENO);
    } else {
        redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
    }
    redirect(STDOUT_FILENO, process->output_path, appending);
    redirect(STDERR_FILENO, process->errors_path, appending);
}

/* A group in the background would be stopped for reading the terminal, but another session is not.
 * Ctrl-C still reaches only the command. */
static void use_terminal(const benchseg_launch *launch)
{
    setsid();
    if (launch->keeps_output_free) {
        dup2(STDERR_FILENO, STDOUT_FILENO);
    }
}

_Noreturn static void become(const benchseg_launch *launch, const benchseg_process *process)
{
    launch->has_terminal ? use_terminal(launch) : use_own_files(launch, process);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (size_t i = 0; i < launch->environment.count; i++) {
        const char *change = launch->environment.items[i];
        strchr(change, '=') ? putenv((char *)change) : unsetenv(change);
    }
    if ((!launch->folder || chdir(launch->folder) == 0) &&
        (launch->writable.count == 0 || benchseg_sandbox_enter(launch->writable))) {
        execv(launch->command.items[0], (char **)launch->command.items);
    }
    dprintf(STDERR_FILENO, "cannot run %s: %s\n", launch->command.items[0], strerror(errno));
    _exit(CANNOT_EXECUTE);
}

benchseg_process benchseg_process_start(const benchseg_launch *launch)
{
    benchseg_process process = {
        .output_path = benchseg_workspace_path("output"),
        .errors_path = benchseg_workspace_path("errors"),
        .keeps_children = launch->keeps_children,
        .linger_seconds = launch->linger_seconds,
    };
    process.pid = fork();
    if (process.pid < 0) {
        benchseg_fail("cannot start %s: %s", launch->command.items[0], strerror(errno));
    }
    if (process.pid == 0) {
        become(launch, &process);
    }
    /* One with a terminal starts a session, which the leader of a group cannot do. */
    if (!launch->has_terminal) {
        setpgid(process.pid, process.pid); /* on both sides of the fork, as either may come first */
    }
    benchseg_workspace_add_group(process.pid);
    return process;
}

void benchseg_process_signal(const benchseg_process *process, int number)
{
    if (process->pid) {
        kill(-process->pid, number);
    }
}

void benchseg_process_kill(benchseg_process *process)
{
    if (process->pid) {
        kill(-process->pid, SIGKILL);
        waitpid(process->pid, &process->status, 0);
        benchseg_workspace_remove_group(process->pid);
        process->pid = 0;
    }
}

/* The leader has ended. Once it is reaped, the group is there only if it has other members. */
static void let_group_linger(benchseg_process *process)
{
    waitpid(process->pid, &process->status, 0);
    if (kill(-process->pid, 0) == 0) {
        nanosleep(&(struct timespec){.tv_nsec = (long)(process->linger_seconds * 1e9)}, NULL);
        kill(-process->pid, SIGKILL);
    }
    benchseg_workspace_remove_group(process->pid);
    process->pid = 0;
}

bool benchseg_process_wait(benchseg_process *process, double seconds)
{
    double deadline = benchseg_seconds_now() + seconds;

    while (process->pid) {
        /* Left unreaped, the leader keeps its group's number from being given to another. */
        siginfo_t ended = {0};
        waitid(P_PID, (id_t)process->pid, &ended, WEXITED | WNOHANG | WNOWAIT);
        benchseg_workspace_heed_signals();
        if (ended.si_pid && process->keeps_children) {
            /* As wait() would give it. musl lacks W_EXITCODE(). */
            process->status = ended.si_code == CLD_EXITED ? ended.si_status << 8 : ended.si_status;
            process->pid = 0;
        } else if (ended.si_pid && process->linger_seconds > 0) {
            let_group_linger(process);
        } else if (ended.si_pid) {
            benchseg_process_kill(process);
        } else if (benchseg_seconds_now() >= deadline) {
            return false;
        } else {
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        }
    }
    return true;
}

benchseg_process benchseg_process_run(const benchseg_launch *launch, double seconds)
{
    benchseg_process process = benchseg_process_start(launch);
    if (!benchseg_process_wait(&process, seconds)) {
        benchseg_process_kill(&process);
        benchseg_fail("%s did not end within %g s%s", launch->command.items[0], seconds,
                      benchseg_process_last_words(&process));
    }
    return process;
}

static benchseg_bytes output_of(benchseg_launch launch, bool may_fail)
{
    const char *name = launch.command.items[0];

    launch = benchseg_launch_copy(launch);
    if (!(launch.command.items[0] = benchseg_find_program(name))) {
        benchseg_fail("cannot find the program %s in PATH", name);
    }
    benchseg_process process = benchseg_process_run(&launch, INFINITY);
    if (process.status != 0 && !may_fail) {
        benchseg_fail("%s %s%s", name, benchseg_process_ending(&process),
                      benchseg_process_last_words(&process));
    }
    benchseg_bytes file = benchseg_map_file(process.output_path);
    char *copy = process.status == 0
                     ? memcpy(benchseg_allocate(file.length + 1, 1), file.start, file.length)
                     : NULL;

    benchseg_unmap_file(file);
    unlink(process.output_path);
    unlink(process.errors_path);
    return (benchseg_bytes){copy, copy ? file.length : 0};
}

benchseg_bytes benchseg_output_of(benchseg_launch launch)
{
    return output_of(launch, false);
}

benchseg_bytes benchseg_output_if_any(benchseg_launch launch)
{
    return output_of(launch, true);
}

const char *benchseg_process_ending(const benchseg_process *process)
{
    if (WIFSIGNALED(process->status)) {
        int number = WTERMSIG(process->status);
        return benchseg_string("crashed with signal %d (%s)", number, strsignal(number));
    }
    return benchseg_string("exited with status %d", WEXITSTATUS(process->status));
}

static const char *quoted(const char *heading, benchseg_bytes bytes)
{
    const char *excerpt = benchseg_excerpt(bytes);
    return *excerpt ? benchseg_string("\n%s:\n%s", heading, excerpt) : "";
}

const char *benchseg_process_last_words_with(const benchseg_process *process, benchseg_bytes output)
{
    benchseg_bytes errors = benchseg_map_file(process->errors_path);
    const char *words =
        benchseg_string("%s%s", quoted("Its standard error", errors), quoted("Its output", output));

    benchseg_unmap_file(errors);
    return words;
}

const char *benchseg_process_last_words(const benchseg_process *process)
{
    benchseg_bytes output = benchseg_map_file(process->output_path);
    const char *words = benchseg_process_last_words_with(process, output);

    benchseg_unmap_file(output);
    return words;
}
