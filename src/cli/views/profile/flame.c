#include "cli/views/profile/flame.h"

#include <inttypes.h>

#include "cli/support/fail.h"
#include "core/profile/reshape.h"
#include "format/text/cost_table.h"

/* The script finds a column by its place. The first two describe the functions of a tree too. */
static const benchseg_column profile_columns[] = {
    {"name", .shows = BENCHSEG_NAME_COLUMN},       {"origin", .shows = BENCHSEG_ORIGIN_COLUMN},
    {"calls", .shows = BENCHSEG_CALLS_COLUMN},     {"self", .shows = BENCHSEG_SELF_COLUMN},
    {"total", .shows = BENCHSEG_INCLUSIVE_COLUMN},
};

static const benchseg_column change_columns[] = {
    {"name", .shows = BENCHSEG_NAME_COLUMN},
    {"origin", .shows = BENCHSEG_ORIGIN_COLUMN},
    {"self A", .shows = BENCHSEG_SELF_BEFORE_COLUMN},
    {"self B", .shows = BENCHSEG_SELF_COLUMN},
    {"change", .shows = BENCHSEG_SELF_CHANGE_COLUMN},
    {"total change", .shows = BENCHSEG_INCLUSIVE_CHANGE_COLUMN},
    {"calls A", .shows = BENCHSEG_CALLS_BEFORE_COLUMN},
    {"calls B", .shows = BENCHSEG_CALLS_COLUMN},
};

static void add_table(benchseg_text *data, const char *key, benchseg_cost_table *table)
{
    benchseg_text_format(data, "\"%s\":", key);
    benchseg_grid_write_json(&table->grid, data);
    benchseg_grid_destroy(&table->grid);
}

/* Each node is its parent, its function and `width` self costs, all in one flat list. */
static void add_tree(benchseg_text *data, const benchseg_profile *profile, size_t width)
{
    benchseg_cost_table names = {.columns = profile_columns, .column_count = 2};

    if (!profile) {
        benchseg_text_add(data, ",\"tree\":null");
        return;
    }
    benchseg_table_start(&names);
    for (uint32_t i = 0; i < profile->functions.count; i++) {
        benchseg_table_row row = benchseg_table_row_of(&profile->functions, i);
        benchseg_table_add(&names, &row);
    }
    benchseg_text_add(data, ",\"tree\":{");
    add_table(data, "functions", &names);
    benchseg_text_add(data, ",\"nodes\":[");
    for (size_t i = 0; i < profile->count; i++) {
        benchseg_text_format(data, "%s%" PRId64 ",%" PRIu32, i ? "," : "",
                             i ? (int64_t)profile->nodes[i].parent : -1,
                             profile->nodes[i].function);
        for (size_t column = 0; column < width; column++) {
            benchseg_text_format(data, ",%" PRId64, benchseg_costs_row(&profile->self, i)[column]);
        }
    }
    benchseg_text_add(data, "]}");
}

void benchseg_show_flame(benchseg_page *page, const benchseg_loaded_profile *loaded)
{
    benchseg_cost_table table = {BENCHSEG_COLUMNS(profile_columns),
                                 .notation = BENCHSEG_EXACT_NOTATION,
                                 .self_only = !loaded->has_inclusive};
    bool is_inverted = loaded->options.bottom_up;
    benchseg_profile inverted = {0};
    benchseg_text data = {0};

    benchseg_need_memory(!is_inverted || benchseg_profile_invert(&inverted, &loaded->profile));
    benchseg_table_start(&table);
    benchseg_table_add_functions(&table, &loaded->flat, true);
    benchseg_text_format(&data, "\"total\":%" PRId64 ",", loaded->flat.totals[0]);
    add_table(&data, "rows", &table);
    add_tree(&data,
             !benchseg_has_stacks(loaded) ? NULL
             : is_inverted                ? &inverted
                                          : &loaded->profile,
             1);
    benchseg_profile_destroy(&inverted);
    benchseg_page_chart(page, "profile",
                        benchseg_metric_unit(benchseg_loaded_profile_metric(loaded)), &data);
}

void benchseg_show_flame_of_change(benchseg_page *page,
                                   const benchseg_profile_difference *difference)
{
    benchseg_cost_table table = {BENCHSEG_COLUMNS(change_columns),
                                 .notation = BENCHSEG_EXACT_NOTATION, .scale = difference->scale,
                                 .shows_noise = true};
    benchseg_text data = {0};

    benchseg_table_start(&table);
    benchseg_table_add_changes(&table, difference->changes, difference->count);
    add_table(&data, "rows", &table);
    add_tree(&data, difference->stacks, 2);
    benchseg_page_chart(page, "difference", benchseg_metric_unit(difference->metric), &data);
}
