#include "cli/views/difference_view.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/support/fail.h"
#include "cli/views/flame.h"
#include "cli/views/profile_view.h"
#include "core/profile/reshape.h"

typedef struct {
    const benchseg_loaded_profile *before, *after;
    const char *metric;
    benchseg_function_change *changes;
    size_t count;
    benchseg_profile stacks; /* empty unless both sides have them */
} difference;

static void add_change(benchseg_grid *grid, const difference *self, const int64_t *costs)
{
    benchseg_text_add(&grid->cells, costs[1] > costs[0] ? "+" : "");
    benchseg_add_cost_cell(grid, (double)(costs[1] - costs[0]), self->metric);
}

static void show_table(benchseg_page *page, const difference *self)
{
    bool has_inclusive = self->before->has_inclusive && self->after->has_inclusive;
    benchseg_grid grid = {.alignment = has_inclusive ? "lrrrrr" : "lrrrr"};
    size_t rows = 0;

    benchseg_grid_cells(&grid, benchseg_string("Name\tSelf A\tSelf B\tChange\t%% of A%s",
                                               has_inclusive ? "\tTotal change" : ""));
    for (const benchseg_function_change *item = self->changes; item < self->changes + self->count;
         item++) {
        const benchseg_name *name = benchseg_function_name(item->functions, item->function);
        if (item->size == 0 || rows++ >= page->row_limit) {
            continue;
        }
        benchseg_grid_bytes(&grid, name->bytes, name->length);
        benchseg_add_cost_cell(&grid, (double)item->self[0], self->metric);
        benchseg_add_cost_cell(&grid, (double)item->self[1], self->metric);
        add_change(&grid, self, item->self);
        benchseg_grid_number(
            &grid, benchseg_percent(item->self[1] - item->self[0], self->before->flat.totals[0]), 2,
            "");
        if (has_inclusive) {
            add_change(&grid, self, item->inclusive);
        }
    }
    benchseg_page_long_table(page, &grid, rows);
}

static void show(benchseg_page *page, const void *subject)
{
    const difference *self = subject;
    const benchseg_options *options = self->after->options;
    int64_t before = self->before->flat.totals[0];
    int64_t after = self->after->flat.totals[0];
    double percent = benchseg_percent(after - before, before);
    const char *change = isnan(percent) ? "" : benchseg_string(" (%+.2f%%)", percent);
    benchseg_metric_info metric = benchseg_metric_named(self->metric);
    benchseg_unit unit = benchseg_metric_unit(self->metric);

    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_page_line(page, BENCHSEG_STRONG, "From %s to %s %s%s",
                           benchseg_quantity((double)before, unit),
                           benchseg_quantity((double)after, unit), metric.title, change);
    }
    benchseg_page_line(page, page->style == BENCHSEG_HTML_PAGE ? BENCHSEG_NORMAL : BENCHSEG_STRONG,
                       "Total: %" PRId64 " to %" PRId64 " %s, a change of %+" PRId64 "%s", before,
                       after, self->metric, after - before, change);
    benchseg_page_line(page, BENCHSEG_NORMAL, "A: %s", self->before->title);
    benchseg_page_line(page, BENCHSEG_NORMAL, "B: %s", self->after->title);
    if (self->before->terms != self->after->terms) {
        benchseg_page_line(page, BENCHSEG_DOUBTFUL,
                           "Warning: A adds up %" PRId64 " and B %" PRId64
                           " profiles, which may be all that changed.",
                           self->before->terms, self->after->terms);
    }
    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_show_flame_of_change(page, self->stacks.count ? &self->stacks : NULL,
                                      self->changes, self->count, self->metric);
    } else if (benchseg_wants_tree(options)) {
        benchseg_show_tree(page, &self->stacks, options);
    } else {
        if (benchseg_metric_unit(self->metric) == BENCHSEG_NANOSECONDS) {
            benchseg_page_line(page, BENCHSEG_NORMAL, "Times in µs");
        }
        show_table(page, self);
    }
}

/* One row for each function. */
static void tabulate(benchseg_text *out, const void *subject)
{
    const difference *self = subject;
    bool has_inclusive = self->before->has_inclusive && self->after->has_inclusive;
    benchseg_list columns = {0};

    BENCHSEG_LIST_ADD(&columns, "name", "file", "binary", "self_a", "self_b", "inclusive_a",
                      "inclusive_b");
    benchseg_csv_heading(out, columns);
    for (const benchseg_function_change *item = self->changes; item < self->changes + self->count;
         item++) {
        benchseg_csv_function(out, item->functions, item->function);
        benchseg_csv_integer(out, item->self[0], false);
        benchseg_csv_integer(out, item->self[1], false);
        benchseg_csv_integer(out, has_inclusive ? item->inclusive[0] : BENCHSEG_ABSENT, false);
        benchseg_csv_integer(out, has_inclusive ? item->inclusive[1] : BENCHSEG_ABSENT, true);
    }
}

static void export(benchseg_text *out, const void *subject, const char *format)
{
    (void)out, (void)subject;
    benchseg_fail("a difference cannot be written as %s; try table, tree, csv, markdown or html",
                  format);
}

void benchseg_deliver_difference(benchseg_loaded_profile *before, benchseg_loaded_profile *after)
{
    difference self = {
        .before = before, .after = after, .metric = benchseg_loaded_profile_metric(after)};

    if (strcmp(benchseg_loaded_profile_metric(before), self.metric) != 0) {
        benchseg_fail("%s measures %s and %s measures %s; --event may choose one that both have",
                      before->title, benchseg_loaded_profile_metric(before), after->title,
                      self.metric);
    }
    if (benchseg_wants_tree(after->options)) {
        benchseg_loaded_profile_need_stacks(before, "a tree");
        benchseg_loaded_profile_need_stacks(after, "a tree");
    }
    self.changes = benchseg_function_changes(&before->flat, &after->flat,
                                             benchseg_sorts_by_self(after), &self.count);
    benchseg_need_memory(self.changes);
    if (!before->is_graph && !after->is_graph) {
        benchseg_need_memory(
            benchseg_profiles_share_root(&before->profile, &after->profile) &&
            benchseg_profile_subtract(&self.stacks, &before->profile, &after->profile));
    }
    benchseg_output_deliver(after->options, &(benchseg_view){show, tabulate, export}, &self);
    benchseg_profile_destroy(&self.stacks);
    free(self.changes);
}
