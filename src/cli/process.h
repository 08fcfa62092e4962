/* Other programs. Each leads a process group, which ends with it. */
#ifndef BENCHSEG_CLI_PROCESS_H
#define BENCHSEG_CLI_PROCESS_H

#include <sys/types.h>

#include "cli/arena.h"

typedef struct {
    benchseg_list command;     /* the first item is a path */
    benchseg_list environment; /* changes to this process's: "NAME=value" sets, "NAME" removes */
    int input;                 /* a descriptor, or 0 for none */
    bool discards_output;
} benchseg_launch;

typedef struct {
    pid_t pid; /* 0 once it has ended */
    int status;
    const char *output_path; /* files in the workspace */
    const char *errors_path;
} benchseg_process;

/* A path as it is, or a name looked up in PATH. NULL if that is no program. */
const char *benchseg_find_program(const char *name);

benchseg_process benchseg_process_start(const benchseg_launch *launch);

/* Waits for at most `seconds`, which may be 0. Returns whether it has ended. */
bool benchseg_process_wait(benchseg_process *process, double seconds);
void benchseg_process_kill(benchseg_process *process);

/* Starts it and waits. Fails if it takes longer than `seconds`. */
benchseg_process benchseg_process_run(const benchseg_launch *launch, double seconds);

/* How it ended, to follow its name: "exited with status 3". */
const char *benchseg_process_ending(const benchseg_process *process);

/* What it printed, as further lines of a message, or "". */
const char *benchseg_process_last_words(const benchseg_process *process);

/* Monotonic. */
double benchseg_seconds_now(void);

#endif
