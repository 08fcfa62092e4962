#include "cli/views/explorer/columns.h"

#include "core/util/absent.h"
#include "format/text/escape.h"

enum {
    MAX_NAME_BYTES = 8000
};

void benchseg_data_json(benchseg_text *data, const char *key, const char *json)
{
    if (data->length > 0 && !strchr("[{", data->bytes[data->length - 1])) {
        benchseg_text_add(data, ",");
    }
    if (key) {
        benchseg_text_format(data, "\"%s\":", key);
    }
    benchseg_text_add(data, json);
}

void benchseg_data_close(benchseg_text *data, const char *bracket)
{
    benchseg_text_add(data, bracket);
}

void benchseg_data_figure(benchseg_text *data, const char *key, int64_t figure)
{
    benchseg_data_json(data, key, figure == BENCHSEG_ABSENT ? "null" : "");
    if (figure != BENCHSEG_ABSENT) {
        benchseg_text_integer(data, figure);
    }
}

void benchseg_data_flag(benchseg_text *data, const char *key, bool flag)
{
    benchseg_data_json(data, key, flag ? "true" : "false");
}

void benchseg_data_name(benchseg_text *data, const char *key, const char *name)
{
    benchseg_text abridged = {0};
    benchseg_text line = {0};

    benchseg_text_abridge(&abridged, name, strlen(name), MAX_NAME_BYTES / 2, MAX_NAME_BYTES / 2);
    benchseg_escape_line(&line, benchseg_text_string(&abridged), abridged.length);
    benchseg_data_json(data, key, "");
    benchseg_escape_json(data, benchseg_text_string(&line), line.length);
    data->out_of_memory |= abridged.out_of_memory || line.out_of_memory;
    benchseg_text_destroy(&abridged);
    benchseg_text_destroy(&line);
}

void benchseg_data_costs(benchseg_text *data, const char *key, const benchseg_costs *costs)
{
    benchseg_data_json(data, key, "[");
    for (size_t metric = 0; metric < costs->width; metric++) {
        benchseg_data_json(data, NULL, "[");
        for (size_t row = 0; row < costs->rows; row++) {
            benchseg_data_figure(data, NULL, benchseg_costs_row(costs, row)[metric]);
        }
        benchseg_data_close(data, "]");
    }
    benchseg_data_close(data, "]");
}
