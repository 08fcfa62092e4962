#include "platform/helper.h"

#if defined(__linux__) || (defined(__FreeBSD__) && __FreeBSD__ >= 14)

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "platform/promptness.h"
#include "platform/system.h"

enum {
    STACK_BYTES = 256 << 10,
    PATIENCE_NS = 999999999, /* for a next job */
    SPIN_NS = 100000,
    NAP_NS = 40000,
};

struct benchseg_helper {
    pthread_t thread;
    int64_t process_id;
    bool has_one_core;
    int bell;              /* a timer that the other thread sets */
    _Atomic bool is_ready; /* it has worked once */

    pthread_mutex_t lock;    /* the helper holds it except while it waits */
    benchseg_helper_job job; /* zeroed between two jobs */
    bool quits;
};

/* Returns whether the bell rang. The end of a job does not ring it, so no timer is very long. */
static bool wait_for(benchseg_helper *self, int64_t wait_ns)
{
    size_t count = self->job.counter ? self->job.counter->count : 0;
    struct pollfd watched[1 + BENCHSEG_MAX_COUNTER_DESCRIPTORS] = {
        {.fd = self->bell, .events = POLLIN}};
    struct timespec wait = {.tv_nsec = wait_ns < PATIENCE_NS ? wait_ns : PATIENCE_NS};
    uint64_t rings;

    for (size_t i = 0; i < count; i++) {
        watched[1 + i] = (struct pollfd){.fd = self->job.counter->descriptors[i], .events = POLLIN};
    }
    pthread_mutex_unlock(&self->lock);
    ppoll(watched, 1 + count, count ? NULL : &wait, NULL);
    bool has_rung = watched[0].revents == POLLIN && read(self->bell, &rings, sizeof rings) > 0;
    pthread_mutex_lock(&self->lock);

    self->quits |= ((watched[0].revents | watched[1].revents) & ~POLLIN) != 0;
    return has_rung;
}

static void *run(void *helper)
{
    benchseg_helper *self = helper;

    benchseg_thread_wake_promptly();
    pthread_mutex_lock(&self->lock);
    while (!self->quits) {
        if (self->job.work) {
            int64_t wait_ns = self->job.work(self->job.context);

            self->is_ready = true;
            wait_for(self, wait_ns);
        } else if (!wait_for(self, PATIENCE_NS) && !self->job.work) {
            self->quits = true;
        }
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* The helper blocks every signal, so that those meant for PHP still reach PHP. */
static int start_thread(benchseg_helper *self)
{
    pthread_attr_t attributes;
    sigset_t all;
    sigset_t before;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&self->thread, &attributes, run, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error;
}

/* On a shared core, the helper may first run when its caller waits or has used up its slice, which
 * is longer than many a request. This polls, as a thread that the helper woke could preempt it
 * before it has set its timer. On an idle core the helper is ready before a sleep could end. */
static void wait_until_ready(const benchseg_helper *self)
{
    int64_t deadline_ns = benchseg_monotonic_ns() + (self->has_one_core ? 0 : SPIN_NS);

    while (!self->is_ready && benchseg_monotonic_ns() < deadline_ns) {
    }
    while (!self->is_ready) {
        nanosleep(&(struct timespec){.tv_nsec = NAP_NS}, NULL);
    }
}

static void release(benchseg_helper *self)
{
    close(self->bell);
    free(self);
}

static int create(benchseg_helper **helper, benchseg_helper_job job)
{
    benchseg_helper *self = malloc(sizeof *self);
    if (!self) {
        return ENOMEM;
    }
    *self = (benchseg_helper){.process_id = benchseg_process_id(),
                              .has_one_core = benchseg_thread_has_one_core(),
                              .bell = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK),
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .job = job};
    int error = self->bell >= 0 ? start_thread(self) : errno;
    if (error) {
        release(self);
        return error;
    }
    *helper = self;
    return 0;
}

static bool was_inherited(const benchseg_helper *self)
{
    return self->process_id != benchseg_process_id();
}

static void ring_after(const benchseg_helper *self, int64_t wait_ns)
{
    struct itimerspec once = {.it_value.tv_nsec = wait_ns < PATIENCE_NS ? wait_ns : PATIENCE_NS};

    timerfd_settime(self->bell, 0, &once, NULL);
}

/* Returns false if the thread has gone. Waking it takes 70 µs in a virtual machine, so the first
 * call of a job is made here, and the helper sleeps on until the second. */
static bool change_job(benchseg_helper *self, benchseg_helper_job job)
{
    if (was_inherited(self)) {
        return false;
    }
    pthread_mutex_lock(&self->lock);
    bool is_there = !self->quits;

    self->job = job;
    if (is_there && job.work) {
        ring_after(self, job.work(job.context));
    }
    pthread_mutex_unlock(&self->lock);
    return is_there;
}

int benchseg_helper_begin_job(benchseg_helper **helper, benchseg_helper_job job)
{
    if (*helper && !job.counter->count && !benchseg_thread_has_one_core() &&
        change_job(*helper, job)) {
        return 0;
    }
    benchseg_helper_free(helper);
    int error = create(helper, job);

    if (!error) {
        wait_until_ready(*helper);
    }
    return error;
}

/* On a single core a new thread costs less, and is more punctual than one that has just worked. */
void benchseg_helper_end_job(benchseg_helper **helper)
{
    if ((*helper)->has_one_core || (*helper)->job.counter->count ||
        !change_job(*helper, (benchseg_helper_job){0})) {
        benchseg_helper_free(helper);
    }
}

void benchseg_helper_free(benchseg_helper **helper)
{
    benchseg_helper *self = *helper;

    if (!self) {
        return;
    }
    if (!was_inherited(self)) {
        pthread_mutex_lock(&self->lock);
        self->quits = true;
        pthread_mutex_unlock(&self->lock);
        ring_after(self, 1);
        pthread_join(self->thread, NULL);
        pthread_mutex_destroy(&self->lock);
    }
    release(self);
    *helper = NULL;
}

#else

void benchseg_helper_free(benchseg_helper **helper)
{
    (void)helper; /* none is ever made */
}

#endif
