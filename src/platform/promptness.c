#include "platform/promptness.h"

#ifdef __linux__

#include <fcntl.h>
#include <inttypes.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    SHORTEST_SLICE_NS = 100000
};

/* The first version of the kernel's struct sched_attr, which glibc declares only from 2.41 on. */
typedef struct {
    uint32_t size;
    uint32_t policy;
    uint64_t flags;
    int32_t nice;
    uint32_t priority;
    uint64_t runtime_ns;
    uint64_t deadline_ns;
    uint64_t period_ns;
} scheduling;

/* False if somebody has chosen a policy for the thread, which is then left alone. */
static bool read_usual_scheduling(scheduling *usual)
{
    return syscall(SYS_sched_getattr, 0, usual, sizeof *usual, 0) == 0 &&
           usual->policy == SCHED_OTHER;
}

bool benchseg_thread_has_one_core(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) == 1;
}

void benchseg_thread_wake_promptly(void)
{
    scheduling usual = {0};

    /* With slack, a timer goes off along with another one, such as that of the script's sleep. */
    prctl(PR_SET_TIMERSLACK, 1UL);

    if (benchseg_thread_has_one_core()) {
        benchseg_thread_ask_for_priority();
    }
    if (read_usual_scheduling(&usual)) {
        /* This takes no privilege. From Linux 6.12 on, a thread that wakes may preempt one with a
         * longer slice; earlier kernels ignore it. */
        usual.runtime_ns = SHORTEST_SLICE_NS;
        syscall(SYS_sched_setattr, 0, &usual, 0);
    }
}

void benchseg_thread_ask_for_priority(void)
{
    scheduling usual = {0};
    scheduling real_time = {.size = sizeof real_time, .policy = SCHED_FIFO, .priority = 1};

    if (read_usual_scheduling(&usual)) {
        syscall(SYS_sched_setattr, 0, &real_time, 0);
    }
}

int64_t benchseg_thread_id(void)
{
    return syscall(SYS_gettid);
}

bool benchseg_thread_is_waiting(int64_t thread_id)
{
    char path[64];
    char line[64] = ""; /* "PID (NAME) STATE ...", where the name has at most 15 bytes */

    snprintf(path, sizeof path, "/proc/self/task/%" PRId64 "/stat", thread_id);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    const char *name_end = read(file, line, sizeof line - 1) > 0 ? strrchr(line, ')') : NULL;

    close(file);
    return name_end && (strncmp(name_end, ") S", 3) == 0 || strncmp(name_end, ") D", 3) == 0);
}

#else

bool benchseg_thread_has_one_core(void)
{
    return false;
}

void benchseg_thread_wake_promptly(void)
{
}

void benchseg_thread_ask_for_priority(void)
{
}

int64_t benchseg_thread_id(void)
{
    return 0;
}

bool benchseg_thread_is_waiting(int64_t thread_id)
{
    (void)thread_id;
    return false;
}

#endif
