/* A helper thread that ticks each time the thread that started it has used a period's worth of
 * something. It sends no signal, which would cut that thread's sleep() or select() short. */
#ifndef BENCHSEG_PLATFORM_TICKER_H
#define BENCHSEG_PLATFORM_TICKER_H

#include "core/events.h"

typedef enum {
    BENCHSEG_ON_WALL_TIME,
    BENCHSEG_ON_CPU_TIME,
    BENCHSEG_ON_EVENT,
} benchseg_ticker_source;

typedef struct {
    benchseg_ticker_source source;
    benchseg_event event;
    int64_t period;                 /* in nanoseconds or events */
    int64_t first_period;           /* from 1 to `period` */
    void (*on_tick)(void *context); /* runs on the helper thread */
    void *context;
} benchseg_ticker_orders;

typedef struct benchseg_ticker benchseg_ticker;

/* NULL on failure, and `*trouble` then says why. */
benchseg_ticker *benchseg_ticker_start(const benchseg_ticker_orders *orders, const char **trouble);

/* The ticks since the last call. With `up_to_now`, also those that the helper has yet to notice. */
int64_t benchseg_ticker_take(benchseg_ticker *ticker, bool up_to_now);

/* Frees it. In the child of a fork, which has no helper to wait for, say that it `was_inherited`.
 */
void benchseg_ticker_stop(benchseg_ticker *ticker, bool was_inherited);

#endif
