/* A thread that works for microseconds at a time, and promptly, for the thread that started it.
 *
 * Starting a thread and waiting for its end take some 0.2 ms each in a virtual machine, which is
 * several percent of a small request. So a helper whose job has ended waits a second for the next.
 */
#ifndef BENCHSEG_PLATFORM_HELPER_H
#define BENCHSEG_PLATFORM_HELPER_H

#include <stdint.h>

#include "platform/counter.h"

typedef struct {
    /* Is called at once, on either thread, and returns after how many nanoseconds to call it again,
     * at least 1. A call may come sooner than that. */
    int64_t (*work)(void *context);
    void *context;
    const benchseg_counter *counter; /* if it has descriptors, they take the place of that timer */
} benchseg_helper_job;

typedef struct benchseg_helper benchseg_helper;

/* `*helper` is NULL or has no job, and is replaced if it is of no use. Returns 0 when it has worked
 * once, or else an errno. */
int benchseg_helper_begin_job(benchseg_helper **helper, benchseg_helper_job job);

/* After either of these, the job is not in use any more, and `*helper` may be NULL. Both work in
 * the child of a fork too, which has no such thread. */
void benchseg_helper_end_job(benchseg_helper **helper);
void benchseg_helper_free(benchseg_helper **helper);

#endif
