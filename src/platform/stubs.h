/* Native stubs: tiny functions that only call on, each at an address of its own, by which a native
 * profiler can tell them apart. They exist on Linux, for x86-64 and AArch64. */
#ifndef BENCHSEG_PLATFORM_STUBS_H
#define BENCHSEG_PLATFORM_STUBS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__linux__) && ((defined(__x86_64__) && !defined(__ILP32__)) || defined(__aarch64__))
#define BENCHSEG_HAS_STUBS 1
#else
#define BENCHSEG_HAS_STUBS 0
#endif

/* Stubs come in pairs: an entry, and BENCHSEG_STUB_BYTES after it, an exit. */
#define BENCHSEG_STUB_BYTES ((size_t)32)

typedef void (*benchseg_work)(void *argument);
typedef void (*benchseg_entry_stub)(void *argument, benchseg_work work);
typedef void (*benchseg_exit_stub)(void *argument, benchseg_work work, benchseg_entry_stub entry);

/* A zeroed struct has none yet. */
typedef struct {
    uintptr_t *blocks;
    size_t block_count;
    size_t capacity;
} benchseg_stubs;

void benchseg_stubs_destroy(benchseg_stubs *stubs);

/* The address of the pair with this number, which is made if need be. 0 and errno on failure. */
uintptr_t benchseg_stubs_pair(benchseg_stubs *stubs, size_t number);

/* Calls the exit of one pair, which calls the entry of another, which calls `work`. */
static inline void benchseg_stubs_call(uintptr_t from, uintptr_t to, benchseg_work work,
                                       void *argument)
{
    ((benchseg_exit_stub)(from + BENCHSEG_STUB_BYTES))(argument, work, (benchseg_entry_stub)to);
}

/* The lowest address that the calling thread's stack may grow to, or 0 if that is not known. */
uintptr_t benchseg_stack_floor(void);

#endif
