/* What was running at a tick.
 *
 * The engine answers an interrupt only at its next jump or call, and by then the function that the
 * tick fell in may have returned: always, on PHP 8.2, if it is a built-in. So the helper thread
 * notes the innermost frames at the tick itself. It reads them while they change, and they may be
 * garbage. Nothing in a snapshot is followed until PHP's own thread has found it among what is
 * alive. */
#ifndef BENCHSEG_PHP_SAMPLING_TICK_SNAPSHOT_H
#define BENCHSEG_PHP_SAMPLING_TICK_SNAPSHOT_H

#include "php.h"

#define BENCHSEG_TICK_SNAPSHOT_DEPTH 4

typedef struct {
    zend_execute_data *volatile *current_frame;
    /* The request's first page of frames, which is the only one that cannot be unmapped meanwhile.
     */
    uintptr_t page_start, page_end;

    /* The helper may write these while PHP's thread reads them. */
    const zend_execute_data *_Atomic frames[BENCHSEG_TICK_SNAPSHOT_DEPTH]; /* innermost first */
    const zend_function *_Atomic functions[BENCHSEG_TICK_SNAPSHOT_DEPTH];  /* NULL off that page */
    const zend_op *_Atomic ops[BENCHSEG_TICK_SNAPSHOT_DEPTH];              /* the same */
} benchseg_tick_snapshot;

typedef struct {
    const zend_function *function;
    const zend_op *op; /* that it was at, which has not been checked */
} benchseg_position;

/* The stack at the tick: functions that have returned since, on top of a frame that has not. */
typedef struct {
    const zend_execute_data *frame;
    const zend_op *op; /* where that frame was, or NULL for where it is */
    benchseg_position returned[BENCHSEG_TICK_SNAPSHOT_DEPTH]; /* outermost first */
    size_t returned_count;
} benchseg_moment;

void benchseg_tick_snapshot_init(benchseg_tick_snapshot *snapshot);

/* On the helper thread. */
void benchseg_tick_snapshot_take(benchseg_tick_snapshot *snapshot);

/* On PHP's thread, in the interrupt that followed. As far as the snapshot is of no use, it is now.
 */
benchseg_moment benchseg_tick_snapshot_resolve(const benchseg_tick_snapshot *snapshot,
                                               const zend_execute_data *now);

#endif
