#include "cli/views/profile/difference_view.h"

#include <inttypes.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/storage/difference_file.h"
#include "cli/support/fail.h"
#include "cli/views/explorer/explorer.h"
#include "cli/views/profile/cause_view.h"
#include "cli/views/profile/neighbor_view.h"
#include "cli/views/profile/notes_view.h"
#include "cli/views/profile/profile_view.h"
#include "core/profile/reshape.h"
#include "format/text/cost_table.h"

static bool is_self_only(const benchseg_profile_difference *self)
{
    return !self->before->has_inclusive || !self->after->has_inclusive;
}

static bool has_calls(const benchseg_profile_difference *self)
{
    for (size_t i = 0; i < self->count; i++) {
        if (self->changes[i].calls[0] != BENCHSEG_ABSENT &&
            self->changes[i].calls[1] != BENCHSEG_ABSENT) {
            return true;
        }
    }
    return false;
}

static void show_table(benchseg_document *document, const benchseg_profile_difference *self,
                       benchseg_side_names names, size_t rows)
{
    bool has_verdicts = self->evidence == BENCHSEG_PAIRED_PROCESSES;
    const benchseg_column columns[] = {
        {"Name", .shows = BENCHSEG_NAME_COLUMN},
        {benchseg_string("Self %s", names.a.column), .shows = BENCHSEG_SELF_BEFORE_COLUMN},
        {benchseg_string("Self %s", names.b.column), .shows = BENCHSEG_SELF_COLUMN},
        {"Change", .shows = BENCHSEG_SELF_CHANGE_COLUMN},
        {benchseg_string("%% of %s", names.a.column), .shows = BENCHSEG_SELF_CHANGE_SHARE_COLUMN},
        {"95% interval", .shows = BENCHSEG_SELF_CHANGE_INTERVAL_COLUMN, .is_hidden = !has_verdicts},
        {"Verdict", .shows = BENCHSEG_VERDICT_COLUMN, .is_hidden = !has_verdicts},
        {"Total change", .shows = BENCHSEG_INCLUSIVE_CHANGE_COLUMN,
         .is_hidden = is_self_only(self)},
        {"Calls", .shows = BENCHSEG_CALLS_CHANGE_COLUMN, .is_hidden = !has_calls(self)},
    };
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns),
                                 .notation = BENCHSEG_XHPROF_NOTATION,
                                 .unit = benchseg_metric_unit(self->metric),
                                 .whole = (double)self->before->flat.totals[0],
                                 .scale = self->scale,
                                 .shows_noise = true,
                                 .limit = rows};

    benchseg_table_start(&table);
    benchseg_table_add_changes(&table, self->changes, self->changed);
    benchseg_add_table(document, &table.grid, table.past_limit);
}

static void show_tree(benchseg_document *document, const benchseg_profile_difference *self)
{
    benchseg_profile per_request = {.max_nodes = BENCHSEG_MAX_READ_NODES};

    benchseg_need_memory(benchseg_profile_add(&per_request, self->stacks));
    benchseg_profile_scale(&per_request, 1 / self->scale);
    benchseg_show_tree(document, &per_request, self->after->options);
    benchseg_profile_destroy(&per_request);
}

typedef struct {
    const benchseg_profile_difference *difference;
    benchseg_side_names names;
    size_t rows;
} functions_part;

static void explore_functions(benchseg_document *document, const void *model)
{
    const functions_part *part = model;

    benchseg_show_explorer_of_change(document, part->difference, part->names);
}

static void list_functions(benchseg_document *document, const void *model)
{
    const functions_part *part = model;
    const benchseg_profile_difference *difference = part->difference;
    benchseg_profile_options options = difference->after->options;
    bool is_tree = options.is_tree && !options.function;

    if (benchseg_metric_unit(difference->metric) == BENCHSEG_NANOSECONDS && !is_tree) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "Times in µs");
    }
    if (options.function) {
        benchseg_show_changed_neighbors(document, difference, part->names);
    } else if (is_tree) {
        show_tree(document, difference);
    } else {
        show_table(document, difference, part->names, part->rows);
    }
}

void benchseg_show_difference(benchseg_document *document,
                              const benchseg_profile_difference *difference,
                              benchseg_side_names names, size_t rows)
{
    benchseg_offer(document,
                   difference->after->options.function ? list_functions : explore_functions,
                   list_functions, &(functions_part){difference, names, rows});
}

static const char *exactly(double figure)
{
    return benchseg_string("%.*f", figure == floor(figure) || fabs(figure) >= 1000 ? 0 : 2, figure);
}

static void show_totals(benchseg_document *document, const benchseg_profile_difference *self)
{
    double before = (double)self->before->flat.totals[0] / self->scale;
    double after = (double)self->after->flat.totals[0] / self->scale;
    double percent = 100 * (after - before) / before;
    const char *change = isfinite(percent) ? benchseg_string(" (%+.2f%%)", percent) : "";
    const char *each = self->scale > 1 ? " per request" : "";
    benchseg_unit unit = benchseg_metric_unit(self->metric);

    benchseg_add_text(document, BENCHSEG_TITLE, "From %s to %s %s%s%s",
                      benchseg_quantity(before, unit), benchseg_quantity(after, unit),
                      benchseg_title_in_profile(self->metric), each, change);
    benchseg_add_text(document, BENCHSEG_STRONG, "Total: %s to %s %s%s, a change of %s%s%s",
                      exactly(before), exactly(after), self->metric, each,
                      after < before ? "" : "+", exactly(after - before), change);
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_profile_difference *self = model;
    bool is_noisy = self->evidence == BENCHSEG_NOISY_COSTS;

    show_totals(document, self);
    if (is_noisy) {
        benchseg_add_text(
            document, BENCHSEG_WARNING,
            "Warning: The two sides were profiled at different moments, so a change in time may be "
            "noise. \"benchseg compare --profile\" gives each function a verdict.");
    }
    benchseg_show_causes(document, self->causes, is_noisy);
    benchseg_add_text(document, BENCHSEG_NORMAL, "A: %s", self->before->title);
    benchseg_add_text(document, BENCHSEG_NORMAL, "B: %s", self->after->title);
    if (self->scale > 1) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "A adds up %" PRId64 " and B %" PRId64
                          " profiles; all figures are per request.",
                          self->before->terms, self->after->terms);
    }
    benchseg_show_difference(document, self, benchseg_names_of(NULL, NULL), document->row_limit);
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
        {"calls_a", .shows = BENCHSEG_CALLS_BEFORE_COLUMN},
        {"calls_b", .shows = BENCHSEG_CALLS_COLUMN},
    };
    const benchseg_profile_difference *self = model;
    benchseg_cost_table table = {BENCHSEG_COLUMNS(columns), .notation = BENCHSEG_EXACT_NOTATION,
                                 .scale = self->scale, .shows_noise = true,
                                 .self_only = is_self_only(self)};

    benchseg_table_start(&table);
    benchseg_table_add_changes(&table, self->changes, self->count);
    return table.grid;
}

static void export(benchseg_text *out, const void *model, const char *format)
{
    if (strcmp(format, "json") != 0) {
        benchseg_fail(
            "a difference cannot be written as %s; try table, tree, json, csv, markdown or html",
            format);
    }
    benchseg_difference_write(out, model);
}

const benchseg_view benchseg_difference_view = {show, tabulate, export};
