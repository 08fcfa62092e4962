/* A helper thread that ticks each time the thread that started it has used a period's worth of
 * something. It sends no signal, which would cut that thread's sleep() or select() short.
 *
 * Each period has one tick, at a random point. So a span shorter than a period is sampled with a
 * chance that is in proportion, and a loop cannot keep step with the ticks. A perf event's counter
 * has a fixed period, so its ticks all share one such point. */
#ifndef BENCHSEG_PLATFORM_TICKER_H
#define BENCHSEG_PLATFORM_TICKER_H

#include "core/runs/events.h"
#include "platform/helper.h"

typedef enum {
    BENCHSEG_ON_WALL_TIME,
    BENCHSEG_ON_CPU_TIME,
    BENCHSEG_ON_EVENT,
} benchseg_ticker_source;

typedef struct {
    benchseg_ticker_source source;
    benchseg_event event;
    int64_t period;                 /* in nanoseconds or events */
    bool is_regular;                /* then each tick is at the end of its period */
    void (*on_tick)(void *context); /* runs on the helper thread */
    void *context;
    benchseg_helper **helper; /* where the caller keeps it from one ticker to the next */
} benchseg_ticker_orders;

typedef struct benchseg_ticker benchseg_ticker;

/* Returns when the helper is ready. NULL on failure, and `*trouble` then says why. */
benchseg_ticker *benchseg_ticker_start(const benchseg_ticker_orders *orders, const char **trouble);

/* The ticks since the last call. With `up_to_now`, also those that the helper has yet to notice. */
int64_t benchseg_ticker_take(benchseg_ticker *ticker, bool up_to_now);

/* Frees it. In the child of a fork, say that it `was_inherited`. */
void benchseg_ticker_stop(benchseg_ticker *ticker, bool was_inherited);

#endif
