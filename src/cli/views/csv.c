#include "cli/views/csv.h"

#include <string.h>

#include "core/util/absent.h"
#include "format/escape.h"

static void end_cell(benchseg_text *out, bool is_last)
{
    benchseg_text_add(out, is_last ? "\n" : ",");
}

void benchseg_csv_text(benchseg_text *out, const char *text, bool is_last)
{
    benchseg_escape_csv(out, text, strlen(text));
    end_cell(out, is_last);
}

void benchseg_csv_heading(benchseg_text *out, benchseg_list columns)
{
    for (size_t i = 0; i < columns.count; i++) {
        benchseg_csv_text(out, columns.items[i], i + 1 == columns.count);
    }
}

void benchseg_csv_cell(benchseg_text *out, const json_t *value, bool is_last)
{
    if (json_is_string(value)) {
        benchseg_escape_csv(out, json_string_value(value), json_string_length(value));
    } else if (json_is_number(value)) {
        benchseg_text_format(out, "%.16g", json_number_value(value));
    }
    end_cell(out, is_last);
}

void benchseg_csv_integer(benchseg_text *out, int64_t value, bool is_last)
{
    if (value != BENCHSEG_ABSENT) {
        benchseg_text_integer(out, value);
    }
    end_cell(out, is_last);
}

void benchseg_csv_function(benchseg_text *out, const benchseg_functions *functions, size_t index)
{
    const benchseg_name *name = benchseg_function_name(functions, index);

    benchseg_escape_csv(out, name->bytes, name->length);
    end_cell(out, false);
    benchseg_csv_text(out, benchseg_symbol_text(functions, functions->items[index].file), false);
    benchseg_csv_text(out, benchseg_symbol_text(functions, functions->items[index].binary), false);
}
