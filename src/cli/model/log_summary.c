#include "cli/model/log_summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/support/fail.h"
#include "core/profile/ranking.h"
#include "core/stats/statistics.h"
#include "core/util/array.h"

const char *const benchseg_log_figure_names[] = {"total", "min", "median", "mean",
                                                 "p90",   "p99", "max"};

struct benchseg_log_group {
    size_t runs;
    size_t failed;
    double *values; /* of the runs that have the metric */
    size_t count, capacity;
};

static void destroy(void *block)
{
    benchseg_log_summary *summary = block;

    for (size_t i = 0; i < summary->names.count; i++) {
        free(summary->groups[i].values);
    }
    free(summary->groups);
    benchseg_symbols_destroy(&summary->names);
}

benchseg_log_summary *benchseg_log_summary_new(const char *metric, const char *label)
{
    benchseg_log_summary *summary = benchseg_allocate_owner(sizeof *summary, destroy);

    summary->metric = metric;
    summary->label = label;
    return summary;
}

static benchseg_log_group *group_named(benchseg_log_summary *summary, const char *key,
                                       size_t length)
{
    size_t known = summary->names.count;
    benchseg_log_group *groups =
        benchseg_array_reserve(summary->groups, &summary->capacity, known + 1, sizeof *groups);

    benchseg_need_memory(groups);
    summary->groups = groups;
    groups[known] = (benchseg_log_group){0};

    benchseg_symbol symbol = benchseg_symbols_intern(&summary->names, key, length);
    benchseg_need_memory(symbol != BENCHSEG_NO_SYMBOL);
    return &groups[symbol];
}

static benchseg_log_group *group_of(benchseg_log_summary *summary, const char *kind,
                                    benchseg_bytes label)
{
    benchseg_text key = {0};

    benchseg_text_add(&key, kind);
    if (strcmp(kind, label.start) != 0) {
        benchseg_text_add(&key, " ");
        benchseg_text_append(&key, label.start, label.length);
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

void benchseg_log_summary_add(benchseg_log_summary *summary, const char *kind, benchseg_bytes label,
                              double value, bool has_failed)
{
    if (summary->label && strcmp(summary->label, label.start) != 0) {
        return;
    }
    benchseg_log_group *group = group_of(summary, kind, label);
    group->runs++;
    group->failed += has_failed;
    if (!isnan(value)) {
        add_value(group, value);
    }
}

void benchseg_log_summary_merge(benchseg_log_summary *sum, const benchseg_log_summary *term)
{
    for (size_t i = 0; i < term->names.count; i++) {
        const benchseg_name *key = &term->names.names[i];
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

static benchseg_log_row row_of(benchseg_name name, benchseg_log_group *group)
{
    benchseg_log_row row = {{name.bytes, name.length}, group->runs, group->failed, {0}};
    benchseg_summary all =
        group->count ? benchseg_summarize(group->values, group->count) : (benchseg_summary){0};
    double figures[] = {total_of(group), all.min, all.median, all.mean, all.p90, all.p99, all.max};

    for (size_t i = 0; i < BENCHSEG_LOG_FIGURE_COUNT; i++) {
        row.figures[i] = group->count ? figures[i] : NAN;
    }
    return row;
}

void benchseg_log_summary_finish(benchseg_log_summary *summary)
{
    size_t count = summary->names.count;
    benchseg_costs totals = {1, benchseg_allocate(count, sizeof(int64_t)), count, count};
    size_t measured = 0;

    for (size_t i = 0; i < count; i++) {
        totals.cells[i] = (int64_t)fmin(fabs(total_of(&summary->groups[i])), 0x1p62);
        summary->runs += summary->groups[i].runs;
        measured += summary->groups[i].count;
    }
    if (summary->runs == 0 && summary->label) {
        benchseg_fail("no run has the label \"%s\"", summary->label);
    }
    if (summary->runs > 0 && measured == 0) {
        benchseg_fail("--metric: no run has \"%s\"", summary->metric);
    }
    benchseg_rank *ranking = benchseg_rank_rows(&totals, 0);
    benchseg_need_memory(ranking);
    for (const benchseg_rank *rank = ranking; rank < ranking + count; rank++) {
        BENCHSEG_APPEND(summary->rows,
                        row_of(summary->names.names[rank->row], &summary->groups[rank->row]));
    }
    free(ranking);
}
