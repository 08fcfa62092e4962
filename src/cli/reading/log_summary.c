#include "cli/reading/log_summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/support/fail.h"
#include "core/profile/ranking.h"
#include "core/stats/statistics.h"
#include "core/util/array.h"
#include "format/run_log.h"

enum {
    MAX_BARS = 12
};

struct benchseg_log_group {
    size_t runs;
    size_t failed;
    double *values; /* of the runs that have the metric */
    size_t count, capacity;
};

static const char *const figure_keys[] = {"total", "min", "median", "mean", "p90", "p99", "max"};

void benchseg_log_summary_destroy(benchseg_log_summary *summary)
{
    for (size_t i = 0; i < summary->keys.count; i++) {
        free(summary->groups[i].values);
    }
    free(summary->groups);
    benchseg_symbols_destroy(&summary->keys);
    *summary = (benchseg_log_summary){0};
}

static benchseg_log_group *group_named(benchseg_log_summary *summary, const char *key,
                                       size_t length)
{
    size_t known = summary->keys.count;
    benchseg_log_group *groups =
        benchseg_array_reserve(summary->groups, &summary->capacity, known + 1, sizeof *groups);

    benchseg_need_memory(groups);
    summary->groups = groups;
    groups[known] = (benchseg_log_group){0};

    benchseg_symbol symbol = benchseg_symbols_intern(&summary->keys, key, length);
    benchseg_need_memory(symbol != BENCHSEG_NO_SYMBOL);
    return &groups[symbol];
}

static benchseg_log_group *group_of(benchseg_log_summary *summary, const char *kind,
                                    const json_t *label)
{
    benchseg_text key = {0};

    benchseg_text_add(&key, kind);
    if (strcmp(kind, json_string_value(label)) != 0) {
        benchseg_text_add(&key, " ");
        benchseg_text_append(&key, json_string_value(label), json_string_length(label));
    }
    benchseg_need_memory(!key.out_of_memory);
    benchseg_log_group *group = group_named(summary, key.bytes, key.length);
    benchseg_text_destroy(&key);
    return group;
}

static void add_value(benchseg_log_group *group, double value)
{
    group->values =
        benchseg_array_reserve(group->values, &group->capacity, group->count + 1, sizeof value);
    benchseg_need_memory(group->values);
    group->values[group->count++] = value;
}

static bool add_run(benchseg_log_summary *summary, benchseg_lines *lines, const json_t *run)
{
    json_int_t version = json_integer_value(json_object_get(run, "version"));
    const char *kind = benchseg_json_string_at(run, "kind");
    const json_t *label = json_object_get(run, "label");
    double value = benchseg_metric_value(run, summary->metric);

    if (version > BENCHSEG_RUN_LOG_VERSION) {
        return benchseg_lines_fail(lines, "version %lld of the log needs a newer benchseg",
                                   (long long)version);
    }
    if (version < 1 || !*kind || !json_is_string(label) || fabs(value) > 0x1p63) {
        return benchseg_lines_fail(
            lines,
            "this is no run: it lacks a \"version\", \"kind\" or \"label\", or a figure in range");
    }
    if (summary->label && strcmp(summary->label, json_string_value(label)) != 0) {
        return true;
    }
    benchseg_log_group *group = group_of(summary, kind, label);
    group->runs++;
    group->failed += json_is_true(json_object_get(run, "failed"));
    if (!isnan(value)) {
        add_value(group, value);
    }
    return true;
}

size_t benchseg_log_summary_add(benchseg_log_summary *summary, benchseg_input *input)
{
    benchseg_lines *lines = &input->lines;
    size_t runs = 0;

    while (benchseg_lines_next(lines)) {
        json_error_t error;
        json_t *run = json_loadb(lines->line, lines->length, JSON_ALLOW_NUL, &error);

        if (run) {
            runs += add_run(summary, lines, run);
        } else if (strspn(lines->line, " \t") == lines->length) {
            continue;
        } else if (lines->is_cut_short) {
            benchseg_notice("warning: %s: line %zu is incomplete, and may still be being written; "
                            "it is left out",
                            input->name, lines->number);
        } else {
            benchseg_lines_fail(
                lines,
                "this is not a whole line of JSON (%s); if a full disk cut it short, remove it",
                error.text);
        }
        json_decref(run);
    }
    return runs;
}

void benchseg_log_summary_merge(benchseg_log_summary *sum, const benchseg_log_summary *term)
{
    for (size_t i = 0; i < term->keys.count; i++) {
        const benchseg_name *key = &term->keys.names[i];
        const benchseg_log_group *from = &term->groups[i];
        benchseg_log_group *to = group_named(sum, key->bytes, key->length);

        to->runs += from->runs;
        to->failed += from->failed;
        for (size_t run = 0; run < from->count; run++) {
            add_value(to, from->values[run]);
        }
    }
}

static double total_of(const benchseg_log_group *group)
{
    double total = 0;
    for (size_t i = 0; i < group->count; i++) {
        total += group->values[i];
    }
    return total;
}

static json_t *row_of(const benchseg_name *key, benchseg_log_group *group)
{
    json_t *row = json_pack("{ss% sI sI}", "name", key->bytes, (size_t)key->length, "runs",
                            (json_int_t)group->runs, "failed", (json_int_t)group->failed);
    benchseg_summary all =
        group->count ? benchseg_summarize(group->values, group->count) : (benchseg_summary){0};
    double figures[] = {total_of(group), all.min, all.median, all.mean, all.p90, all.p99, all.max};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(figure_keys); i++) {
        benchseg_json_set(row, figure_keys[i],
                          benchseg_json_number(group->count ? figures[i] : NAN));
    }
    return row;
}

json_t *benchseg_log_summary_finish(benchseg_log_summary *summary)
{
    json_t *document = benchseg_json_document("benchseg-log-summary");
    json_t *rows = json_array();
    benchseg_costs totals = {.width = 1};
    size_t runs = 0;
    size_t measured = 0;

    benchseg_need_memory(benchseg_costs_extend(&totals, summary->keys.count));
    for (size_t i = 0; i < summary->keys.count; i++) {
        totals.cells[i] = (int64_t)fmin(fabs(total_of(&summary->groups[i])), 0x1p62);
        runs += summary->groups[i].runs;
        measured += summary->groups[i].count;
    }
    if (runs == 0 && summary->label) {
        benchseg_fail("no run has the label \"%s\"", summary->label);
    }
    if (runs > 0 && measured == 0) {
        benchseg_fail("--metric: no run has \"%s\"", summary->metric);
    }
    benchseg_rank *ranking = benchseg_rank_rows(&totals, 0);
    benchseg_need_memory(ranking);
    for (size_t i = 0; i < summary->keys.count; i++) {
        benchseg_json_append(
            rows, row_of(&summary->keys.names[ranking[i].row], &summary->groups[ranking[i].row]));
    }
    benchseg_json_set(document, "metric", benchseg_json_text(summary->metric));
    benchseg_json_set(document, "runs", json_integer((json_int_t)runs));
    benchseg_json_set(document, "rows", rows);
    free(ranking);
    benchseg_costs_destroy(&totals);
    benchseg_log_summary_destroy(summary);
    return document;
}

static void show(benchseg_page *page, const void *document)
{
    benchseg_metric_info metric =
        benchseg_metric_named(benchseg_json_string_at(document, "metric"));
    const json_t *rows = json_object_get(document, "rows");
    benchseg_grid grid = {.alignment = "lrrrrrrrrr"};
    json_t *bars = json_array();

    benchseg_page_line(page, BENCHSEG_STRONG, "%.0f runs, by %s",
                       benchseg_json_real_at(document, "runs"), metric.title);
    benchseg_grid_cells(&grid, "name\truns\tfailed");
    for (size_t key = 0; key < BENCHSEG_COUNT_OF(figure_keys); key++) {
        benchseg_grid_add(&grid, figure_keys[key]);
    }
    for (size_t i = 0; i < json_array_size(rows) && i < page->row_limit; i++) {
        const json_t *row = json_array_get(rows, i);
        json_t *name = json_object_get(row, "name");

        benchseg_grid_bytes(&grid, json_string_value(name), json_string_length(name));
        benchseg_grid_number(&grid, benchseg_json_real_at(row, "runs"), 0, "");
        benchseg_grid_number(&grid, benchseg_json_real_at(row, "failed"), 0, "");
        for (size_t key = 0; key < BENCHSEG_COUNT_OF(figure_keys); key++) {
            benchseg_write_quantity(&grid.cells, benchseg_json_real_at(row, figure_keys[key]),
                                    metric.unit);
            benchseg_grid_add(&grid, "");
        }
        if (i < MAX_BARS) {
            benchseg_json_append(bars, json_pack("[OO]", name, json_object_get(row, "total")));
        }
    }
    benchseg_page_chart(page, "bars", metric.unit, json_pack("{so}", "rows", bars));
    benchseg_page_long_table(page, &grid, json_array_size(rows));
}

/* One row for each kind and label. */
static void tabulate(benchseg_text *out, const void *document)
{
    benchseg_list columns = {0};
    size_t i;
    const json_t *row;

    BENCHSEG_LIST_ADD(&columns, "name", "runs", "failed");
    benchseg_list_extend(
        &columns, (benchseg_list){(const char **)figure_keys, BENCHSEG_COUNT_OF(figure_keys), 0});
    benchseg_csv_heading(out, columns);
    json_array_foreach (json_object_get(document, "rows"), i, row) {
        for (size_t column = 0; column < columns.count; column++) {
            benchseg_csv_cell(out, json_object_get(row, columns.items[column]),
                              column + 1 == columns.count);
        }
    }
}

const benchseg_view benchseg_log_view = {show, tabulate, benchseg_export_document};
