#include "cli/views/difference_view.h"

#include <inttypes.h>

#include "cli/model/metrics.h"
#include "cli/support/fail.h"
#include "cli/views/flame.h"
#include "cli/views/profile_view.h"
#include "format/text/cost_table.h"

static bool is_self_only(const benchseg_profile_difference *self)
{
    return !self->before->has_inclusive || !self->after->has_inclusive;
}

static void show_table(benchseg_page *page, const benchseg_profile_difference *self)
{
    const benchseg_column columns[] = {
        {"Name", .shows = BENCHSEG_NAME_COLUMN},
        {"Self A", .shows = BENCHSEG_SELF_BEFORE_COLUMN},
        {"Self B", .shows = BENCHSEG_SELF_COLUMN},
        {"Change", .shows = BENCHSEG_SELF_CHANGE_COLUMN},
        {"% of A", .shows = BENCHSEG_SELF_CHANGE_SHARE_COLUMN},
        {"Total change", .shows = BENCHSEG_INCLUSIVE_CHANGE_COLUMN,
         .is_hidden = is_self_only(self)},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_XHPROF_NOTATION,
                                 .unit = benchseg_metric_unit(self->metric),
                                 .whole = (double)self->before->flat.totals[0],
                                 .limit = page->row_limit};

    benchseg_table_start(&table);
    benchseg_table_add_changes(&table, self->changes, self->changed);
    benchseg_page_long_table(page, &table.grid, self->changed);
}

static void show(benchseg_page *page, const void *model)
{
    const benchseg_profile_difference *self = model;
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
                           " profiles, which may itself explain the difference.",
                           self->before->terms, self->after->terms);
    }
    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_show_flame_of_change(page, self);
    } else if (self->after->options.is_tree) {
        benchseg_show_tree(page, &self->stacks, self->after->options);
    } else {
        if (benchseg_metric_unit(self->metric) == BENCHSEG_NANOSECONDS) {
            benchseg_page_line(page, BENCHSEG_NORMAL, "Times in µs");
        }
        show_table(page, self);
    }
}

/* One row for each function. */
static benchseg_grid tabulate(const void *model)
{
    static const benchseg_column columns[] = {
        {"name", .shows = BENCHSEG_NAME_COLUMN},
        {"file", .shows = BENCHSEG_FILE_COLUMN},
        {"binary", .shows = BENCHSEG_BINARY_COLUMN},
        {"self_a", .shows = BENCHSEG_SELF_BEFORE_COLUMN},
        {"self_b", .shows = BENCHSEG_SELF_COLUMN},
        {"inclusive_a", .shows = BENCHSEG_INCLUSIVE_BEFORE_COLUMN},
        {"inclusive_b", .shows = BENCHSEG_INCLUSIVE_COLUMN},
    };
    const benchseg_profile_difference *self = model;
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_EXACT_NOTATION,
                                 .self_only = is_self_only(self)};

    benchseg_table_start(&table);
    benchseg_table_add_changes(&table, self->changes, self->count);
    return table.grid;
}

static void export(benchseg_text *out, const void *model, const char *format)
{
    (void)out, (void)model;
    benchseg_fail("a difference cannot be written as %s; try table, tree, csv, markdown or html",
                  format);
}

const benchseg_view benchseg_difference_view = {show, tabulate, export};
