/* Interned names. Each distinct string of bytes gets a number, counted from 0, so that all later
 * work compares integers and indexes arrays. A zeroed struct is an empty table. */
#ifndef BENCHSEG_CORE_UTIL_SYMBOLS_H
#define BENCHSEG_CORE_UTIL_SYMBOLS_H

#include <stddef.h>
#include <stdint.h>

typedef uint32_t benchseg_symbol;

#define BENCHSEG_NO_SYMBOL UINT32_MAX

typedef struct {
    char *bytes; /* owned by the table and never moved; followed by a NUL */
    uint32_t length;
    uint32_t hash;
} benchseg_name;

typedef struct benchseg_name_block benchseg_name_block;

typedef struct {
    benchseg_name_block *block; /* the newest of those that hold the bytes */
    benchseg_name *names;       /* indexed by symbol */
    size_t count;
    size_t capacity;
    size_t byte_count;      /* of all names */
    benchseg_symbol *slots; /* open addressing, at most half full; a power of two long */
    size_t slot_count;
} benchseg_symbols;

void benchseg_symbols_destroy(benchseg_symbols *symbols);

/* The symbol of a name, which is copied if it is new. BENCHSEG_NO_SYMBOL if memory ran out. */
benchseg_symbol benchseg_symbols_intern(benchseg_symbols *symbols, const char *bytes,
                                        size_t length);

/* BENCHSEG_NO_SYMBOL if the table does not have the name. */
benchseg_symbol benchseg_symbols_find(const benchseg_symbols *symbols, const char *bytes,
                                      size_t length);

#endif
