/* What was running at a tick.
 *
 * The engine answers an interrupt only at its next jump or call, and by then the function that the
 * tick fell in may have returned: always, on PHP 8.2, if it is a built-in. So the helper thread
 * notes the innermost frames at the tick itself. It reads them while they change, and they may be
 * garbage. Nothing in a glimpse is followed until PHP's own thread has found it among what is
 * alive. */
#ifndef BENCHSEG_PHP_GLIMPSE_H
#define BENCHSEG_PHP_GLIMPSE_H

#include "php.h"

#define BENCHSEG_GLIMPSE_DEPTH 4

typedef struct {
    zend_execute_data *volatile *current_frame;
    /* The request's first page of frames, which is the only one that cannot be unmapped meanwhile.
     */
    uintptr_t page_start, page_end;

    const zend_execute_data *volatile frames[BENCHSEG_GLIMPSE_DEPTH]; /* innermost first */
    const zend_function *volatile functions[BENCHSEG_GLIMPSE_DEPTH];  /* NULL outside that page */
} benchseg_glimpse;

/* The stack at the tick: functions that have returned since, on top of a frame that has not. */
typedef struct {
    const zend_execute_data *frame;
    const zend_function *returned[BENCHSEG_GLIMPSE_DEPTH]; /* outermost first */
    size_t returned_count;
} benchseg_moment;

void benchseg_glimpse_init(benchseg_glimpse *glimpse);

/* On the helper thread. */
void benchseg_glimpse_take(benchseg_glimpse *glimpse);

/* On PHP's thread, in the interrupt that followed. As far as the glimpse is of no use, it is now.
 */
benchseg_moment benchseg_glimpse_resolve(const benchseg_glimpse *glimpse,
                                         const zend_execute_data *now);

#endif
