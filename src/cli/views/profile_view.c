#include "cli/views/profile_view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "cli/model/metrics.h"
#include "cli/support/fail.h"
#include "cli/views/flame.h"
#include "cli/views/neighbor_view.h"
#include "core/profile/ranking.h"
#include "core/profile/reshape.h"
#include "format/callgrind.h"
#include "format/exports.h"
#include "format/profile_json.h"
#include "format/tree_text.h"

#define GZIP_WINDOW_BITS (16 + MAX_WBITS)

bool benchseg_sorts_by_self(const benchseg_loaded_profile *loaded)
{
    const benchseg_options *options = loaded->options;
    if (options->sort && loaded->has_inclusive) {
        return strcmp(options->sort, "self") == 0;
    }
    return loaded->is_graph || options->diff || benchseg_groups_by_place(options);
}

void benchseg_add_cost_cell(benchseg_grid *grid, double cost, const char *metric)
{
    bool is_time = benchseg_metric_unit(metric) == BENCHSEG_NANOSECONDS;
    benchseg_grid_number(grid, is_time ? cost / 1e3 : cost, is_time, "");
}

typedef struct {
    bool calls, extremes, inclusive, binary;
} table_columns;

static benchseg_grid start_table(const benchseg_loaded_profile *loaded, table_columns *has)
{
    const benchseg_flat *flat = &loaded->flat;

    *has = (table_columns){.inclusive = loaded->has_inclusive};
    for (size_t i = 0; i < flat->functions->count; i++) {
        has->calls |= flat->tallies[i].calls != BENCHSEG_ABSENT;
        has->extremes |= flat->tallies[i].max_ns != BENCHSEG_ABSENT;
        has->binary |= flat->functions->items[i].binary != BENCHSEG_NO_SYMBOL;
    }
    const char *heading = benchseg_string("Name%s%s\tSelf\t%%%s", has->calls ? "\tCalls" : "",
                                          has->extremes    ? "\tTotal\tMin\tEach\tMax\t%\tMem"
                                          : has->inclusive ? "\tTotal\t%"
                                                           : "",
                                          has->binary ? "\tBinary" : "");
    int numbers = has->calls + (has->extremes ? 6 : 2 * has->inclusive) + 2;
    benchseg_grid grid = {
        .alignment = benchseg_string("l%.*s%s", numbers, "rrrrrrrrr", has->binary ? "l" : "")};

    benchseg_grid_cells(&grid, heading);
    return grid;
}

static void add_row(benchseg_grid *grid, table_columns has, const benchseg_flat *flat,
                    uint32_t function)
{
    const char *metric = flat->metrics->names[0];
    benchseg_row row = benchseg_flat_row(flat, function);
    int64_t inclusive = *benchseg_costs_row(&flat->inclusive, function);
    int64_t self = *benchseg_costs_row(&flat->self, function);

    benchseg_grid_bytes(grid, row.name.bytes, row.name.length);
    if (has.calls) {
        benchseg_grid_number(grid, benchseg_real(row.calls), 0, "");
    }
    if (has.inclusive) {
        benchseg_add_cost_cell(grid, (double)inclusive, metric);
    }
    if (has.extremes) {
        benchseg_add_cost_cell(grid, benchseg_real(row.min_wall_ns), metric);
        benchseg_add_cost_cell(grid, row.calls > 0 ? (double)inclusive / (double)row.calls : NAN,
                               metric);
        benchseg_add_cost_cell(grid, benchseg_real(row.max_wall_ns), metric);
    }
    if (has.inclusive) {
        benchseg_grid_number(grid, benchseg_percent(inclusive, flat->totals[0]), 2, "");
    }
    if (has.extremes) {
        benchseg_grid_number(grid, benchseg_real(row.total.memory_bytes), 0, "");
    }
    benchseg_add_cost_cell(grid, (double)self, metric);
    benchseg_grid_number(grid, benchseg_percent(self, flat->totals[0]), 2, "");
    if (has.binary) {
        benchseg_grid_add(grid, benchseg_base_name(benchseg_symbol_text(
                                    flat->functions, flat->functions->items[function].binary)));
    }
}

static benchseg_rank *rank(const benchseg_loaded_profile *loaded)
{
    const benchseg_flat *flat = &loaded->flat;
    benchseg_rank *ranking =
        benchseg_rank_rows(benchseg_sorts_by_self(loaded) ? &flat->self : &flat->inclusive, 0);
    benchseg_need_memory(ranking);
    return ranking;
}

static void show_table(benchseg_page *page, const benchseg_loaded_profile *loaded)
{
    table_columns has;
    benchseg_grid grid = start_table(loaded, &has);
    benchseg_rank *ranking = rank(loaded);
    size_t rows = 0;

    for (size_t i = 0; i < loaded->flat.functions->count; i++) {
        if (loaded->flat.tallies[ranking[i].row].occurs && rows++ < page->row_limit) {
            add_row(&grid, has, &loaded->flat, ranking[i].row);
        }
    }
    benchseg_page_long_table(page, &grid, rows);
    free(ranking);
}

void benchseg_show_tree(benchseg_page *page, const benchseg_profile *profile,
                        const benchseg_options *options)
{
    double least = options->min_percent >= 0 ? options->min_percent : BENCHSEG_USUAL_MIN_PERCENT;
    benchseg_profile inverted = {0};
    benchseg_text figure = {0};

    if (options->bottom_up) {
        benchseg_need_memory(benchseg_profile_invert(&inverted, profile));
        benchseg_inverted_tree_text(&figure, &inverted, least);
    } else {
        benchseg_tree_text(&figure, profile, 0, least);
    }
    benchseg_page_figure(page, &figure);
    benchseg_profile_destroy(&inverted);
}

static void show_total(benchseg_page *page, const benchseg_loaded_profile *loaded)
{
    const char *metric = benchseg_loaded_profile_metric(loaded);
    benchseg_unit unit = benchseg_metric_unit(metric);
    int64_t total = loaded->flat.totals[0];
    const char *rounded = benchseg_quantity((double)total, unit);
    const char *exact = benchseg_string("%" PRId64 " %s", total, metric);

    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_page_line(page, BENCHSEG_STRONG, "%s: %s %s", loaded->title, rounded,
                           benchseg_metric_named(metric).title);
        benchseg_page_line(page, BENCHSEG_NORMAL, "Total: %s", exact);
        return;
    }
    benchseg_page_line(page, BENCHSEG_STRONG, "Total: %s%s", exact,
                       unit == BENCHSEG_COUNT ? "" : benchseg_string(" (%s)", rounded));
    benchseg_page_line(page, BENCHSEG_NORMAL, "%s%s%s", loaded->title,
                       unit == BENCHSEG_NANOSECONDS && !benchseg_wants_tree(loaded->options)
                           ? "; times in µs"
                           : "",
                       loaded->other_metrics.count
                           ? benchseg_string("; --event chooses %s",
                                             benchseg_list_join(loaded->other_metrics, ", "))
                           : "");
}

static void show(benchseg_page *page, const void *subject)
{
    const benchseg_loaded_profile *loaded = subject;
    const benchseg_options *options = loaded->options;

    if (benchseg_wants_tree(options)) {
        benchseg_loaded_profile_need_stacks(loaded, "a tree");
    }
    show_total(page, loaded);
    if (options->function) {
        benchseg_show_neighbors(page, loaded);
    } else if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_show_flame(page, loaded);
    } else if (benchseg_wants_tree(options)) {
        benchseg_show_tree(page, &loaded->profile, options);
    } else {
        show_table(page, loaded);
    }
}

/* One row for each function. */
static void tabulate(benchseg_text *out, const void *subject)
{
    const benchseg_loaded_profile *loaded = subject;
    const benchseg_flat *flat = &loaded->flat;
    benchseg_rank *ranking = rank(loaded);
    benchseg_list columns = {0};

    BENCHSEG_LIST_ADD(&columns, "name", "file", "binary", "calls");
    for (size_t metric = 0; metric < flat->metrics->count; metric++) {
        const char *name = flat->metrics->names[metric];
        BENCHSEG_LIST_ADD(&columns, benchseg_string("self_%s", name),
                          benchseg_string("inclusive_%s", name));
    }
    benchseg_csv_heading(out, columns);
    for (const benchseg_rank *item = ranking; item < ranking + flat->functions->count; item++) {
        if (!flat->tallies[item->row].occurs) {
            continue;
        }
        benchseg_csv_function(out, flat->functions, item->row);
        benchseg_csv_integer(out, flat->tallies[item->row].calls, false);
        for (size_t metric = 0; metric < flat->metrics->count; metric++) {
            int64_t inclusive = benchseg_costs_row(&flat->inclusive, item->row)[metric];
            benchseg_csv_integer(out, benchseg_costs_row(&flat->self, item->row)[metric], false);
            benchseg_csv_integer(out, loaded->has_inclusive ? inclusive : BENCHSEG_ABSENT,
                                 metric + 1 == flat->metrics->count);
        }
    }
    free(ranking);
}

/* pprof's files are compressed by custom, and some of their readers insist on it. */
static void compress_text(benchseg_text *text)
{
    z_stream stream = {.next_in = (Bytef *)text->bytes, .avail_in = (uInt)text->length};
    benchseg_text packed = {0};
    char block[1 << 14];
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS,
                              MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);

    while (status == Z_OK) {
        stream.next_out = (Bytef *)block;
        stream.avail_out = sizeof block;
        status = deflate(&stream, Z_FINISH);
        benchseg_text_append(&packed, block, sizeof block - stream.avail_out);
    }
    benchseg_need_memory(status == Z_STREAM_END && !text->out_of_memory &&
                         text->length <= UINT32_MAX);
    deflateEnd(&stream);
    benchseg_text_destroy(text);
    *text = packed;
}

/* The readers of the other formats would take a stack that is upside down for calls. */
static bool is_only_drawn(const char *format)
{
    return strcmp(format, "folded") == 0 || strcmp(format, "speedscope") == 0;
}

static void export(benchseg_text *out, const void *subject, const char *format)
{
    const benchseg_loaded_profile *loaded = subject;
    const benchseg_profile *profile = &loaded->profile;
    benchseg_profile reshaped = {0};

    if (loaded->graph.metrics.count > 0 && strcmp(format, "callgrind") == 0) {
        benchseg_callgrind_write(out, &loaded->graph);
        return;
    }
    if (loaded->is_graph) {
        benchseg_notice(
            "Callgrind records no stacks, so this %s has each function's self cost alone", format);
    } else if (loaded->options->bottom_up && is_only_drawn(format)) {
        benchseg_need_memory(benchseg_profile_invert(&reshaped, profile));
        profile = &reshaped;
    }
    if (strcmp(format, "json") == 0) {
        const char *label =
            loaded->label && *loaded->label && !loaded->is_by_label ? loaded->label : NULL;
        benchseg_profile_json(
            out, profile,
            (benchseg_profile_origin){label, label ? strlen(label) : 0, loaded->terms});
        return;
    }
    const char *root =
        benchseg_function_name(&profile->functions, profile->nodes[0].function)->bytes;
    if (strcmp(format, "xhprof") == 0 && strcmp(root, BENCHSEG_ROOT_NAME) != 0) {
        benchseg_need_memory(benchseg_profile_add(&reshaped, profile) &&
                             benchseg_profile_add_top(&reshaped, BENCHSEG_ROOT_NAME));
        profile = &reshaped; /* its viewer starts from that name */
    }
    benchseg_export_named(format)->write(out, profile);
    if (strcmp(format, "pprof") == 0) {
        compress_text(out);
    }
    benchseg_profile_destroy(&reshaped);
}

const benchseg_view benchseg_profile_view = {show, tabulate, export};
