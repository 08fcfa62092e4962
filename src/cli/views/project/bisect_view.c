#include "cli/views/project/bisect_view.h"

#include <string.h>

#include "cli/storage/suite_file.h"
#include "cli/views/functions_view.h"
#include "cli/views/project/outcome_view.h"
#include "core/util/array.h"

static void show_culprit(benchseg_document *document, const benchseg_bisect_report *report)
{
    benchseg_metric_info metric = benchseg_metric_named(report->metric);
    const double *values = report->values;
    const char *shown[4];

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(shown); i++) {
        shown[i] = benchseg_quantity(values[i], metric.unit);
    }
    benchseg_add_text(document, BENCHSEG_BAD, "%s is the first commit %s: %s",
                      benchseg_short_hash(report->culprit->hash),
                      report->candidates.count > 0 ? "that is worse and could be measured"
                                                   : "that is worse",
                      report->culprit->subject);
    benchseg_add_text(document, BENCHSEG_NORMAL, "In %s, %s went from %s at %s to %s at %s.",
                      report->benchmark
                          ? report->benchmark
                          : benchseg_string("the scenario \"%s\"", report->step.scenario->name),
                      metric.title, shown[1], benchseg_short_hash(report->previous.hash), shown[2],
                      benchseg_short_hash(report->culprit->hash));
    if (report->has_crept) {
        benchseg_add_text(
            document, BENCHSEG_DOUBTFUL,
            "The cost crept in over several commits. This one has %.0f%% of the whole change, from "
            "%s to %s. \"benchseg history %s..%s\" shows the others.",
            100 * (values[2] - values[1]) / (values[3] - values[0]), shown[0], shown[3],
            benchseg_short_hash(report->good.hash), benchseg_short_hash(report->bad.hash));
    }
    BENCHSEG_EACH (const benchseg_visited_commit, commit, report->candidates) {
        benchseg_add_text(document, BENCHSEG_DOUBTFUL,
                          "It may instead be %s, which was skipped: %s",
                          benchseg_short_hash(commit->hash), commit->subject);
    }
}

static void show_compared(benchseg_document *document, const benchseg_bisect_report *report)
{
    benchseg_metric_info metric = benchseg_metric_named(report->metric);
    benchseg_grid grid = {.alignment = "lrll"};

    benchseg_grid_add(&grid, "commit");
    benchseg_grid_add(&grid, metric.title);
    benchseg_grid_cells(&grid, "result\tsubject");
    BENCHSEG_EACH (const benchseg_compared_commit, compared, report->compared) {
        const char *hash = compared->commit.hash;

        benchseg_grid_add(&grid, benchseg_short_hash(hash));
        benchseg_grid_quantity(&grid, compared->value, metric.unit);
        if (compared->commit.error) {
            benchseg_grid_styled(&grid, BENCHSEG_DOUBTFUL_CELL, "skipped");
        } else if (strcmp(hash, report->culprit->hash) == 0) {
            benchseg_grid_styled(&grid, BENCHSEG_BAD_CELL, "first worse");
        } else {
            benchseg_grid_add(&grid, strcmp(hash, report->previous.hash) == 0 ? "last good" : "");
        }
        benchseg_grid_add(&grid, compared->commit.subject);
    }
    benchseg_add_table(document, &grid, 0);
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_bisect_report *report = model;

    if (report->culprit) {
        show_culprit(document, report);
    } else {
        benchseg_add_text(document, BENCHSEG_STRONG, "No scenario is worse at %s than at %s.",
                          benchseg_short_hash(report->bad.hash),
                          benchseg_short_hash(report->good.hash));
    }
    BENCHSEG_EACH (const char *, note, report->notes) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s", *note);
    }
    if (report->culprit) {
        benchseg_add_warnings(document, report->step.comparison->caveats, (benchseg_list){0});
        benchseg_show_why_it_changed(document, benchseg_explaining(&report->step));
    }
    benchseg_add_text(document, BENCHSEG_HEADING, "The commits that were compared");
    benchseg_add_text(
        document, BENCHSEG_NORMAL, "%zu measurements for %zu commit%s, from %s to %s.",
        report->measurements, report->commits, report->commits == 1 ? "" : "s",
        benchseg_short_hash(report->good.hash), benchseg_short_hash(report->bad.hash));
    if (report->culprit) {
        show_compared(document, report);
    }
    BENCHSEG_EACH (const benchseg_visited_commit, commit, report->skipped) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "Skipped %s: %s",
                          benchseg_short_hash(commit->hash), benchseg_first_line(commit->error));
    }
    if (report->culprit) {
        benchseg_show_function_changes(document, benchseg_explaining(&report->step));
    }
}

static benchseg_grid tabulate(const void *model)
{
    const benchseg_bisect_report *report = model;
    benchseg_grid grid = {.alignment = "llllrr"};

    benchseg_grid_cells(&grid, "commit\tsubject\tscenario\tmetric\tbefore\tafter");
    if (report->culprit) {
        benchseg_grid_add(&grid, report->culprit->hash);
        benchseg_grid_add(&grid, report->culprit->subject);
        benchseg_grid_add(&grid, report->step.scenario->name);
        benchseg_grid_add(&grid, report->metric);
        benchseg_grid_exact(&grid, report->values[1]);
        benchseg_grid_exact(&grid, report->values[2]);
    }
    return grid;
}

static void export(benchseg_text *out, const void *report, const char *format)
{
    benchseg_need_json(format);
    benchseg_bisect_write(out, report);
}

const benchseg_view benchseg_bisect_view = {show, tabulate, export};
