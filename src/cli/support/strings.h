/* Strings, and lists of them in the arena. */
#ifndef BENCHSEG_CLI_SUPPORT_STRINGS_H
#define BENCHSEG_CLI_SUPPORT_STRINGS_H

#include "cli/support/arena.h"

/* The strings are borrowed. Once there is any, a NULL follows the last, as execv() wants it. */
typedef BENCHSEG_VECTOR(const char *) benchseg_list;

void benchseg_list_add(benchseg_list *list, const char *item);
void benchseg_list_extend(benchseg_list *list, benchseg_list more);
benchseg_list benchseg_list_copy(benchseg_list list);
const char *benchseg_list_join(benchseg_list list, const char *separator);

/* The first three items, as in "a, b, c and 7 more". */
const char *benchseg_list_examples(benchseg_list list);

bool benchseg_list_has(benchseg_list list, const char *item);

/* This adds an item unless the list has it already. */
void benchseg_list_add_once(benchseg_list *list, const char *item);

/* This joins words as a sentence does: "a, b and c". */
const char *benchseg_enumerate(benchseg_list words);

/* This cuts a text at each of the `separators`, and leaves out the parts that are empty. */
benchseg_list benchseg_split(const char *text, const char *separators);

/* A list that cannot be added to, and lasts to the end of the block. */
#define BENCHSEG_LIST_OF(...)                                                                      \
    ((benchseg_list){(const char *[]){__VA_ARGS__},                                                \
                     sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *), 0})

#define BENCHSEG_LIST_ADD(list, ...) benchseg_list_extend(list, BENCHSEG_LIST_OF(__VA_ARGS__))

bool benchseg_ends_with(const char *text, const char *ending);

/* The same pointer if `text` lacks `old`, which is not empty. */
const char *benchseg_replace(const char *text, const char *old, const char *new);

/* A commit's, as people write it. */
static inline const char *benchseg_short_hash(const char *hash)
{
    return benchseg_string("%.8s", hash);
}

/* For a message about a word that is not among the `known`: `; did you mean "x"?`, or "". */
const char *benchseg_suggestion(const char *word, benchseg_list known);

/* Whether the text matches any of these patterns of the shell. */
bool benchseg_matches_any(const char *text, benchseg_list globs);

/* The start of a failure's message, on one line, for a sentence that goes on after it. */
const char *benchseg_gist_of(const char *failure);

#endif
