#include "cli/views/explorer/lines_data.h"

#include "cli/views/explorer/columns.h"
#include "cli/views/profile/listings.h"

enum {
    COSTLIEST_FUNCTIONS = 20
};

static void write_costs(benchseg_text *data, const int64_t *costs, size_t count)
{
    benchseg_data_json(data, NULL, "[");
    for (size_t i = 0; i < count; i++) {
        benchseg_data_figure(data, NULL, costs[i]);
    }
    benchseg_data_close(data, "]");
}

/* Each row is [number, text], and then has its self and total costs if there are any. It returns
 * how many there are. */
static size_t write_listing(benchseg_text *data, const benchseg_function_lines *lines,
                            benchseg_listing file, size_t metrics)
{
    benchseg_listed_lines rows = benchseg_list_lines(lines, file);

    benchseg_data_json(data, NULL, "{");
    benchseg_data_name(data, "name", lines->function.name);
    benchseg_data_name(data, "origin", file.path);
    benchseg_data_flag(data, "hasText", file.lines.count > 0);
    benchseg_data_json(data, "rows", "[");
    BENCHSEG_EACH (const benchseg_listed_line, row, rows) {
        benchseg_data_json(data, NULL, "[");
        benchseg_data_figure(data, NULL, row->number);
        benchseg_data_name(data, NULL, benchseg_text_of_line(file, row->number, true));
        if (row->cost) {
            write_costs(data, row->cost->self, metrics);
            write_costs(data, row->cost->inclusive, metrics);
        }
        benchseg_data_close(data, "]");
    }
    benchseg_data_close(data, "]}");
    benchseg_free(rows.items);
    return rows.count;
}

void benchseg_write_lines(benchseg_text *data, const benchseg_loaded_profile *loaded,
                          benchseg_listings *files, size_t room)
{
    benchseg_lines_by_function all =
        benchseg_sort_lines_by_function(benchseg_line_costs_of(loaded));
    size_t rows = 0;
    size_t written = 0;

    benchseg_data_json(data, "lines", "{");
    benchseg_data_json(data, "listings", "[");
    for (int is_rest = 0; is_rest < 2; is_rest++) {
        for (size_t i = 0; i < all.count && rows < room; i++) {
            benchseg_place function = all.items[i].function;
            bool comes_first =
                i < COSTLIEST_FUNCTIONS || benchseg_is_own(loaded->sources, function);

            if (comes_first != is_rest) {
                rows += write_listing(data, &all.items[i],
                                      benchseg_listing_of(files, loaded, function.file),
                                      loaded->flat.metrics->count);
                written++;
            }
        }
    }
    benchseg_data_close(data, "]");
    benchseg_data_flag(data, "isAbridged", written < all.count);
    benchseg_data_close(data, "}");
}
