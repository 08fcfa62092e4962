#include "platform/stubs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"

#if BENCHSEG_HAS_STUBS

#include <pthread.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Of the first thread's stack, musl tells only how far it has grown so far. */
#ifdef __GLIBC__
#define LIBC_KNOWS_FIRST_STACK true
#else
#define LIBC_KNOWS_FIRST_STACK false
#endif

#define PAIR_BYTES (2 * BENCHSEG_STUB_BYTES)
#define BLOCK_BYTES ((size_t)64 << 10)
#define PAIRS_IN_A_BLOCK (BLOCK_BYTES / PAIR_BYTES)

/* Each keeps the frame pointer, by which perf walks the stack. Unused bytes trap. */
// clang-format off
#ifdef __x86_64__
#define TRAP 0xcc
#define STUB(call) {                                \
    0x55,             /* push %rbp */               \
    0x48, 0x89, 0xe5, /* mov %rsp, %rbp */          \
    0xff, (call),     /* call *REGISTER */          \
    0x5d,             /* pop %rbp */                \
    0xc3,             /* ret */                     \
}
static const uint8_t entry_code[] = STUB(0xd6); /* %rsi */
static const uint8_t exit_code[] = STUB(0xd2);  /* %rdx */
#else
#define TRAP 0x00
#define STUB(call) {                                            \
    0xfd, 0x7b, 0xbf, 0xa9,   /* stp x29, x30, [sp, #-16]! */   \
    0xfd, 0x03, 0x00, 0x91,   /* mov x29, sp */                 \
    (call), 0x00, 0x3f, 0xd6, /* blr REGISTER */                \
    0xfd, 0x7b, 0xc1, 0xa8,   /* ldp x29, x30, [sp], #16 */     \
    0xc0, 0x03, 0x5f, 0xd6,   /* ret */                         \
}
static const uint8_t entry_code[] = STUB(0x20); /* x1 */
static const uint8_t exit_code[] = STUB(0x40);  /* x2 */
#endif
// clang-format on

/* All pairs are alike, so a block is filled before it becomes executable, and never again. */
static uintptr_t make_block(void)
{
    char *block =
        mmap(NULL, BLOCK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) {
        return 0;
    }
    memset(block, TRAP, BLOCK_BYTES);
    for (char *pair = block; pair < block + BLOCK_BYTES; pair += PAIR_BYTES) {
        memcpy(pair, entry_code, sizeof entry_code);
        memcpy(pair + BENCHSEG_STUB_BYTES, exit_code, sizeof exit_code);
    }
    __builtin___clear_cache(block, block + BLOCK_BYTES);
    if (mprotect(block, BLOCK_BYTES, PROT_READ | PROT_EXEC) != 0) {
        munmap(block, BLOCK_BYTES);
        return 0;
    }
    return (uintptr_t)block;
}

uintptr_t benchseg_stubs_pair(benchseg_stubs *stubs, size_t number)
{
    while (stubs->block_count <= number / PAIRS_IN_A_BLOCK) {
        uintptr_t *blocks = benchseg_array_reserve(stubs->blocks, &stubs->capacity,
                                                   stubs->block_count + 1, sizeof *blocks);
        if (!blocks) {
            return 0;
        }
        stubs->blocks = blocks;
        blocks[stubs->block_count] = make_block();
        if (!blocks[stubs->block_count]) {
            return 0;
        }
        stubs->block_count++;
    }
    return stubs->blocks[number / PAIRS_IN_A_BLOCK] + number % PAIRS_IN_A_BLOCK * PAIR_BYTES;
}

void benchseg_stubs_destroy(benchseg_stubs *stubs)
{
    for (size_t i = 0; i < stubs->block_count; i++) {
        munmap((void *)stubs->blocks[i], BLOCK_BYTES);
    }
    free(stubs->blocks);
    *stubs = (benchseg_stubs){0};
}

/* The kernel puts the program's name at the very top of the first thread's stack. */
static uintptr_t first_stack_floor(void)
{
    uintptr_t top = getauxval(AT_EXECFN);
    struct rlimit limit;

    return getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < top ? top - limit.rlim_cur : 0;
}

uintptr_t benchseg_stack_floor(void)
{
    pthread_attr_t attributes;
    void *floor = NULL;
    size_t size;

    if (!LIBC_KNOWS_FIRST_STACK && syscall(SYS_gettid) == getpid() &&
        (uintptr_t)&size > first_stack_floor()) {
        return first_stack_floor();
    }
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &floor, &size);
        pthread_attr_destroy(&attributes);
    }
    return (uintptr_t)floor;
}

#else

uintptr_t benchseg_stubs_pair(benchseg_stubs *stubs, size_t number)
{
    (void)stubs, (void)number;
    errno = ENOSYS;
    return 0;
}

void benchseg_stubs_destroy(benchseg_stubs *stubs)
{
    (void)stubs;
}

uintptr_t benchseg_stack_floor(void)
{
    return 0;
}

#endif
