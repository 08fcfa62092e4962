/* Counting what a request takes from PHP's heap. Each call goes on to PHP's own allocator, so
 * memory_limit, memory_get_usage() and the heap's garbage collection are as they would be. */
#ifndef BENCHSEG_PHP_RUNS_ALLOCATIONS_H
#define BENCHSEG_PHP_RUNS_ALLOCATIONS_H

#include "php.h"

/* Resizing a block is one allocation, of the bytes that the block grows by. */
typedef struct {
    int64_t count;
    int64_t bytes;
} benchseg_allocations;

/* At MINIT and MSHUTDOWN. */
void benchseg_allocations_startup(void);
void benchseg_allocations_shutdown(void);

/* Once every extension has started, if allocations are to be counted. */
void benchseg_allocations_install(void);

/* At RINIT and RSHUTDOWN. It does not start unless PHP uses its own allocator. */
void benchseg_allocations_start(void);
void benchseg_allocations_stop(void);
bool benchseg_allocations_are_counted(void);

/* At a fatal error, which may be memory_limit, from which the allocator does not return. */
void benchseg_allocations_resume(void);

/* The calling thread's, which only grow. */
benchseg_allocations *benchseg_allocations_so_far(void);

/* In place of is_zend_mm() and zend_mem_block_size(), which give up on a heap that is counted. */
bool benchseg_heap_is_phps_own(void);
size_t benchseg_heap_block_bytes(void *block);

#endif
