#include "cli/project/html_form.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACE " \t\r\n\f"

typedef struct {
    const char *name; /* in lower case; "/form" for an end tag */
    benchseg_settings attributes;
} tag;

static const char *lower_case(const char *start, size_t length)
{
    char *text = benchseg_string("%.*s", (int)length, start);

    for (char *next = text; *next; next++) {
        *next = (char)tolower((unsigned char)*next);
    }
    return text;
}

/* The references that PHP's and Twig's escaping write, for ASCII. Any other stays as it is. */
static const char *unescaped(const char *start, size_t length)
{
    static const char *const names[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}};
    const char *next = benchseg_string("%.*s", (int)length, start);
    benchseg_text text = {0};

    while (*next) {
        char character = *next;
        const char *end = next + 1;

        for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
            if (benchseg_starts_with(next, names[i][0])) {
                character = *names[i][1];
                end = next + strlen(names[i][0]);
            }
        }
        if (benchseg_starts_with(next, "&#")) {
            bool is_hex = tolower((unsigned char)next[2]) == 'x';
            char *rest;
            unsigned long code = strtoul(next + 2 + is_hex, &rest, is_hex ? 16 : 10);

            if (*rest == ';' && code > 0 && isascii((int)code) && code == (unsigned char)code) {
                character = (char)code;
                end = rest + 1;
            }
        }
        benchseg_text_append(&text, &character, 1);
        next = end;
    }
    return benchseg_keep_text(&text);
}

/* Returns where the page goes on after the attribute. */
static const char *read_attribute(const char *next, tag *found)
{
    size_t length = 1 + strcspn(next + 1, SPACE "=>/");
    benchseg_setting attribute = {lower_case(next, length), ""};

    next += length + strspn(next + length, SPACE);
    if (*next == '=') {
        next += 1 + strspn(next + 1, SPACE);
        const char *quote = *next == '"' ? "\"" : *next == '\'' ? "'" : NULL;

        next += quote != NULL;
        length = strcspn(next, quote ? quote : SPACE ">");
        attribute.value = unescaped(next, length);
        next += length + (quote && next[length]);
    }
    BENCHSEG_APPEND(found->attributes, attribute);
    return next;
}

/* Reads the next tag that is no comment and in no script. Returns where the page goes on, or NULL
 * at its end. */
static const char *read_tag(const char *next, tag *found)
{
    while (next && (next = strchr(next, '<')) &&
           !isalpha((unsigned char)next[1 + (next[1] == '/')])) {
        next = benchseg_starts_with(next, "<!--") ? strstr(next, "-->") : next + 1;
    }
    if (!next) {
        return NULL;
    }
    size_t length = 1 + strcspn(next + 2, SPACE ">/");

    *found = (tag){.name = lower_case(next + 1, length)};
    for (next += 1 + length; *(next += strspn(next, SPACE "/")) && *next != '>';) {
        next = read_attribute(next, found);
    }
    return strcmp(found->name, "script") == 0 ? strcasestr(next, "</script") : next;
}

static bool has(const tag *found, const char *attribute, const char *value)
{
    const char *own = benchseg_setting_value(found->attributes, attribute);
    return own && strcasecmp(own, value) == 0;
}

typedef struct {
    benchseg_html_form form;
    bool is_open, has_button;
    size_t score; /* 1 if it is posted, and 2 for each of the fields */
} candidate;

static void add_control(candidate *open, const tag *control, benchseg_settings fields)
{
    const char *name = benchseg_setting_value(control->attributes, "name");
    const char *value = benchseg_setting_value(control->attributes, "value");
    bool is_button =
        has(control, "type", "submit") || (strcmp(control->name, "button") == 0 &&
                                           !benchseg_setting_value(control->attributes, "type"));

    if (!name || benchseg_setting_value(control->attributes, "disabled")) {
        return;
    }
    if (benchseg_setting_value(fields, name)) {
        open->score += 2;
    } else if (has(control, "type", "hidden") || (is_button && !open->has_button)) {
        BENCHSEG_APPEND(open->form.fields, (benchseg_setting){name, value ? value : ""});
    }
    open->has_button |= is_button;
}

benchseg_html_form benchseg_find_form(const char *page, benchseg_settings fields)
{
    benchseg_list controls = BENCHSEG_LIST_OF("input", "button", "select", "textarea");
    candidate best = {.score = fields.count > 0}; /* being posted is not enough then */
    candidate open = {0};
    tag found;

    while ((page = read_tag(page, &found))) {
        if (strcmp(found.name, "form") == 0) {
            const char *action = benchseg_setting_value(found.attributes, "action");

            open = (candidate){{.action = action && *action ? action : NULL},
                               .is_open = true,
                               .score = has(&found, "method", "post")};
        } else if (open.is_open && benchseg_list_has(controls, found.name)) {
            add_control(&open, &found, fields);
        }
        best = open.score > best.score || (open.is_open && best.is_open && open.score == best.score)
                   ? open
                   : best;
        if (strcmp(found.name, "/form") == 0) {
            open.is_open = best.is_open = false;
        }
    }
    return best.form;
}
