#include "cli/views/flame.h"

#include <string.h>

#include "cli/support/fail.h"
#include "core/profile/reshape.h"
#include "format/escape.h"

static json_t *shown(const char *bytes, size_t length)
{
    benchseg_text line = {0};
    benchseg_escape_line(&line, bytes, length);
    json_t *string = json_string(benchseg_text_string(&line));
    benchseg_text_destroy(&line);
    return string;
}

/* [name, place], to which a row adds its figures. */
static json_t *describe(const benchseg_functions *functions, size_t index)
{
    const benchseg_function *function = &functions->items[index];
    const benchseg_name *name = benchseg_function_name(functions, index);
    const char *place = benchseg_symbol_text(
        functions, function->file == BENCHSEG_NO_SYMBOL ? function->binary : function->file);

    return json_pack("[oo]", shown(name->bytes, name->length), shown(place, strlen(place)));
}

static void add_row(json_t *rows, json_t *row, const int64_t *figures, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        benchseg_json_append(row, benchseg_json_integer(figures[i]));
    }
    benchseg_json_append(rows, row);
}

/* Each node is its parent, its function and `width` self costs, all in one flat list. */
static json_t *tree_of(const benchseg_profile *profile, size_t width)
{
    json_t *functions = json_array();
    json_t *nodes = json_array();

    for (size_t i = 0; i < profile->functions.count; i++) {
        benchseg_json_append(functions, describe(&profile->functions, i));
    }
    for (size_t i = 0; i < profile->count; i++) {
        benchseg_json_append(nodes, json_integer(i ? (json_int_t)profile->nodes[i].parent : -1));
        benchseg_json_append(nodes, json_integer(profile->nodes[i].function));
        for (size_t column = 0; column < width; column++) {
            benchseg_json_append(nodes,
                                 json_integer(benchseg_costs_row(&profile->self, i)[column]));
        }
    }
    return json_pack("{so so}", "functions", functions, "nodes", nodes);
}

void benchseg_show_flame(benchseg_page *page, const benchseg_loaded_profile *loaded)
{
    const benchseg_flat *flat = &loaded->flat;
    bool is_inverted = loaded->options->bottom_up;
    benchseg_profile inverted = {0};
    json_t *rows = json_array();

    for (size_t i = 0; i < flat->functions->count; i++) {
        int64_t figures[] = {flat->tallies[i].calls, *benchseg_costs_row(&flat->self, i),
                             loaded->has_inclusive ? *benchseg_costs_row(&flat->inclusive, i)
                                                   : BENCHSEG_ABSENT};
        if (flat->tallies[i].occurs) {
            add_row(rows, describe(flat->functions, i), figures, 3);
        }
    }
    benchseg_need_memory(!is_inverted || benchseg_profile_invert(&inverted, &loaded->profile));
    json_t *tree =
        loaded->is_graph ? json_null() : tree_of(is_inverted ? &inverted : &loaded->profile, 1);
    benchseg_page_chart(
        page, "profile", benchseg_metric_unit(benchseg_loaded_profile_metric(loaded)),
        json_pack("{sI so so}", "total", (json_int_t)flat->totals[0], "rows", rows, "tree", tree));
    benchseg_profile_destroy(&inverted);
}

void benchseg_show_flame_of_change(benchseg_page *page, const benchseg_profile *difference,
                                   const benchseg_function_change *changes, size_t count,
                                   const char *metric)
{
    json_t *rows = json_array();

    for (const benchseg_function_change *item = changes; item < changes + count; item++) {
        int64_t figures[] = {item->self[0], item->self[1], item->self[1] - item->self[0],
                             item->inclusive[1] - item->inclusive[0]};
        add_row(rows, describe(item->functions, item->function), figures, 4);
    }
    benchseg_page_chart(page, "difference", benchseg_metric_unit(metric),
                        json_pack("{so so}", "rows", rows, "tree",
                                  difference ? tree_of(difference, 2) : json_null()));
}
