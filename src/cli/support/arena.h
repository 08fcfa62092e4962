/* Memory that lasts until the command ends: paths, command lines, messages. Nobody frees it, so it
 * is not for anything made once per request. Running out of it ends the command. */
#ifndef BENCHSEG_CLI_SUPPORT_ARENA_H
#define BENCHSEG_CLI_SUPPORT_ARENA_H

#include "core/util/text.h"

/* A zeroed struct is an empty list. */
typedef struct {
    const char **items; /* followed by a NULL, once there is any; the strings are borrowed */
    size_t count;
    size_t capacity;
} benchseg_list;

/* Frees all of it, for a program that does the work of many commands, such as a fuzzer. */
void benchseg_arena_release(void);

/* Zeroed. */
void *benchseg_allocate(size_t count, size_t size);

char *benchseg_string(const char *format, ...) BENCHSEG_PRINTF(1, 2);

/* Takes over a text's bytes, and leaves it empty. */
char *benchseg_keep_text(benchseg_text *text);

void benchseg_list_add(benchseg_list *list, const char *item);
void benchseg_list_extend(benchseg_list *list, benchseg_list more);
benchseg_list benchseg_list_copy(benchseg_list list);
const char *benchseg_list_join(benchseg_list list, const char *separator);

/* Adds several strings. */
#define BENCHSEG_LIST_ADD(list, ...)                                                               \
    benchseg_list_extend(                                                                          \
        list, (benchseg_list){(const char *[]){__VA_ARGS__},                                       \
                              sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *), 0})

bool benchseg_ends_with(const char *text, const char *ending);

/* What follows a path's last slash. */
const char *benchseg_base_name(const char *path);

#endif
