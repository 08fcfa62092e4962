#include "cli/support/secrets.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/support/files.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define HEX_DIGITS "0123456789abcdefABCDEF"
#define BLANKS " \t\r\n"
#define SIGNS_OF_A_SECRET                                                                          \
    "pass", "_pw", "secret", "token", "key", "salt", "credential", "authorization"

enum {
    LEAST_SECRET_BYTES = 4,
    LEAST_NAMED_BYTES = 6, /* or a "null" in a .env file would be one */
    LEAST_CUT_BYTES = 6,
    LEAST_COOKIE_BYTES = 12,
    LONGEST_WORD = 11,
    MAX_SECRET_BYTES = 8192,
    MAX_SETTINGS_BYTES = 256 << 10,
};

static benchseg_list secrets;

static const char *percent_decoded(const char *text)
{
    char *decoded = benchseg_string("%s", text);
    char *out = decoded;

    for (; *text; text++, out++) {
        bool is_escape = *text == '%' && strspn(text + 1, HEX_DIGITS) >= 2;

        *out = (char)(is_escape ? strtol((char[]){text[1], text[2], '\0'}, NULL, 16) : *text);
        text += is_escape ? 2 : 0;
    }
    *out = '\0';
    return decoded;
}

void benchseg_hide_secret(const char *secret)
{
    benchseg_list spellings = BENCHSEG_LIST_OF(secret, percent_decoded(secret));
    benchseg_region *previous = benchseg_region_use(NULL);

    BENCHSEG_EACH (const char *, spelling, spellings) {
        size_t length = strnlen(*spelling, MAX_SECRET_BYTES);

        if (length >= LEAST_SECRET_BYTES && !benchseg_list_has(secrets, *spelling)) {
            benchseg_list_add(&secrets, benchseg_intern(*spelling, length));
        }
    }
    benchseg_region_use(previous);
}

static void hide_password_of_url(const char *url)
{
    const char *start = strstr(url, "://");
    const char *authority = start ? start + strlen("://") : "";
    const char *colon = authority + strcspn(authority, ":/@");
    const char *at_sign = *colon == ':' ? memrchr(colon, '@', strcspn(colon, "/")) : NULL;

    if (at_sign) {
        benchseg_hide_secret(benchseg_intern(colon + 1, (size_t)(at_sign - colon - 1)));
    }
}

/* Where the first of the words is in a text, in any letter case; or NULL. */
static const char *find_any(const char *text, benchseg_list words)
{
    const char *first = NULL;

    BENCHSEG_EACH (const char *, word, words) {
        const char *found = strcasestr(text, *word);
        first = found && (!first || found < first) ? found : first;
    }
    return first;
}

bool benchseg_names_a_secret(const char *name)
{
    return find_any(name, BENCHSEG_LIST_OF(SIGNS_OF_A_SECRET)) != NULL;
}

static void hide_value(const char *value, size_t length)
{
    if (length >= LEAST_NAMED_BYTES) {
        benchseg_hide_secret(benchseg_string("%.*s", (int)length, value));
    }
}

void benchseg_hide_named_secret(const char *assignment)
{
    size_t name_length = strcspn(assignment, "=:");
    const char *name = benchseg_string("%.*s", (int)name_length, assignment);
    const char *value = assignment + name_length + (assignment[name_length] != '\0');

    value += strspn(value, BLANKS);
    hide_password_of_url(value);
    if (strcasestr(name, "authorization") && strchr(value, ' ')) {
        value = strchr(value, ' ') + 1; /* after its scheme */
    }
    if (benchseg_names_a_secret(name)) {
        hide_value(value, strlen(value));
    }
}

/* As in `KEY=value # note`, `'key' => 'value',` or `define('KEY', "value");`. */
static void hide_secret_in_line(const char *line)
{
    const char *sign = find_any(line, BENCHSEG_LIST_OF(SIGNS_OF_A_SECRET));
    const char *separator = sign ? strpbrk(sign, "=:,") : NULL;
    const char *value = separator ? separator + strspn(separator, "=:,> \t") : "";

    hide_password_of_url(line);
    if (*value == '"' || *value == '\'') {
        hide_value(value + 1, strcspn(value + 1, (char[]){*value, '\0'}));
    } else if (*value && !strpbrk(value, "(;")) {
        hide_value(value, strcspn(value, BLANKS));
    }
}

void benchseg_hide_secrets_in_file(const char *path)
{
    bool has_settings =
        find_any(benchseg_base_name(path),
                 BENCHSEG_LIST_OF("env", "config", "settings", "secret", "local", "parameters"));
    struct stat status;

    if (has_settings && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size <= MAX_SETTINGS_BYTES && access(path, R_OK) == 0) {
        benchseg_text text = benchseg_read_file(path);
        char *rest = benchseg_keep_text(&text);

        for (const char *line; (line = strsep(&rest, "\n"));) {
            hide_secret_in_line(line);
        }
    }
}

void benchseg_hide_cookies(const char *cookies)
{
    char *rest = benchseg_string("%s", cookies);

    for (const char *cookie; (cookie = strsep(&rest, ";"));) {
        const char *equals = strchr(cookie, '=');

        if (equals && strlen(equals + 1) >= LEAST_COOKIE_BYTES) {
            benchseg_hide_secret(equals + 1);
        }
    }
}

/* The length of the "%2F", "\/", "\u00e9", "&quot;" or "+" that a text starts with, or 0. */
static size_t escape_length(const char *text)
{
    if (*text == '%') {
        return strspn(text + 1, HEX_DIGITS) >= 2 ? strlen("%2F") : 0;
    }
    if (*text == '&') {
        size_t name = strspn(text + 1, "#" HEX_DIGITS LOWER_CASE);
        return name > 0 && text[1 + name] == ';' ? name + 2 : 0;
    }
    if (*text == '\\') {
        size_t slashes = strspn(text, "\\"); /* JSON may stand in JSON */
        bool is_code = text[slashes] == 'u' && strspn(text + slashes + 1, HEX_DIGITS) >= 4;
        return slashes + (is_code ? strlen("u00e9") : text[slashes] != '\0');
    }
    return *text == '+';
}

static bool is_cut_at(const char *text)
{
    return benchseg_starts_with(text, "...") || benchseg_starts_with(text, "…") ||
           benchseg_starts_with(text, " [...]");
}

/* Where the secret that a text starts with ends, or NULL. A byte that is no letter or digit may be
 * escaped: by itself, as in a URL, or with the rest of its character, as in JSON. */
static const char *end_of_secret(const char *text, const char *secret)
{
    for (const char *wanted = secret; *wanted;) {
        size_t escape = isalnum((unsigned char)*wanted) ? 0 : escape_length(text);
        size_t blanks = wanted > secret ? strspn(text, BLANKS) : 0;

        if (escape > 0 && strncmp(text, wanted, escape) != 0 && *wanted != '\\') {
            bool is_one_byte = *text == '%';
            bool is_surrogate_pair = !is_one_byte && (unsigned char)*wanted >= 0xf0;

            text += escape + (is_surrogate_pair ? escape_length(text + escape) : 0);
            do {
                wanted++;
            } while (!is_one_byte && benchseg_continues_a_character(*wanted));
        } else if (*wanted == '\\' && (*text == '\\' || escape > 0)) {
            wanted += *text == '\\' ? strspn(wanted, "\\") : 1;
            text += *text == '\\' ? strspn(text, "\\") : escape;
        } else if (*text == *wanted) {
            text++, wanted++;
        } else if (memchr(text, '\n', blanks)) {
            text += blanks;
            wanted += strspn(wanted, BLANKS);
        } else {
            return wanted - secret >= LEAST_CUT_BYTES && is_cut_at(text) ? text : NULL;
        }
    }
    return text;
}

/* The value "prod" is not in "product". */
static bool is_part_of_word(const char *secret, const char *start, const char *end, bool is_first)
{
    return !secret[strspn(secret, LOWER_CASE)] && strlen(secret) <= LONGEST_WORD &&
           ((!is_first && islower((unsigned char)start[-1])) || islower((unsigned char)*end));
}

/* One secret may start with another, so this finds the longest. */
static const char *end_of_any_secret(const char *at, bool is_first)
{
    const char *longest = NULL;

    BENCHSEG_EACH (const char *, secret, secrets) {
        bool may_start = *at == **secret || !isalnum((unsigned char)**secret);
        const char *end = may_start ? end_of_secret(at, *secret) : NULL;

        if (end && (!longest || end > longest) && !is_part_of_word(*secret, at, end, is_first)) {
            longest = end;
        }
    }
    return longest;
}

const char *benchseg_without_secrets(const char *text)
{
    benchseg_text shown = {0};
    const char *copied = text;

    for (const char *at = text; *at && secrets.count > 0;) {
        const char *end = end_of_any_secret(at, at == text);

        if (end) {
            benchseg_text_append(&shown, copied, (size_t)(at - copied));
            benchseg_text_add(&shown, "***");
            copied = end;
        }
        at = end ? end : at + 1;
    }
    if (copied == text) {
        return text;
    }
    benchseg_text_add(&shown, copied);
    return benchseg_keep_text(&shown);
}
