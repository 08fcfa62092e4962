#include "core/util/symbols.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"
#include "core/util/hash.h"

enum {
    FIRST_SLOT_COUNT = 64,
    SMALL_SLOT_COUNT = 1 << 14, /* below it, memory is cheaper than moving the symbols */
    BLOCK_BYTES = 8000,
};

struct benchseg_name_block {
    benchseg_name_block *earlier;
    size_t free_bytes; /* at the start */
    char bytes[];
};

void benchseg_symbols_destroy(benchseg_symbols *symbols)
{
    for (benchseg_name_block *block = symbols->block, *earlier; block; block = earlier) {
        earlier = block->earlier;
        free(block);
    }
    free(symbols->names);
    free(symbols->slots);
    *symbols = (benchseg_symbols){0};
}

/* The slot that holds a name, or the empty one where it belongs. */
static inline benchseg_symbol *slot_of(const benchseg_symbols *symbols, const char *bytes,
                                       size_t length, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        benchseg_symbol *slot = &symbols->slots[i & (symbols->slot_count - 1)];
        if (*slot == BENCHSEG_NO_SYMBOL) {
            return slot;
        }
        const benchseg_name *name = &symbols->names[*slot];
        if (name->hash == hash && name->length == length && !memcmp(name->bytes, bytes, length)) {
            return slot;
        }
    }
}

static bool grow(benchseg_symbols *symbols)
{
    size_t slot_count = symbols->slot_count
                            ? symbols->slot_count * (symbols->slot_count < SMALL_SLOT_COUNT ? 4 : 2)
                            : FIRST_SLOT_COUNT;
    benchseg_name *names =
        benchseg_array_reserve(symbols->names, &symbols->capacity, slot_count / 2, sizeof *names);
    if (!names) {
        return false;
    }
    symbols->names = names;

    benchseg_symbol *slots = malloc(slot_count * sizeof *slots);
    if (!slots) {
        return false;
    }
    memset(slots, 0xff, slot_count * sizeof *slots);
    free(symbols->slots);
    symbols->slots = slots;
    symbols->slot_count = slot_count;
    for (benchseg_symbol symbol = 0; symbol < symbols->count; symbol++) {
        *slot_of(symbols, names[symbol].bytes, names[symbol].length, names[symbol].hash) = symbol;
    }
    return true;
}

static char *room_for(benchseg_symbols *symbols, size_t size)
{
    benchseg_name_block *block = symbols->block;

    if (!block || block->free_bytes < size) {
        size_t block_bytes = size > BLOCK_BYTES ? size : BLOCK_BYTES;
        if (!(block = malloc(sizeof *block + block_bytes))) {
            return NULL;
        }
        block->earlier = symbols->block;
        block->free_bytes = block_bytes;
        symbols->block = block;
    }
    block->free_bytes -= size;
    return block->bytes + block->free_bytes;
}

benchseg_symbol benchseg_symbols_intern(benchseg_symbols *symbols, const char *bytes, size_t length)
{
    if (length > UINT32_MAX || (symbols->count == symbols->slot_count / 2 && !grow(symbols))) {
        return BENCHSEG_NO_SYMBOL;
    }
    uint32_t hash = benchseg_hash(bytes, length);
    benchseg_symbol *slot = slot_of(symbols, bytes, length, hash);
    if (*slot != BENCHSEG_NO_SYMBOL) {
        return *slot;
    }

    char *copy = room_for(symbols, length + 1);
    if (!copy) {
        return BENCHSEG_NO_SYMBOL;
    }
    memcpy(copy, bytes, length);
    copy[length] = '\0';
    symbols->names[symbols->count] = (benchseg_name){copy, (uint32_t)length, hash};
    symbols->byte_count += length;
    *slot = (benchseg_symbol)symbols->count++;
    return *slot;
}

benchseg_symbol benchseg_symbols_find(const benchseg_symbols *symbols, const char *bytes,
                                      size_t length)
{
    return symbols->count ? *slot_of(symbols, bytes, length, benchseg_hash(bytes, length))
                          : BENCHSEG_NO_SYMBOL;
}
