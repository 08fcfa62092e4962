#include "cli/storage/function_rows.h"

#include <string.h>

#include "cli/support/fail.h"

#define MAX_TALLY ((int64_t)1 << 36)

static void map_symbol(benchseg_mapping *row, const char *key, benchseg_functions *functions,
                       benchseg_symbol *symbol)
{
    const char *text =
        *symbol == BENCHSEG_NO_SYMBOL ? NULL : benchseg_symbol_text(functions, *symbol);

    BENCHSEG_MAP_OPTIONAL(row, key, &text);
    if (benchseg_is_reading(row) && text) {
        *symbol = benchseg_symbols_intern(&functions->symbols, text, strlen(text));
        benchseg_need_memory(*symbol != BENCHSEG_NO_SYMBOL);
    }
}

uint32_t benchseg_map_function(benchseg_mapping *row, benchseg_functions *functions, uint32_t index)
{
    benchseg_function function = {BENCHSEG_NO_SYMBOL, BENCHSEG_NO_SYMBOL, BENCHSEG_NO_SYMBOL, 0};

    function = benchseg_is_reading(row) ? function : functions->items[index];
    size_t line = function.line;

    benchseg_map_require(row, "name");
    map_symbol(row, "name", functions, &function.name);
    map_symbol(row, "file", functions, &function.file);
    BENCHSEG_MAP_OPTIONAL(row, "line", &line);
    map_symbol(row, "binary", functions, &function.binary);
    if (benchseg_is_reading(row)) {
        function.line = (uint32_t)line;
        index = benchseg_functions_intern(functions, function);
        benchseg_need_memory(index != BENCHSEG_NONE);
    }
    return index;
}

void benchseg_map_tally(benchseg_mapping *row, const char *key, int64_t *tally)
{
    benchseg_map_require(row, key);
    BENCHSEG_MAP(row, key, tally);
    if (benchseg_is_reading(row) && (*tally < 0 || *tally > MAX_TALLY)) {
        benchseg_map_fail(row, key, "is negative, or too large to add up");
    }
}
