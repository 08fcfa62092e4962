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
 * has PHP call that before and after the script's own shutdown functions. */
void benchseg_garbage_await_end(void);

/* If that was called in this request, collects garbage and ends the script for them. */
void benchseg_garbage_end_script(void);

/* At the end of the request: what that has freed. */
int64_t benchseg_garbage_take_freed_bytes(void);

#endif
