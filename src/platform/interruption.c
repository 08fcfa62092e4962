#include "platform/interruption.h"

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))

#include <dlfcn.h>
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <ucontext.h>

static const void *object_at(uintptr_t address)
{
    Dl_info found;

    return dladdr((const void *)address, &found) ? found.dli_fbase : NULL;
}

bool benchseg_interrupted_delicate_code(const void *context)
{
    const mcontext_t *registers = &((const ucontext_t *)context)->uc_mcontext;
#ifdef __x86_64__
    const void *object = object_at((uintptr_t)registers->gregs[REG_RIP]);
    int64_t result = registers->gregs[REG_RAX];
#else
    const void *object = object_at(registers->pc);
    int64_t result = (int64_t)registers->regs[0];
#endif

    return object == object_at((uintptr_t)object_at) ||
           (object == object_at((uintptr_t)malloc) && result != -EINTR);
}

#else

bool benchseg_interrupted_delicate_code(const void *context)
{
    (void)context;
    return false;
}

#endif
