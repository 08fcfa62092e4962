#include "cli/support/secrets.h"

#include <string.h>

enum {
    LEAST_SECRET_BYTES = 4,
    BYTES_IN_A_TRACE = 15, /* of an argument, in the stack trace of an exception */
};

typedef struct {
    const char *text, *stand_in;
} replacement;

static BENCHSEG_VECTOR(replacement) replacements; /* the longest first, as one may hold another */

void benchseg_show_as(const char *text, const char *stand_in)
{
    size_t place = replacements.count;

    BENCHSEG_EACH (const replacement, known, replacements) {
        if (strcmp(known->text, text) == 0) {
            return;
        }
    }
    BENCHSEG_APPEND(replacements, (replacement){0});
    for (; place > 0 && strlen(replacements.items[place - 1].text) < strlen(text); place--) {
        replacements.items[place] = replacements.items[place - 1];
    }
    replacements.items[place] = (replacement){text, stand_in};
}

/* As htmlspecialchars() has it. */
static const char *as_html(const char *text)
{
    static const char *const entities[][2] = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#039;"}};

    for (size_t i = 0; i < sizeof entities / sizeof *entities; i++) {
        text = benchseg_replace(text, entities[i][0], entities[i][1]);
    }
    return text;
}

void benchseg_hide_secret(const char *secret)
{
    if (strlen(secret) < LEAST_SECRET_BYTES) {
        return;
    }
    const char *encoded = benchseg_percent_encoded(secret);
    benchseg_list spellings = BENCHSEG_LIST_OF(
        secret, encoded, benchseg_replace(encoded, "%20", "+"), as_html(secret),
        benchseg_replace(secret, "/", "\\/"), benchseg_string("%.*s...", BYTES_IN_A_TRACE, secret));

    BENCHSEG_EACH (const char *, spelling, spellings) {
        benchseg_show_as(benchseg_string("%s", *spelling), "***");
    }
}

const char *benchseg_without_secrets(const char *text)
{
    BENCHSEG_EACH (const replacement, one, replacements) {
        text = benchseg_replace(text, one->text, one->stand_in);
    }
    return text;
}
