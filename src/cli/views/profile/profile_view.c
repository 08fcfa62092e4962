#include "cli/views/profile/profile_view.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <zlib.h>

#include "cli/model/metrics.h"
#include "cli/profiles/shown_timeline.h"
#include "cli/storage/profile/profile_file.h"
#include "cli/storage/profile/trace_event_file.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/views/explorer/explorer.h"
#include "cli/views/findings_view.h"
#include "cli/views/profile/lines_view.h"
#include "cli/views/profile/memory_view.h"
#include "cli/views/profile/neighbor_view.h"
#include "cli/views/profile/notes_view.h"
#include "core/profile/reshape.h"
#include "format/callgrind.h"
#include "format/exports.h"
#include "format/text/cost_table.h"
#include "format/text/tree_text.h"
#include "format/xhprof.h"

#define GZIP_WINDOW_BITS (16 + MAX_WBITS)

static void show_table(benchseg_document *document, const benchseg_loaded_profile *loaded)
{
    const benchseg_flat *flat = &loaded->flat;
    bool has_calls = false;
    bool has_extremes = false;
    bool has_binary = false;
    bool has_shares = !benchseg_is_memory_difference(benchseg_loaded_profile_metric(loaded));

    for (size_t i = 0; i < flat->functions->count; i++) {
        has_calls |= flat->tallies[i].calls != BENCHSEG_ABSENT;
        has_extremes |= flat->tallies[i].max_ns != BENCHSEG_ABSENT;
        has_binary |= flat->functions->items[i].binary != BENCHSEG_NO_SYMBOL;
    }
    const benchseg_column columns[] = {
        {"Name", .shows = BENCHSEG_NAME_COLUMN},
        {"Calls", .shows = BENCHSEG_CALLS_COLUMN, .is_hidden = !has_calls},
        {"Total", .shows = BENCHSEG_INCLUSIVE_COLUMN, .is_hidden = !loaded->has_inclusive},
        {"Min", .shows = BENCHSEG_MIN_COLUMN, .is_hidden = !has_extremes},
        {"Each", .shows = BENCHSEG_EACH_COLUMN, .is_hidden = !has_extremes},
        {"Max", .shows = BENCHSEG_MAX_COLUMN, .is_hidden = !has_extremes},
        {"%", .shows = BENCHSEG_INCLUSIVE_SHARE_COLUMN,
         .is_hidden = !loaded->has_inclusive || !has_shares},
        {"Mem", .shows = BENCHSEG_MEMORY_COLUMN, .is_hidden = !has_extremes},
        {"Self", .shows = BENCHSEG_SELF_COLUMN},
        {"%", .shows = BENCHSEG_SELF_SHARE_COLUMN, .is_hidden = !has_shares},
        {"Binary", .shows = BENCHSEG_BINARY_NAME_COLUMN, .is_hidden = !has_binary},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_XHPROF_NOTATION,
                                 .unit =
                                     benchseg_metric_unit(benchseg_loaded_profile_metric(loaded)),
                                 .whole = (double)flat->totals[0], .limit = document->row_limit};

    benchseg_table_start(&table);
    benchseg_table_add_functions(&table, flat, benchseg_sorts_by_self(loaded, false));
    benchseg_add_table(document, &table.grid, table.past_limit);
}

void benchseg_show_tree(benchseg_document *document, const benchseg_profile *profile,
                        benchseg_profile_options options)
{
    double least = isnan(options.min_percent) ? BENCHSEG_USUAL_MIN_PERCENT : options.min_percent;
    benchseg_profile inverted = {0};
    benchseg_text figure = {0};

    if (options.bottom_up) {
        benchseg_need_memory(benchseg_profile_invert(&inverted, profile));
        benchseg_inverted_tree_text(&figure, &inverted, least);
    } else {
        benchseg_tree_text(&figure, profile, 0, least);
    }
    benchseg_add_code(document, figure);
    benchseg_profile_destroy(&inverted);
}

/* "--by symbol" asks for the functions of a profile that has lines. */
static bool shows_lines(const benchseg_loaded_profile *loaded)
{
    return loaded->has_lines && !loaded->options.regrouping.by;
}

static bool has_heap_table(const benchseg_loaded_profile *loaded)
{
    return loaded->flat.metrics->count > 1 &&
           benchseg_heap_heading(benchseg_loaded_profile_metric(loaded)) &&
           benchseg_metric_find(loaded->flat.metrics, BENCHSEG_RETAINED_BYTES) >= 0;
}

static void show_legend(benchseg_document *document, const void *model)
{
    const benchseg_loaded_profile *loaded = model;
    benchseg_unit unit = benchseg_metric_unit(benchseg_loaded_profile_metric(loaded));

    benchseg_add_text(document, BENCHSEG_NORMAL, "%s", loaded->title);
    if (unit == BENCHSEG_NANOSECONDS && !loaded->options.is_tree && !shows_lines(loaded)) {
        benchseg_extend_text(document, "; times in µs");
    }
    if (loaded->other_metrics.count > 0) {
        benchseg_extend_text(document, "; --event can show %s instead",
                             benchseg_list_join(loaded->other_metrics, ", "));
    }
}

static bool shows_holders(benchseg_profile_options options)
{
    return !options.function && !options.is_tree && !benchseg_groups(&options.regrouping);
}

static void announce_findings(benchseg_document *document, benchseg_findings findings)
{
    benchseg_list titles = {0};

    BENCHSEG_EACH (const benchseg_finding, finding, findings) {
        const char *title = benchseg_rules[finding->rule].title;

        benchseg_list_add_once(&titles, benchseg_string("%c%s", tolower(*title), title + 1));
    }
    if (titles.count > 0) {
        benchseg_add_text(document, BENCHSEG_DOUBTFUL, "Findings at the end of this page: %s.",
                          benchseg_list_join(titles, "; "));
    }
}

/* A finding has the time of another request, which would not be that in the page's tables. */
static benchseg_findings without_times(benchseg_findings findings)
{
    benchseg_findings copies = {0};

    BENCHSEG_EACH (const benchseg_finding, finding, findings) {
        BENCHSEG_APPEND(copies, *finding);
        copies.items[copies.count - 1].wall_ns = BENCHSEG_ABSENT;
    }
    return copies;
}

/* Only a short answer to what was asked stands above the graph. */
static void explore_costs(benchseg_document *document, const void *model)
{
    const benchseg_loaded_profile *loaded = model;
    bool has_holders = shows_holders(loaded->options);
    bool asks_what_holds =
        strcmp(benchseg_loaded_profile_metric(loaded), BENCHSEG_RETAINED_BYTES) == 0;

    if (shows_lines(loaded)) {
        benchseg_name_costliest_line(document, loaded);
    }
    announce_findings(document, loaded->notes.findings);
    if (has_holders && asks_what_holds) {
        benchseg_show_holders(document, loaded);
    }
    benchseg_show_explorer(document, loaded,
                           loaded->options.function ? benchseg_chosen_functions(loaded)
                                                    : (benchseg_list){0});
    if (has_holders && !asks_what_holds) {
        benchseg_show_holders(document, loaded);
    }
    if (has_holders) {
        benchseg_show_holders_at_peak(document, loaded);
    }
    benchseg_show_findings(document, without_times(loaded->notes.findings), false);
}

static void list_costs(benchseg_document *document, const void *model)
{
    const benchseg_loaded_profile *loaded = model;

    if (shows_holders(loaded->options)) {
        benchseg_show_holders(document, loaded);
        benchseg_show_holders_at_peak(document, loaded);
    }
    if (loaded->options.function) {
        benchseg_show_neighbors(document, loaded);
        if (shows_lines(loaded)) {
            benchseg_show_listings(document, loaded);
        }
    } else if (loaded->options.is_tree) {
        benchseg_show_tree(document, &loaded->profile, loaded->options);
    } else if (shows_lines(loaded)) {
        benchseg_show_costliest_lines(document, loaded);
    } else {
        (has_heap_table(loaded) ? benchseg_show_heap_table : show_table)(document, loaded);
    }
    benchseg_show_findings(document, loaded->notes.findings, false);
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_loaded_profile *loaded = model;
    const char *metric = benchseg_loaded_profile_metric(loaded);
    benchseg_unit unit = benchseg_metric_unit(metric);
    const char *rounded = benchseg_quantity((double)loaded->flat.totals[0], unit);

    if (loaded->options.is_tree) {
        benchseg_loaded_profile_need_stacks(loaded, "a tree");
    }
    benchseg_add_text(document, BENCHSEG_TITLE, "%s: %s %s", loaded->title, rounded,
                      benchseg_title_in_profile(metric));
    benchseg_add_text(document, BENCHSEG_STRONG, "Total: %" PRId64 " %s%s", loaded->flat.totals[0],
                      metric, unit == BENCHSEG_COUNT ? "" : benchseg_string(" (%s)", rounded));
    benchseg_offer(document, NULL, show_legend, loaded);
    benchseg_show_notes(document, loaded);
    benchseg_offer(document, explore_costs, list_costs, loaded);
}

/* One row for each function, or each line. */
static benchseg_grid tabulate(const void *model)
{
    if (shows_lines(model)) {
        return benchseg_tabulate_lines(model);
    }
    const benchseg_loaded_profile *loaded =
        benchseg_loaded_profile_named(model, BENCHSEG_BOTH_NAMES);
    const benchseg_metric_set *metrics = loaded->flat.metrics;
    benchseg_column columns[4 + 2 * BENCHSEG_MAX_METRICS] = {
        {"name", .shows = BENCHSEG_NAME_COLUMN},
        {"file", .shows = BENCHSEG_FILE_COLUMN},
        {"binary", .shows = BENCHSEG_BINARY_COLUMN},
        {"calls", .shows = BENCHSEG_CALLS_COLUMN},
    };
    benchseg_cost_table table = {columns, 4, BENCHSEG_EXACT_NOTATION,
                                 .self_only = !loaded->has_inclusive};

    for (size_t i = 0; i < metrics->count; i++) {
        columns[table.column_count++] = (benchseg_column){
            benchseg_string("self_%s", metrics->names[i]), BENCHSEG_SELF_COLUMN, .metric = i};
        columns[table.column_count++] =
            (benchseg_column){benchseg_string("inclusive_%s", metrics->names[i]),
                              BENCHSEG_INCLUSIVE_COLUMN, .metric = i};
    }
    benchseg_table_start(&table);
    benchseg_table_add_functions(&table, &loaded->flat, benchseg_sorts_by_self(loaded, false));
    return table.grid;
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

static void export_timeline(benchseg_text *out, const benchseg_loaded_profile *loaded)
{
    if (!loaded->notes.timeline) {
        benchseg_fail("%s has no timeline for Perfetto; record one with \"benchseg profile "
                      "--timeline\", or with benchseg.profile_timeline=1",
                      loaded->title);
    }
    benchseg_trace_events_write(out, benchseg_shown_timeline(loaded), loaded->title);
}

static void export_costs(benchseg_text *out, const void *model, const char *format)
{
    bool is_json = strcmp(format, "json") == 0; /* which has the sources, and so all names */
    benchseg_naming naming = is_json ? BENCHSEG_TRUE_NAMES : BENCHSEG_BOTH_NAMES;
    const benchseg_loaded_profile *loaded = benchseg_loaded_profile_named(model, naming);
    const benchseg_profile *profile = &loaded->profile;
    benchseg_profile reshaped = {0};

    if (loaded->graph.metrics.count > 0 && strcmp(format, "callgrind") == 0) {
        benchseg_callgrind_write(out, &loaded->graph);
        return;
    }
    if (loaded->graph.root_calls > 0 && strcmp(format, "xhprof") == 0) {
        benchseg_write_xhprof_graph(out, &loaded->graph);
        return;
    }
    if (shows_lines(loaded) &&
        benchseg_list_has(BENCHSEG_LIST_OF("json", "pprof", "callgrind"), format)) {
        loaded = loaded->recorded;
        profile = benchseg_name_profile(&reshaped, &loaded->profile, loaded->sources, naming)
                      ? &reshaped
                      : &loaded->profile;
    }
    if (!benchseg_has_stacks(loaded)) {
        benchseg_notice("%s no stacks, so this %s file has only each function's self cost",
                        loaded->is_graph ? benchseg_string("%s records", loaded->graph_source)
                                         : "the result has",
                        format);
    } else if (loaded->options.bottom_up && is_only_drawn(format)) {
        benchseg_need_memory(benchseg_profile_invert(&reshaped, profile));
        profile = &reshaped;
    }
    if (is_json) {
        benchseg_profile_write(out, loaded);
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

static void export(benchseg_text *out, const void *model, const char *format)
{
    if (strcmp(format, "perfetto") == 0) {
        export_timeline(out, model);
    } else {
        export_costs(out, model, format);
    }
}

const benchseg_view benchseg_profile_view = {show, tabulate, export};
