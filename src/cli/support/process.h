/* Other programs. Each leads a process group, which ends with it. */
#ifndef BENCHSEG_CLI_SUPPORT_PROCESS_H
#define BENCHSEG_CLI_SUPPORT_PROCESS_H

#include <sys/types.h>

#include "cli/support/files.h"

typedef struct {
    benchseg_list command;     /* the first item is a path */
    benchseg_list environment; /* changes to this process's: "NAME=value" sets, "NAME" removes */
    const char *folder;        /* to work in, or NULL for the current one */
    benchseg_list writable;    /* all that it may write to, as for sandbox.h; empty for anything */
    int input;                 /* a descriptor, or 0 for none */
    bool keeps_children;       /* its group outlives it, until the workspace is closed */
    double linger_seconds;     /* or else by this, which is less than 1 */
    bool has_terminal;         /* its standard streams are the command's own */
    bool keeps_output_free;    /* but it writes to standard error in place of standard output */
} benchseg_launch;

typedef struct {
    pid_t pid;  /* 0 once it has ended */
    int status; /* as from waitpid() */
    bool keeps_children;
    double linger_seconds;
    const char *output_path; /* files in the workspace */
    const char *errors_path;
} benchseg_process;

/* One that can be added to without changing the original. */
benchseg_launch benchseg_launch_copy(benchseg_launch launch);

/* A path as it is, or a name looked up in PATH. NULL if that is no program. */
const char *benchseg_find_program(const char *name);

benchseg_process benchseg_process_start(const benchseg_launch *launch);

/* Waits for at most `seconds`, which may be 0. Returns whether it has ended. */
bool benchseg_process_wait(benchseg_process *process, double seconds);
void benchseg_process_kill(benchseg_process *process);

/* This sends a signal to its group, unless it has ended. */
void benchseg_process_signal(const benchseg_process *process, int number);

/* Starts it and waits. Fails if it takes longer than `seconds`. */
benchseg_process benchseg_process_run(const benchseg_launch *launch, double seconds);

/* Runs a program from PATH, for as long as it takes. Returns its output, whose bytes are in the
 * arena. Fails, with what it printed, unless it succeeds. The second gives a NULL start instead. */
benchseg_bytes benchseg_output_of(benchseg_launch launch);
benchseg_bytes benchseg_output_if_any(benchseg_launch launch);

/* How it ended, to follow its name: "exited with status 3". */
const char *benchseg_process_ending(const benchseg_process *process);

/* An excerpt of what it printed, as further lines of a message, or "". The second takes another
 * standard output, such as a response without its headers. */
const char *benchseg_process_last_words(const benchseg_process *process);
const char *benchseg_process_last_words_with(const benchseg_process *process,
                                             benchseg_bytes output);

/* Monotonic. */
double benchseg_seconds_now(void);

#endif
