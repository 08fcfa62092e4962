#include "cli/support/strings.h"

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
