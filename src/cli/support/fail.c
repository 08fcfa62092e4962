#include "cli/support/fail.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_GUARDS = 32 /* they follow the depth of calls, not the size of any input */
};

typedef struct {
    void (*release)(void *resource);
    void *resource;
} guard;

typedef struct attempt {
    jmp_buf start;
    size_t outer_guards;
    struct attempt *outer;
} attempt;

static attempt *current;
static guard guards[MAX_GUARDS];
static size_t guard_count;
static benchseg_text message;

const char *benchseg_attempt(void (*work)(void *context), void *context)
{
    attempt self = {.outer_guards = guard_count, .outer = current};

    if (setjmp(self.start)) {
        current = self.outer;
        return message.out_of_memory ? "out of memory" : benchseg_text_string(&message);
    }
    current = &self;
    work(context);
    current = self.outer;
    return NULL;
}

void benchseg_fail(const char *format, ...)
{
    benchseg_text text = {0};
    va_list arguments;

    va_start(arguments, format);
    benchseg_text_vformat(&text, format, arguments); /* which may quote the last message */
    va_end(arguments);
    benchseg_text_destroy(&message);
    message = text;

    if (!current) {
        abort();
    }
    while (guard_count > current->outer_guards) {
        guard last = guards[--guard_count];
        last.release(last.resource);
    }
    longjmp(current->start, 1);
}

void benchseg_guard(void (*release)(void *resource), void *resource)
{
    if (guard_count == MAX_GUARDS) {
        abort();
    }
    guards[guard_count++] = (guard){release, resource};
}

void benchseg_unguard(void *resource)
{
    for (size_t i = guard_count; i-- > 0;) {
        if (guards[i].resource == resource) {
            memmove(guards + i, guards + i + 1, (--guard_count - i) * sizeof *guards);
            return;
        }
    }
}
