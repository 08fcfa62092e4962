#include "cli/support/variables.h"

#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"
#include "cli/support/secrets.h"

#define LETTERS_OF_A_NAME "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

/* The name of the variable that a text starts with, or NULL. */
static const char *name_at(const char *text)
{
    size_t length = benchseg_starts_with(text, "${") ? strspn(text + 2, LETTERS_OF_A_NAME) : 0;
    return length > 0 && text[2 + length] == '}' ? benchseg_intern(text + 2, length) : NULL;
}

static const char *value_of(const char *name, benchseg_list known)
{
    const char *start = benchseg_string("%s=", name);

    for (size_t i = known.count; i-- > 0;) {
        if (benchseg_starts_with(known.items[i], start)) {
            return known.items[i] + strlen(start);
        }
    }
    const char *value = getenv(name);
    if (!value) {
        benchseg_fail("${%s} is used, but the environment variable %s is not set", name, name);
    }
    return value;
}

const char *benchseg_expand(const char *text, benchseg_list known)
{
    benchseg_list parts = {0};

    for (const char *next; text && *text; text = next) {
        const char *name = name_at(text);
        bool is_escape = benchseg_starts_with(text, "$${");

        next = name        ? text + strlen(name) + strlen("${}")
               : is_escape ? text + strlen("$${")
                           : text + 1 + strcspn(text + 1, "$");
        benchseg_list_add(&parts, name        ? value_of(name, known)
                                  : is_escape ? "${"
                                              : benchseg_intern(text, (size_t)(next - text)));
    }
    return text ? benchseg_list_join(parts, "") : NULL;
}

void benchseg_hide_variables(const char *text)
{
    /* A shell command may have them without braces. */
    for (; (text = strchr(text, '$')); text++) {
        const char *start = text + 1 + (text[1] == '{');
        const char *name = benchseg_intern(start, strspn(start, LETTERS_OF_A_NAME));
        const char *value = getenv(name);

        /* These are in every path. */
        if (value &&
            !benchseg_list_has(BENCHSEG_LIST_OF("HOME", "PWD", "PATH", "TMPDIR", "USER"), name)) {
            benchseg_hide_secret(value);
        }
    }
}
