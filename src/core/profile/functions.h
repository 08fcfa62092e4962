/* The functions of a profile or a call graph, numbered from 0. A zeroed struct has none. */
#ifndef BENCHSEG_CORE_PROFILE_FUNCTIONS_H
#define BENCHSEG_CORE_PROFILE_FUNCTIONS_H

#include <stdbool.h>

#include "core/util/pair_map.h"
#include "core/util/symbols.h"

/* The name, the file and the binary together tell one function from another. */
typedef struct {
    benchseg_symbol name;
    benchseg_symbol file;   /* or BENCHSEG_NO_SYMBOL */
    benchseg_symbol binary; /* or BENCHSEG_NO_SYMBOL */
    uint32_t line;          /* where it starts, or 0 */
} benchseg_function;

typedef struct {
    benchseg_symbols symbols; /* its owner may keep other names here too */
    benchseg_function *items;
    size_t count;
    size_t capacity;

    /* Most names belong to one function. Only namesakes need the maps. */
    uint32_t *first_by_name;
    size_t named_count, named_capacity;
    benchseg_pair_map places, namesakes;
} benchseg_functions;

void benchseg_functions_destroy(benchseg_functions *functions);

/* Each finds or adds a function and returns its number: BENCHSEG_NONE if memory ran out. */
uint32_t benchseg_functions_intern(benchseg_functions *functions, benchseg_function function);
uint32_t benchseg_functions_named(benchseg_functions *functions, const char *name, size_t length);
uint32_t benchseg_functions_import(benchseg_functions *functions, const benchseg_functions *from,
                                   uint32_t index);

/* Addresses without a symbol would make every stack distinct, so all those of a binary are one
 * function, "[NAME]". The binary may be BENCHSEG_NO_SYMBOL. */
#define BENCHSEG_UNKNOWN_FRAME "[unknown]"
uint32_t benchseg_functions_unnamed(benchseg_functions *functions, benchseg_symbol binary);

/* Imports a function under another name, which is a symbol of `functions`. */
uint32_t benchseg_functions_import_as(benchseg_functions *functions, const benchseg_functions *from,
                                      uint32_t index, benchseg_symbol name);

/* Each gives BENCHSEG_NONE if there is no such function. */
uint32_t benchseg_functions_find(const benchseg_functions *functions, benchseg_function function);
uint32_t benchseg_functions_find_like(const benchseg_functions *functions,
                                      const benchseg_functions *from, uint32_t index);

static inline const benchseg_name *benchseg_function_name(const benchseg_functions *functions,
                                                          size_t index)
{
    return &functions->symbols.names[functions->items[index].name];
}

/* "" for BENCHSEG_NO_SYMBOL. */
static inline const char *benchseg_symbol_text(const benchseg_functions *functions,
                                               benchseg_symbol symbol)
{
    return symbol == BENCHSEG_NO_SYMBOL ? "" : functions->symbols.names[symbol].bytes;
}

#endif
