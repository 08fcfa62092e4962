#include "cli/support/attempt.h"

#include <setjmp.h>

#include "cli/support/arena.h"

static bool is_running;
static jmp_buf start;
static benchseg_text message;

const char *benchseg_attempt(void (*work)(void *context), void *context)
{
    if (setjmp(start)) {
        return benchseg_keep_text(&message);
    }
    is_running = true;
    work(context);
    is_running = false;
    return NULL;
}

void benchseg_abandon_attempt(const char *format, va_list arguments)
{
    if (is_running) {
        is_running = false;
        benchseg_text_vformat(&message, format, arguments);
        longjmp(start, 1);
    }
}
