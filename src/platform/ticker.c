#include "platform/ticker.h"

#if defined(__linux__) || defined(__FreeBSD__)

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/perf_event.h>
#include <sys/ioctl.h>
#endif

#include "core/absent.h"
#include "platform/counter.h"
#include "platform/system.h"

enum {
    HELPER_STACK_BYTES = 256 << 10,
    MAPPED_PAGES = 2, /* a header and the least buffer; only its wake-ups are of use */
};

struct benchseg_ticker {
    benchseg_ticker_orders orders;
    pthread_t helper;
    int stop_pipe[2];
    clockid_t clock;
    int64_t clock_start_ns;
    benchseg_counter counter;
    void *buffers[BENCHSEG_MAX_EVENT_MEMBERS];
    _Atomic int64_t noticed; /* ticks since the start */
    int64_t taken;
};

static int64_t used_so_far(const benchseg_ticker *self)
{
    if (self->orders.source == BENCHSEG_ON_EVENT) {
        benchseg_counter_reading now = benchseg_counter_read(&self->counter);
        bool was_scaled = false;
        int64_t count = benchseg_counter_between(&self->counter, &now,
                                                 &(benchseg_counter_reading){0}, &was_scaled);
        return count == BENCHSEG_ABSENT ? 0 : count;
    }
    struct timespec now = {0};
    clock_gettime(self->clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec - self->clock_start_ns;
}

static int64_t ticks_in(const benchseg_ticker *self, int64_t used)
{
    return (used + self->orders.period - self->orders.first_period) / self->orders.period;
}

/* Returns false when it is time to stop. A perf event wakes the helper by itself. */
static bool wait_for(benchseg_ticker *self, int64_t wait_ns)
{
    struct pollfd watched[1 + BENCHSEG_MAX_EVENT_MEMBERS] = {
        {.fd = self->stop_pipe[0], .events = POLLIN}};
    struct timespec wait = {wait_ns / 1000000000, wait_ns % 1000000000};

    for (size_t i = 0; i < self->counter.count; i++) {
        watched[1 + i] = (struct pollfd){.fd = self->counter.descriptors[i], .events = POLLIN};
    }
    ppoll(watched, 1 + self->counter.count, self->counter.count ? NULL : &wait, NULL);
    return watched[0].revents == 0 && !(watched[1].revents & ~POLLIN);
}

static void use_whole_period(const benchseg_ticker *self)
{
#ifdef __linux__
    for (size_t i = 0; i < self->counter.count; i++) {
        ioctl(self->counter.descriptors[i], PERF_EVENT_IOC_PERIOD, &self->orders.period);
    }
#else
    (void)self;
#endif
}

static void *run_helper(void *ticker)
{
    benchseg_ticker *self = ticker;
    const benchseg_ticker_orders *orders = &self->orders;
    int64_t wait_ns = orders->first_period - (self->counter.count ? 0 : used_so_far(self));

    for (int64_t last_used = -1; wait_for(self, wait_ns > 0 ? wait_ns : 0);) {
        int64_t used = used_so_far(self);
        int64_t ticks = ticks_in(self, used);

        if (ticks > self->noticed) {
            self->noticed = ticks;
            orders->on_tick(orders->context);
        }
        if (last_used < 0) {
            use_whole_period(self);
        }
        /* CPU time passes no faster than wall time. While it stands still, there is no hurry. */
        wait_ns = orders->first_period + ticks * orders->period - used;
        wait_ns = used == last_used && wait_ns < orders->period / 4 ? orders->period / 4 : wait_ns;
        last_used = used;
    }
    return NULL;
}

static size_t mapped_bytes(void)
{
    return MAPPED_PAGES * (size_t)sysconf(_SC_PAGESIZE);
}

/* Returns why it failed, or NULL. */
static const char *open_source(benchseg_ticker *self)
{
    if (self->orders.source != BENCHSEG_ON_EVENT) {
        self->clock = CLOCK_MONOTONIC;
        int error = self->orders.source == BENCHSEG_ON_CPU_TIME
                        ? pthread_getcpuclockid(pthread_self(), &self->clock)
                        : 0;
        self->clock_start_ns = used_so_far(self);
        return error ? strerror(error) : NULL;
    }
    if (!benchseg_counter_open(&self->counter, &self->orders.event, self->orders.first_period)) {
        return benchseg_counter_trouble(self->counter.error);
    }
    for (size_t i = 0; i < self->counter.count; i++) {
        /* Mapped read-only, the buffer overwrites itself and nobody has to empty it. */
        void *buffer =
            mmap(NULL, mapped_bytes(), PROT_READ, MAP_SHARED, self->counter.descriptors[i], 0);
        if (buffer == MAP_FAILED) {
            return "no memory can be locked for it; raise the sysctl kernel.perf_event_mlock_kb";
        }
        self->buffers[i] = buffer;
    }
    return NULL;
}

/* The helper blocks every signal, so that those meant for PHP still reach PHP. */
static int start_helper(benchseg_ticker *self)
{
    pthread_attr_t attributes;
    sigset_t all;
    sigset_t before;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, HELPER_STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&self->helper, &attributes, run_helper, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error;
}

/* A child has none of the buffers, and their addresses may be in use again. */
static void release(benchseg_ticker *self, bool was_inherited)
{
    for (size_t i = 0; i < BENCHSEG_MAX_EVENT_MEMBERS && self->buffers[i] && !was_inherited; i++) {
        munmap(self->buffers[i], mapped_bytes());
    }
    benchseg_counter_close(&self->counter);
    close(self->stop_pipe[0]);
    close(self->stop_pipe[1]);
    free(self);
}

benchseg_ticker *benchseg_ticker_start(const benchseg_ticker_orders *orders, const char **trouble)
{
    benchseg_ticker *self = calloc(1, sizeof *self);
    if (!self || pipe2(self->stop_pipe, O_CLOEXEC) != 0) {
        *trouble = strerror(errno);
        free(self);
        return NULL;
    }
    self->orders = *orders;
    *trouble = open_source(self);
    int error = *trouble ? 0 : start_helper(self);
    if (*trouble || error) {
        *trouble = error ? strerror(error) : *trouble;
        release(self, false);
        return NULL;
    }
    return self;
}

int64_t benchseg_ticker_take(benchseg_ticker *ticker, bool up_to_now)
{
    int64_t ticks = up_to_now ? ticks_in(ticker, used_so_far(ticker)) : ticker->noticed;
    int64_t fresh = ticks > ticker->taken ? ticks - ticker->taken : 0;
    ticker->taken += fresh;
    return fresh;
}

void benchseg_ticker_stop(benchseg_ticker *ticker, bool was_inherited)
{
    if (!was_inherited) {
        benchseg_file_append(ticker->stop_pipe[1], "", 1);
        pthread_join(ticker->helper, NULL);
    }
    release(ticker, was_inherited);
}

#else

benchseg_ticker *benchseg_ticker_start(const benchseg_ticker_orders *orders, const char **trouble)
{
    (void)orders;
    *trouble = "sampling needs Linux or FreeBSD";
    return NULL;
}

int64_t benchseg_ticker_take(benchseg_ticker *ticker, bool up_to_now)
{
    (void)ticker, (void)up_to_now;
    return 0;
}

void benchseg_ticker_stop(benchseg_ticker *ticker, bool was_inherited)
{
    (void)ticker, (void)was_inherited;
}

#endif
