#include "cli/views/project/pairs_view.h"

#include <stdlib.h>

#include "cli/views/recording_view.h"

enum {
    USUAL_ROWS = 10
};

const char *benchseg_describe_pairs(const benchseg_recorded_pairs *pairs)
{
    size_t by_standing[BENCHSEG_STANDING_COUNT] = {0};
    size_t worse = 0;
    size_t better = 0;
    benchseg_list others = {0};

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, pairs->all) {
        by_standing[pair->standing]++;
        worse += pair->standing == BENCHSEG_COMPARED && pair->verdict == BENCHSEG_WORSE;
        better += pair->standing == BENCHSEG_COMPARED && pair->verdict == BENCHSEG_BETTER;
    }
    for (int standing = BENCHSEG_NEW; standing < BENCHSEG_WITHOUT_BASE; standing++) {
        if (by_standing[standing] > 0) {
            benchseg_list_add(&others, benchseg_string("%zu %s", by_standing[standing],
                                                       benchseg_standing_names[standing]));
        }
    }
    const char *all = benchseg_describe_recording(pairs->recordings[1]);

    if (!pairs->recordings[0]) {
        return others.count > 0
                   ? benchseg_string("%s, of which %s", all, benchseg_enumerate(others))
                   : all;
    }
    return benchseg_string("%s, %s%s%s%s", all,
                           by_standing[BENCHSEG_COMPARED] == 0 ? "none compared"
                           : worse > 0                         ? benchseg_string("%zu worse", worse)
                                                               : "none worse",
                           better > 0 ? benchseg_string(" and %zu better", better) : "",
                           others.count > 0 ? "; not compared: " : "", benchseg_enumerate(others));
}

static int largest_change_first(const void *left, const void *right)
{
    const benchseg_recorded_pair *one = left;
    const benchseg_recorded_pair *other = right;
    double lead = !other->failure - !one->failure;

    lead = lead != 0 ? lead
                     : fabs(benchseg_rise_in_pair(one, BENCHSEG_SQL_QUERIES)) -
                           fabs(benchseg_rise_in_pair(other, BENCHSEG_SQL_QUERIES));
    lead = lead != 0 ? lead
                     : fabs(benchseg_rise_in_pair(one, BENCHSEG_FUNCTION_CALLS)) -
                           fabs(benchseg_rise_in_pair(other, BENCHSEG_FUNCTION_CALLS));
    return lead != 0 ? (lead < 0) - (lead > 0) : strcmp(one->sides[1]->name, other->sides[1]->name);
}

static const char *change_in(const benchseg_recorded_pair *pair, int figure)
{
    const char *a =
        benchseg_quantity(benchseg_recorded_figure(pair->sides[0], figure), BENCHSEG_COUNT);
    const char *b =
        benchseg_quantity(benchseg_recorded_figure(pair->sides[1], figure), BENCHSEG_COUNT);

    return strcmp(a, b) == 0 ? a : benchseg_string("%s -> %s", a, b);
}

static bool has_changed(const benchseg_recorded_pair *pair)
{
    return pair->standing == BENCHSEG_COMPARED &&
           (pair->failure || pair->verdict == BENCHSEG_WORSE || pair->verdict == BENCHSEG_BETTER);
}

bool benchseg_has_news_of_pairs(const benchseg_document *document,
                                const benchseg_recorded_pairs *pairs)
{
    bool has_news = false;

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, pairs->all) {
        has_news |= has_changed(pair);
    }
    BENCHSEG_EACH (const benchseg_finding, finding, pairs->shared.findings) {
        has_news |= finding->is_new || !pairs->recordings[0] || document->wants_all;
    }
    return has_news;
}

void benchseg_show_changed_pairs(benchseg_document *document, const benchseg_recorded_pairs *pairs)
{
    BENCHSEG_VECTOR(benchseg_recorded_pair) changed = {0};
    size_t limit = benchseg_row_limit(document, USUAL_ROWS);
    benchseg_grid grid = {.alignment = "llrr"};

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, pairs->all) {
        if (has_changed(pair)) {
            BENCHSEG_APPEND(changed, *pair);
        }
    }
    if (changed.count == 0) {
        return;
    }
    qsort(changed.items, changed.count, sizeof *changed.items, largest_change_first);
    benchseg_grid_cells(&grid, "test or route\tverdict\tSQL queries\tfunction calls");
    for (size_t i = 0; i < changed.count && i < limit; i++) {
        const benchseg_recorded_pair *pair = &changed.items[i];

        benchseg_grid_add(&grid, pair->sides[1]->name);
        if (pair->failure) {
            benchseg_grid_styled(&grid, BENCHSEG_BAD_CELL, "FAILED");
        } else {
            benchseg_grid_add(&grid, benchseg_verdict_names[pair->verdict]);
        }
        benchseg_grid_add(&grid, change_in(pair, BENCHSEG_SQL_QUERIES));
        benchseg_grid_add(&grid, change_in(pair, BENCHSEG_FUNCTION_CALLS));
    }
    benchseg_add_table(document, &grid, changed.count > limit ? changed.count - limit : 0);
}

void benchseg_show_findings_of_pairs(benchseg_document *document, const benchseg_outcome *outcome)
{
    benchseg_list told = {0};

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, outcome->recorded->all) {
        BENCHSEG_EACH (const benchseg_reason, reason,
                       pair->failure ? pair->failure->reasons : (benchseg_reasons){0}) {
            benchseg_list_add_once(&told, reason->operation ? reason->operation : "");
        }
    }
    benchseg_show_shared_findings(document, outcome->recorded->shared,
                                  outcome->recorded->recordings[0] != NULL, told);
}
