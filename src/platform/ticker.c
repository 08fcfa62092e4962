#include "platform/ticker.h"

#if defined(__linux__) || (defined(__FreeBSD__) && __FreeBSD__ >= 14)

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/util/absent.h"
#include "core/util/random.h"
#include "platform/counter.h"
#include "platform/promptness.h"
#include "platform/system.h"

#ifdef BENCHSEG_HAS_PERF_EVENTS
#include <linux/perf_event.h>
#include <sys/ioctl.h>
#endif

enum {
    MAPPED_PAGES = 2, /* a header and the least buffer; only its wake-ups are of use */
    /* A fair scheduler lets the helper preempt a thread only when that has had as much of the core
     * as the helper just took. Waking sooner, it would wait for milliseconds. Starting up takes
     * more than a tick does. */
    LEAST_WAIT_NS = 40000,
    LEAST_FIRST_WAIT_NS = 150000,
    /* On a shared core, the helper's own work holds the other thread's CPU clock back so much. */
    OWN_WORK_NS = 20000,
    LATE_NS = 100000, /* a timer may be this late on any core */
    SPREAD_OVER_TICKS = 32,
};

#define NOT_STARTED INT64_MAX

/* What the helper found when it last woke. */
typedef struct {
    int64_t used;
    int64_t cpu_ns;
    int64_t wait_ns; /* that it asked for then */
    int64_t missed;  /* ticks that it has not passed on yet */
    bool was_late;
    benchseg_random random;
} helper_state;

struct benchseg_ticker {
    benchseg_ticker_orders orders;
    clockid_t clock, cpu_clock;
    int64_t thread_id;
    _Atomic int64_t clock_start_ns;
    uint64_t seed;
    benchseg_counter counter;
    void *buffers[BENCHSEG_MAX_COUNTER_DESCRIPTORS];
    helper_state last;
    _Atomic int64_t noticed; /* ticks since the start */
    int64_t taken;
};

static int64_t clock_now_ns(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static int64_t used_so_far(const benchseg_ticker *self)
{
    if (self->orders.source == BENCHSEG_ON_EVENT) {
        benchseg_counter_reading now = benchseg_counter_read(&self->counter);
        bool was_scaled = false;
        int64_t count = benchseg_counter_between(&self->counter, &now,
                                                 &(benchseg_counter_reading){0}, &was_scaled);
        return count == BENCHSEG_ABSENT ? 0 : count;
    }
    return clock_now_ns(self->clock) - self->clock_start_ns;
}

/* How much has been used when a tick is due. The first has the index 0. */
static int64_t due_at(const benchseg_ticker *self, int64_t index)
{
    const benchseg_ticker_orders *orders = &self->orders;
    benchseg_random random = {self->seed +
                              (orders->source == BENCHSEG_ON_EVENT ? 0 : (uint64_t)index)};
    uint64_t early =
        orders->is_regular ? 0 : benchseg_random_bits(&random) % (uint64_t)orders->period;

    return (index + 1) * orders->period - (int64_t)early;
}

static int64_t ticks_in(const benchseg_ticker *self, int64_t used)
{
    int64_t whole_periods = used / self->orders.period;
    return whole_periods + (used >= due_at(self, whole_periods));
}

static void use_whole_period(const benchseg_ticker *self)
{
#ifdef BENCHSEG_HAS_PERF_EVENTS
    for (size_t i = 0; i < self->counter.count; i++) {
        ioctl(self->counter.descriptors[i], PERF_EVENT_IOC_PERIOD, &self->orders.period);
    }
#else
    (void)self;
#endif
}

static int64_t at_least(int64_t least, int64_t value)
{
    return value > least ? value : least;
}

static int64_t next_wait_ns(const benchseg_ticker *self, int64_t left_ns, bool stands_still)
{
    if (self->orders.source == BENCHSEG_ON_CPU_TIME) {
        /* CPU time passes no faster than wall time. While it stands still, there is less hurry. */
        left_ns = at_least(stands_still ? self->orders.period / 8 : 0, left_ns + OWN_WORK_NS);
    }
    return at_least(LEAST_WAIT_NS, left_ns);
}

/* A helper that is kept off a shared core gets it when the other thread starts to wait. The ticks
 * that fell while that thread still worked are not the wait's. They are held back, and spread
 * thinly over later ticks that find it at work. Returns how many are held back now. */
static int64_t missed_ticks(const benchseg_ticker *self, helper_state *last, int64_t ticks,
                            int64_t worked_ns)
{
    int64_t seen = self->noticed + last->missed;

    if (worked_ns > last->wait_ns + LATE_NS && benchseg_thread_is_waiting(self->thread_id)) {
        int64_t at_work = ticks_in(self, at_least(0, last->used) + worked_ns);
        return last->missed + at_least(0, (at_work < ticks ? at_work : ticks) - seen);
    }
    if (ticks > seen && worked_ns > last->wait_ns / 2) {
        int64_t rounding = (int64_t)(benchseg_random_bits(&last->random) % SPREAD_OVER_TICKS);
        return last->missed - (last->missed + rounding) / SPREAD_OVER_TICKS;
    }
    return last->missed;
}

/* The helper's job. Returns how long it is to wait; a perf event wakes it by itself. */
static int64_t look_for_ticks(void *ticker)
{
    benchseg_ticker *self = ticker;
    const benchseg_ticker_orders *orders = &self->orders;
    helper_state *last = &self->last;

    if (self->clock_start_ns == NOT_STARTED) {
        last->cpu_ns = clock_now_ns(self->cpu_clock);
        return last->wait_ns = at_least(LEAST_FIRST_WAIT_NS, due_at(self, 0));
    }
    int64_t used = used_so_far(self);
    int64_t ticks = ticks_in(self, used);

    if (orders->source != BENCHSEG_ON_EVENT && !orders->is_regular) {
        int64_t cpu_ns = orders->source == BENCHSEG_ON_CPU_TIME ? self->clock_start_ns + used
                                                                : clock_now_ns(self->cpu_clock);
        last->missed = missed_ticks(self, last, ticks, cpu_ns - last->cpu_ns);
        last->cpu_ns = cpu_ns;
    }
    if (last->missed > 0 && !last->was_late) {
        last->was_late = true;
        benchseg_thread_ask_for_priority();
    }
    if (ticks - last->missed > self->noticed) {
        self->noticed = ticks - last->missed;
        orders->on_tick(orders->context);
    }
    if (last->used < 0) {
        use_whole_period(self);
    }
    last->wait_ns = next_wait_ns(self, due_at(self, ticks) - used, used == last->used);
    last->used = used;
    return last->wait_ns;
}

static size_t mapped_bytes(void)
{
    return MAPPED_PAGES * (size_t)sysconf(_SC_PAGESIZE);
}

/* Returns why it failed, or NULL. */
static const char *open_source(benchseg_ticker *self)
{
    int error = pthread_getcpuclockid(pthread_self(), &self->cpu_clock);

    self->clock = self->orders.source == BENCHSEG_ON_CPU_TIME ? self->cpu_clock : CLOCK_MONOTONIC;
    self->thread_id = benchseg_thread_id();
    if (error || self->orders.source != BENCHSEG_ON_EVENT) {
        return error ? strerror(error) : NULL;
    }
    if (!benchseg_counter_open(&self->counter, &self->orders.event, due_at(self, 0))) {
        return benchseg_counter_trouble(self->counter.error);
    }
    for (size_t i = 0; i < self->counter.count; i++) {
        /* Mapped read-only, the buffer overwrites itself and nobody has to empty it. */
        void *buffer =
            mmap(NULL, mapped_bytes(), PROT_READ, MAP_SHARED, self->counter.descriptors[i], 0);
        if (buffer == MAP_FAILED) {
            return "the kernel allows no more locked memory for perf events; raise the sysctl "
                   "kernel.perf_event_mlock_kb";
        }
        self->buffers[i] = buffer;
    }
    return NULL;
}

/* A child has none of the buffers, and their addresses may be in use again. */
static void release(benchseg_ticker *self, bool was_inherited)
{
    for (size_t i = 0; i < BENCHSEG_MAX_COUNTER_DESCRIPTORS && self->buffers[i] && !was_inherited;
         i++) {
        munmap(self->buffers[i], mapped_bytes());
    }
    benchseg_counter_close(&self->counter);
    free(self);
}

benchseg_ticker *benchseg_ticker_start(const benchseg_ticker_orders *orders, const char **trouble)
{
    benchseg_ticker *self = calloc(1, sizeof *self);
    if (!self) {
        *trouble = strerror(errno);
        return NULL;
    }
    self->orders = *orders;
    self->seed = (uint64_t)benchseg_monotonic_ns();
    self->clock_start_ns = NOT_STARTED;
    self->last = (helper_state){.used = -1, .random = {~self->seed}};
    *trouble = open_source(self);
    benchseg_helper_job job = {look_for_ticks, self, &self->counter};
    int error = *trouble ? 0 : benchseg_helper_begin_job(orders->helper, job);
    if (*trouble || error) {
        *trouble = error ? strerror(error) : *trouble;
        release(self, false);
        return NULL;
    }
    self->clock_start_ns = clock_now_ns(self->clock);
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
    benchseg_helper_end_job(ticker->orders.helper);
    /* The priority of one that was late would make the next profile dearer too. */
    if (ticker->last.was_late) {
        benchseg_helper_free(ticker->orders.helper);
    }
    release(ticker, was_inherited);
}

#else

benchseg_ticker *benchseg_ticker_start(const benchseg_ticker_orders *orders, const char **trouble)
{
    (void)orders;
    *trouble = "sampling needs Linux, or FreeBSD 14 or later";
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
