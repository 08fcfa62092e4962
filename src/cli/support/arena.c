#include "cli/support/arena.h"

#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"
#include "core/util/array.h"

static void **blocks;
static size_t block_count;

static void *keep(void *block)
{
    static size_t capacity;

    blocks = benchseg_array_reserve(blocks, &capacity, block_count + 1, sizeof *blocks);
    benchseg_need_memory(block && blocks);
    blocks[block_count++] = block;
    return block;
}

void benchseg_arena_release(void)
{
    while (block_count > 0) {
        free(blocks[--block_count]);
    }
}

void *benchseg_allocate(size_t count, size_t size)
{
    return keep(calloc(count ? count : 1, size));
}

char *benchseg_keep_text(benchseg_text *text)
{
    benchseg_need_memory(!text->out_of_memory);
    char *bytes = text->bytes ? keep(text->bytes) : benchseg_allocate(1, 1);
    *text = (benchseg_text){0};
    return bytes;
}

char *benchseg_string(const char *format, ...)
{
    benchseg_text text = {0};
    va_list arguments;

    va_start(arguments, format);
    benchseg_text_vformat(&text, format, arguments);
    va_end(arguments);
    return benchseg_keep_text(&text);
}

void benchseg_list_add(benchseg_list *list, const char *item)
{
    if (list->count + 1 >= list->capacity) {
        list->capacity = 2 * list->count + 8;
        const char **items = benchseg_allocate(list->capacity, sizeof *items);
        if (list->count > 0) {
            memcpy(items, list->items, list->count * sizeof *items);
        }
        list->items = items;
    }
    list->items[list->count++] = item;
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

bool benchseg_ends_with(const char *text, const char *ending)
{
    return strlen(text) >= strlen(ending) && !strcmp(text + strlen(text) - strlen(ending), ending);
}

const char *benchseg_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
