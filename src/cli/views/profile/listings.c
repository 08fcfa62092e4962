#include "cli/views/profile/listings.h"

#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"

enum {
    CONTEXT_LINES = 4,    /* around those that have a cost */
    BYTES_IN_A_LIST = 90, /* of a line's text */
    BYTES_IN_A_LISTING = 400,
};

static int by_line(const void *left, const void *right)
{
    uint32_t one = ((const benchseg_line_cost *)left)->place.line;
    uint32_t other = ((const benchseg_line_cost *)right)->place.line;

    return (one > other) - (one < other);
}

benchseg_lines_by_function benchseg_sort_lines_by_function(benchseg_line_costs costs)
{
    benchseg_lines_by_function all = {0};
    benchseg_symbols keys = {0};

    BENCHSEG_EACH (const benchseg_line_cost, cost, costs) {
        benchseg_place function = {cost->function.name, cost->place.file, cost->function.line};
        char *key = benchseg_string("%s\n%s", function.name, function.file);
        benchseg_symbol place = benchseg_symbols_intern(&keys, key, strlen(key));

        benchseg_free(key);
        benchseg_need_memory(place != BENCHSEG_NO_SYMBOL);
        if (place >= all.count) {
            BENCHSEG_APPEND(all, (benchseg_function_lines){.function = function});
        }
        BENCHSEG_APPEND(all.items[place].costs, *cost);
    }
    benchseg_symbols_destroy(&keys);
    BENCHSEG_EACH (benchseg_function_lines, lines, all) {
        qsort(lines->costs.items, lines->costs.count, sizeof *lines->costs.items, by_line);
    }
    return all;
}

benchseg_listed_lines benchseg_list_lines(const benchseg_function_lines *lines,
                                          benchseg_listing file)
{
    benchseg_listed_lines rows = {0};
    uint32_t next = lines->function.line ? lines->function.line : UINT32_MAX;

    BENCHSEG_EACH (const benchseg_line_cost, cost, lines->costs) {
        uint32_t line = cost->place.line;

        for (uint32_t shown = 0; next < line && next <= file.lines.count; next++) {
            if (shown++ == CONTEXT_LINES && line - next > CONTEXT_LINES + 1) {
                BENCHSEG_APPEND(rows, (benchseg_listed_line){0});
                next = line - CONTEXT_LINES;
            }
            BENCHSEG_APPEND(rows, (benchseg_listed_line){next, NULL});
        }
        BENCHSEG_APPEND(rows, (benchseg_listed_line){line, cost});
        next = line ? line + 1 : next;
    }
    if (next <= file.lines.count) {
        BENCHSEG_APPEND(rows, (benchseg_listed_line){next, NULL});
    }
    return rows;
}

const char *benchseg_text_of_line(benchseg_listing file, uint32_t number, bool is_indented)
{
    const char *text =
        number >= 1 && number <= file.lines.count ? file.lines.items[number - 1] : "";
    size_t room = is_indented ? BYTES_IN_A_LISTING : BYTES_IN_A_LIST;
    benchseg_text cut = {0};

    text = benchseg_replace(is_indented ? text : text + strspn(text, " \t"), "\t", "    ");
    benchseg_text_abridge(&cut, text, strlen(text), room - room / 4, room / 4);
    return benchseg_keep_text(&cut);
}

void benchseg_warn_of_newer_source(benchseg_document *document, benchseg_listings files)
{
    BENCHSEG_EACH (const benchseg_listing, file, files) {
        if (file->is_newer) {
            benchseg_add_text(document, BENCHSEG_WARNING,
                              "Warning: %s is newer than the profile, so the text that is shown "
                              "may not be that of the lines that ran.",
                              file->path);
            return;
        }
    }
}
