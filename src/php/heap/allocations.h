/* Standing between a request and PHP's heap, to count its allocations or to tell watchers of them.
 * Each call goes on to PHP's own allocator, so memory_limit, memory_get_usage() and the heap's
 * garbage collection are as they would be. While nobody counts or watches, the heap has no hook. */
#ifndef BENCHSEG_PHP_HEAP_ALLOCATIONS_H
#define BENCHSEG_PHP_HEAP_ALLOCATIONS_H

#include "php.h"

#include "php/heap/watcher.h"

/* Resizing a block is one allocation, of the bytes that the block grows by. */
typedef struct {
    int64_t count;
    int64_t bytes;
} benchseg_allocations;

/* At MINIT and MSHUTDOWN. */
void benchseg_allocations_startup(bool loaded_by_dl);
void benchseg_allocations_shutdown(void);

/* At RINIT and RSHUTDOWN. Counting does not start unless PHP uses its own allocator. */
void benchseg_allocations_start(void);
void benchseg_allocations_stop(void);
bool benchseg_allocations_are_counted(void);

/* The calling thread's, which only grow. */
benchseg_allocations benchseg_allocations_so_far(void);

/* What is allocated between these two goes unseen. */
void benchseg_allocations_pause(void);
void benchseg_allocations_resume(void);

/* Sets a watcher up, which must then not move. Returns why it cannot start, or NULL. The second
 * destroys it, and does nothing for a zeroed one. Every watcher has to stop within its request. */
const char *benchseg_heap_start_watching(benchseg_heap_watcher *watcher, benchseg_heap_watch watch);
void benchseg_heap_stop_watching(benchseg_heap_watcher *watcher);

/* The script has ended, as far as watchers are concerned. They notice PHP's shutdown by themselves,
 * unless they were told to wait for this. A later call counts if the heap has grown, as it does
 * under an event loop that runs in a shutdown function. */
void benchseg_heap_end_script(void);
void benchseg_heap_wait_for_end(void);
bool benchseg_heap_waits_for_end(void);

/* The same at a fatal error. It also resumes, as the allocator does not return from memory_limit.
 */
void benchseg_heap_end_by_error(void);

/* In place of is_zend_mm() and zend_mem_block_size(), which give up on a heap with hooks. */
bool benchseg_heap_is_phps_own(void);
size_t benchseg_heap_block_bytes(void *block);

#endif
