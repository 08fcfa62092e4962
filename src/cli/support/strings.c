#include "cli/support/strings.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

void benchseg_list_add(benchseg_list *list, const char *item)
{
    list->items = benchseg_reserve(list->items, &list->capacity, list->count + 2, sizeof item);
    list->items[list->count++] = item;
    list->items[list->count] = NULL;
}

void benchseg_list_extend(benchseg_list *list, benchseg_list more)
{
    for (size_t i = 0; i < more.count; i++) {
        benchseg_list_add(list, more.items[i]);
    }
}

benchseg_list benchseg_list_copy(benchseg_list list)
{
    benchseg_list copy = {0};
    benchseg_list_extend(&copy, list);
    return copy;
}

const char *benchseg_list_join(benchseg_list list, const char *separator)
{
    benchseg_text text = {0};
    for (size_t i = 0; i < list.count; i++) {
        benchseg_text_format(&text, "%s%s", i ? separator : "", list.items[i]);
    }
    return benchseg_keep_text(&text);
}

const char *benchseg_list_examples(benchseg_list list)
{
    const size_t most = 3;

    return list.count <= most
               ? benchseg_list_join(list, ", ")
               : benchseg_string("%s and %zu more",
                                 benchseg_list_join((benchseg_list){list.items, most, 0}, ", "),
                                 list.count - most);
}

bool benchseg_list_has(benchseg_list list, const char *item)
{
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.items[i], item) == 0) {
            return true;
        }
    }
    return false;
}

bool benchseg_ends_with(const char *text, const char *ending)
{
    return strlen(text) >= strlen(ending) && !strcmp(text + strlen(text) - strlen(ending), ending);
}

const char *benchseg_replace(const char *text, const char *old, const char *new)
{
    benchseg_text result = {0};

    if (!strstr(text, old)) {
        return text;
    }
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
        benchseg_text_append(&result, text, (size_t)(found - text));
        benchseg_text_add(&result, new);
    }
    benchseg_text_add(&result, text);
    return benchseg_keep_text(&result);
}

/* Levenshtein's, in any letter case. */
static size_t edit_distance(const char *one, const char *other)
{
    size_t length = strlen(other);
    size_t *row = benchseg_allocate(length + 1, sizeof *row);

    for (size_t j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (; *one; one++) {
        size_t diagonal = row[0]++;

        for (size_t j = 1; j <= length; j++) {
            size_t changed =
                diagonal + (tolower((unsigned char)*one) != tolower((unsigned char)other[j - 1]));
            size_t shifted = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);

            diagonal = row[j];
            row[j] = changed < shifted ? changed : shifted;
        }
    }
    size_t distance = row[length];
    benchseg_free(row);
    return distance;
}

const char *benchseg_suggestion(const char *word, benchseg_list known)
{
    const size_t unlikely = 2 + strlen(word) / 3;
    const char *nearest = NULL;
    size_t least = 0;

    BENCHSEG_EACH (const char *, candidate, known) {
        size_t distance = edit_distance(word, *candidate);
        bool is_part =
            strlen(word) > 2 && (strcasestr(*candidate, word) || strcasestr(word, *candidate));

        /* A whole word within another, as "queries" is in "sql_queries", comes after the slips. */
        if ((distance <= unlikely && distance < strlen(word)) || is_part || distance == 0) {
            distance = is_part && distance > 2 ? 2 : distance;
            if (!nearest || distance < least) {
                nearest = *candidate;
                least = distance;
            }
        }
    }
    return nearest ? benchseg_string("; did you mean \"%s\"?", nearest) : "";
}

bool benchseg_matches_any(const char *text, benchseg_list globs)
{
    BENCHSEG_EACH (const char *, glob, globs) {
        if (fnmatch(*glob, text, 0) == 0) {
            return true;
        }
    }
    return false;
}

const char *benchseg_gist_of(const char *failure)
{
    enum {
        GIST_BYTES = 200
    };
    const char *line = benchseg_replace(failure, "\n", " ");
    benchseg_text text = {0};

    benchseg_text_abridge(&text, line, strlen(line), GIST_BYTES, 0);
    return benchseg_keep_text(&text);
}

void benchseg_list_add_once(benchseg_list *list, const char *item)
{
    if (!benchseg_list_has(*list, item)) {
        benchseg_list_add(list, item);
    }
}

const char *benchseg_enumerate(benchseg_list words)
{
    return words.count < 2
               ? benchseg_list_join(words, "")
               : benchseg_string(
                     "%s and %s",
                     benchseg_list_join((benchseg_list){words.items, words.count - 1, 0}, ", "),
                     words.items[words.count - 1]);
}

benchseg_list benchseg_split(const char *text, const char *separators)
{
    char *rest = benchseg_string("%s", text);
    benchseg_list parts = {0};

    for (const char *part; (part = strsep(&rest, separators));) {
        if (*part) {
            benchseg_list_add(&parts, part);
        }
    }
    return parts;
}
