/* Helpers for C arrays, fixed and growing. */
#ifndef BENCHSEG_CORE_UTIL_ARRAY_H
#define BENCHSEG_CORE_UTIL_ARRAY_H

#include <stddef.h>

#define BENCHSEG_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void *benchseg_array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Makes room for `needed` items, at least doubling `*capacity` if it has to grow. Returns the
 * array's address, which may have changed. Returns NULL if memory ran out; `items` and `*capacity`
 * then stay as they were. */
static inline void *benchseg_array_reserve(void *items, size_t *capacity, size_t needed,
                                           size_t item_size)
{
    return items && needed <= *capacity ? items
                                        : benchseg_array_grow(items, capacity, needed, item_size);
}

#endif
