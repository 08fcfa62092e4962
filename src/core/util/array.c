#include "core/util/array.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    FIRST_CAPACITY = 16
};

void *benchseg_array_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t larger = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    if (larger < needed) {
        larger = needed;
    }
    void *grown = larger <= SIZE_MAX / item_size ? realloc(items, larger * item_size) : NULL;
    if (grown) {
        *capacity = larger;
    }
    return grown;
}
