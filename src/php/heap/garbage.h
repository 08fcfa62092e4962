/* Garbage that PHP's collector will free is no leak. So when the command asks who holds memory,
 * the collector runs first. Nothing else does this, as it makes destructors run earlier. */
#ifndef BENCHSEG_PHP_HEAP_GARBAGE_H
#define BENCHSEG_PHP_HEAP_GARBAGE_H

#include <stdint.h>

/* At MINIT, in a process that the command drives. */
void benchseg_garbage_startup(void);

/* Does nothing if the script has turned the collector off: then its garbage does stay. */
void benchseg_collect_garbage(void);

/* At RINIT, once a watcher has started: makes the watchers wait for the following function, and
 * has PHP call that before the script's own shutdown functions. */
void benchseg_garbage_await_end(void);

/* If the watchers are waiting, collects garbage and ends the script for them. */
void benchseg_garbage_end_script(void);

/* What that has freed. Asking makes it 0 again. */
int64_t benchseg_garbage_take_freed_bytes(void);

#endif
