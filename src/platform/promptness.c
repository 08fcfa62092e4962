#include "platform/promptness.h"

#ifdef __linux__

#include <sched.h>
#include <stdint.h>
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

void benchseg_thread_wake_promptly(void)
{
    scheduling usual = {0};

    /* With slack, a timer goes off along with another one, such as that of the script's sleep. */
    prctl(PR_SET_TIMERSLACK, 1UL);

    if (syscall(SYS_sched_getattr, 0, &usual, sizeof usual, 0) != 0 ||
        usual.policy != SCHED_OTHER) {
        return;
    }
    scheduling real_time = {.size = sizeof real_time, .policy = SCHED_FIFO, .priority = 1};
    if (syscall(SYS_sched_setattr, 0, &real_time, 0) != 0) {
        /* This takes no privilege. From Linux 6.12 on, a thread that wakes may preempt one with a
         * longer slice; earlier kernels ignore it. */
        usual.runtime_ns = SHORTEST_SLICE_NS;
        syscall(SYS_sched_setattr, 0, &usual, 0);
    }
}

#else

void benchseg_thread_wake_promptly(void)
{
}

#endif
