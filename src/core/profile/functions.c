#include "core/profile/functions.h"

#include <stdlib.h>

#include "core/util/array.h"
#include "core/util/text.h"

void benchseg_functions_destroy(benchseg_functions *functions)
{
    benchseg_symbols_destroy(&functions->symbols);
    benchseg_pair_map_destroy(&functions->places);
    benchseg_pair_map_destroy(&functions->namesakes);
    free(functions->items);
    free(functions->first_by_name);
    *functions = (benchseg_functions){0};
}

static bool make_room(benchseg_functions *functions)
{
    benchseg_function *items = benchseg_array_reserve(functions->items, &functions->capacity,
                                                      functions->count + 1, sizeof *items);
    if (!items) {
        return false;
    }
    functions->items = items;

    uint32_t *first = benchseg_array_reserve(functions->first_by_name, &functions->named_capacity,
                                             functions->symbols.count, sizeof *first);
    if (!first) {
        return false;
    }
    functions->first_by_name = first;
    while (functions->named_count < functions->symbols.count) {
        first[functions->named_count++] = BENCHSEG_NONE;
    }
    return true;
}

static bool is_in_same_place(benchseg_function one, benchseg_function other)
{
    return one.file == other.file && one.binary == other.binary;
}

static uint32_t intern_namesake(benchseg_functions *functions, benchseg_function function)
{
    uint32_t place = benchseg_pair_map_intern(&functions->places, function.file, function.binary,
                                              (uint32_t)functions->places.count);
    if (place == BENCHSEG_NONE) {
        return BENCHSEG_NONE;
    }
    return benchseg_pair_map_intern(&functions->namesakes, function.name, place,
                                    (uint32_t)functions->count);
}

uint32_t benchseg_functions_intern(benchseg_functions *functions, benchseg_function function)
{
    if (function.name == BENCHSEG_NO_SYMBOL || !make_room(functions)) {
        return BENCHSEG_NONE;
    }
    uint32_t index = functions->first_by_name[function.name];
    if (index == BENCHSEG_NONE) {
        index = functions->first_by_name[function.name] = (uint32_t)functions->count;
    } else if (!is_in_same_place(functions->items[index], function)) {
        index = intern_namesake(functions, function);
    }
    if (index == functions->count) {
        functions->items[functions->count++] = function;
    }
    return index;
}

uint32_t benchseg_functions_find(const benchseg_functions *functions, benchseg_function function)
{
    uint32_t first = function.name < functions->named_count
                         ? functions->first_by_name[function.name]
                         : BENCHSEG_NONE;

    if (first == BENCHSEG_NONE || is_in_same_place(functions->items[first], function)) {
        return first;
    }
    uint32_t place = benchseg_pair_map_find(&functions->places, function.file, function.binary);
    return benchseg_pair_map_find(&functions->namesakes, function.name, place);
}

static benchseg_symbol find_symbol(const benchseg_functions *functions,
                                   const benchseg_functions *from, benchseg_symbol symbol)
{
    const benchseg_name *name = symbol == BENCHSEG_NO_SYMBOL ? NULL : &from->symbols.names[symbol];
    return name ? benchseg_symbols_find(&functions->symbols, name->bytes, name->length) : symbol;
}

uint32_t benchseg_functions_find_like(const benchseg_functions *functions,
                                      const benchseg_functions *from, uint32_t index)
{
    benchseg_function function = from->items[index];

    return benchseg_functions_find(
        functions, (benchseg_function){find_symbol(functions, from, function.name),
                                       find_symbol(functions, from, function.file),
                                       find_symbol(functions, from, function.binary), 0});
}

uint32_t benchseg_functions_named(benchseg_functions *functions, const char *name, size_t length)
{
    benchseg_symbol symbol = benchseg_symbols_intern(&functions->symbols, name, length);
    return benchseg_functions_intern(
        functions, (benchseg_function){symbol, BENCHSEG_NO_SYMBOL, BENCHSEG_NO_SYMBOL, 0});
}

uint32_t benchseg_functions_unnamed(benchseg_functions *functions, benchseg_symbol binary)
{
    const char *path = *benchseg_symbol_text(functions, binary)
                           ? benchseg_symbol_text(functions, binary)
                           : BENCHSEG_UNKNOWN_FRAME;
    const char *slash = strrchr(path, '/');
    benchseg_text name = {0};

    benchseg_text_format(&name, *path == '[' ? "%s" : "[%s]", slash ? slash + 1 : path);
    benchseg_symbol symbol =
        name.out_of_memory ? BENCHSEG_NO_SYMBOL
                           : benchseg_symbols_intern(&functions->symbols, name.bytes, name.length);

    benchseg_text_destroy(&name);
    return benchseg_functions_intern(functions,
                                     (benchseg_function){symbol, BENCHSEG_NO_SYMBOL, binary, 0});
}

static benchseg_symbol import_symbol(benchseg_functions *functions, const benchseg_functions *from,
                                     benchseg_symbol symbol)
{
    if (symbol == BENCHSEG_NO_SYMBOL) {
        return symbol;
    }
    const benchseg_name *name = &from->symbols.names[symbol];
    return benchseg_symbols_intern(&functions->symbols, name->bytes, name->length);
}

uint32_t benchseg_functions_import(benchseg_functions *functions, const benchseg_functions *from,
                                   uint32_t index)
{
    return benchseg_functions_import_as(functions, from, index,
                                        import_symbol(functions, from, from->items[index].name));
}

uint32_t benchseg_functions_import_as(benchseg_functions *functions, const benchseg_functions *from,
                                      uint32_t index, benchseg_symbol name)
{
    benchseg_function function = from->items[index];

    function.name = name;
    function.file = import_symbol(functions, from, function.file);
    function.binary = import_symbol(functions, from, function.binary);
    return benchseg_functions_intern(functions, function);
}
