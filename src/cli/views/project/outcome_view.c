#include "cli/views/project/outcome_view.h"

#include <stdlib.h>
#include <string.h>

#include "cli/judging/gate/cost_limits.h"
#include "cli/judging/gate/regressions.h"
#include "cli/judging/recorded/causes.h"
#include "cli/views/charts.h"
#include "cli/views/comparison_view.h"
#include "cli/views/findings_view.h"
#include "cli/views/functions_view.h"
#include "cli/views/operations_view.h"
#include "cli/views/profile/cause_view.h"
#include "cli/views/project/pairs_view.h"
#include "cli/views/verdict_text.h"
#include "core/util/array.h"

enum {
    USUAL_QUERY_CHANGES = 5,
    QUERY_BYTES = 120,
    ERROR_LINES = 10,
    FIGURE_DIGITS = 4,
    FACTOR_DIGITS = 3,
};

const char *benchseg_first_line(const char *message)
{
    size_t length = strcspn(message, "\n");

    return benchseg_intern(message,
                           length - (message[length] && length > 0 && message[length - 1] == ':'));
}

const char *benchseg_outcome_word(const benchseg_outcome *outcome)
{
    return outcome->error                  ? "NOT MEASURED"
           : !benchseg_has_passed(outcome) ? "FAILED"
           : outcome->reasons.count > 0    ? "accepted"
                                           : "passed";
}

static const char *describe_part(const benchseg_part *part)
{
    const char *name = part->measured.name;

    return benchseg_string("%s%s%s: %s", name ? name : "", name ? " is " : "",
                           benchseg_verdict_names[benchseg_part_verdict(part)],
                           benchseg_describe_outcome(part->comparison));
}

/* With a comparison, only of what it has judged. */
static const char *describe_figures(const benchseg_result *result,
                                    const benchseg_comparison *comparison)
{
    const int figures[] = {BENCHSEG_SQL_QUERIES, BENCHSEG_HTTP_CALLS,
                           benchseg_result_main_metric(result).figure};
    benchseg_list parts = {0};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(figures); i++) {
        benchseg_metric_info metric = benchseg_metric_of(figures[i]);

        if (benchseg_result_shows(result, metric) &&
            (!comparison || benchseg_list_has(comparison->judged, metric.name))) {
            benchseg_list_add(
                &parts,
                benchseg_string(
                    "%s %s", metric.title,
                    benchseg_quantity(benchseg_steady(result, metric.figure).median, metric.unit)));
        }
    }
    return parts.count == 0 && comparison ? benchseg_describe_outcome(comparison)
                                          : benchseg_list_join(parts, ", ");
}

/* Calls, allocations and rows go with other costs, and are told only if nothing else is. */
static const char *describe_cost(const benchseg_part *part)
{
    const benchseg_comparison *comparison = part->comparison;
    benchseg_list rises = {0};

    BENCHSEG_EACH (const char *, name, comparison->judged) {
        const benchseg_metric_change *compared = benchseg_change_named(comparison, *name);
        benchseg_metric_info metric = benchseg_metric_named(*name);

        if (compared->verdict == BENCHSEG_WORSE && comparison->decided_by != BENCHSEG_BY_TIME &&
            !comparison->label &&
            (rises.count == 0 ||
             !(benchseg_is_stand_in(metric) || metric.figure == BENCHSEG_SQL_ROWS) ||
             metric.figure == benchseg_result_main_metric(comparison->b).figure)) {
            benchseg_list_add(&rises, benchseg_describe_rise(compared));
        }
    }
    return rises.count == 0 ? describe_part(part)
                            : benchseg_string("worse: %s", benchseg_enumerate(rises));
}

static const char *describe_benchmarks(const benchseg_outcome *outcome)
{
    size_t count = outcome->parts.count;
    const benchseg_part *first = NULL;
    size_t worse = 0;

    BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
        if (benchseg_part_verdict(part) == BENCHSEG_WORSE && worse++ == 0) {
            first = part;
        }
    }
    return benchseg_string("%zu benchmark%s%s", count, count == 1 ? "" : "s",
                           !outcome->comparison ? ""
                           : !first             ? ", none worse"
                           : worse == 1 ? benchseg_string(", of which %s", describe_part(first))
                                        : benchseg_string(", of which %zu are worse; %s", worse,
                                                          describe_part(first)));
}

static const char *describe_pass(const benchseg_outcome *outcome)
{
    const benchseg_part *part = outcome->parts.items;

    if (outcome->recorded) {
        return benchseg_describe_pairs(outcome->recorded);
    }
    if (part->measured.name) {
        return describe_benchmarks(outcome);
    }
    if (benchseg_part_verdict(part) != BENCHSEG_SAME) {
        return benchseg_part_verdict(part) == BENCHSEG_WORSE ? describe_cost(part)
                                                             : describe_part(part);
    }
    if (outcome->result->is_of_jobs) {
        size_t count = outcome->result->segments.count;

        return benchseg_string("jobs with %zu label%s%s", count, count == 1 ? "" : "s",
                               outcome->comparison ? ", none worse" : "");
    }
    return benchseg_string("%s%s",
                           outcome->is_new    ? "new: "
                           : part->comparison ? "same: "
                                              : "",
                           describe_figures(outcome->result, part->comparison));
}

const char *benchseg_outcome_summary(const benchseg_outcome *outcome)
{
    return outcome->error ? benchseg_first_line(outcome->error)
           : outcome->reasons.count > 0
               ? outcome->reasons.items->text
               : benchseg_string("%s%s", describe_pass(outcome),
                                 outcome->budgets.count > 0 ? "; within budget" : "");
}

benchseg_list benchseg_outcome_remarks(const benchseg_outcome *outcome)
{
    benchseg_list remarks = benchseg_list_copy(outcome->notes);

    if (outcome->comparison && benchseg_has_passed(outcome)) {
        benchseg_list_extend(&remarks, outcome->comparison->caveats);
    }
    return remarks;
}

static void show_query_changes(benchseg_document *document, const benchseg_comparison *comparison)
{
    benchseg_query_changes changes = benchseg_changed_queries(comparison);

    for (size_t i = 0; i < changes.count && i < benchseg_row_limit(document, USUAL_QUERY_CHANGES);
         i++) {
        benchseg_add_text(
            document, BENCHSEG_ITEM, "`%s` %s.",
            benchseg_shortened_operation(document, changes.items[i].after.text, QUERY_BYTES),
            changes.items[i].effect);
    }
}

void benchseg_show_why_it_changed(benchseg_document *document,
                                  const benchseg_comparison *comparison)
{
    if (comparison->causes && comparison->difference) {
        benchseg_show_causes(document, *comparison->causes,
                             comparison->difference->evidence == BENCHSEG_NOISY_COSTS);
    }
    benchseg_show_operation_changes(document, comparison);
    show_query_changes(document, comparison);
}

void benchseg_show_what_changed(benchseg_document *document, const benchseg_comparison *comparison)
{
    benchseg_show_why_it_changed(document, comparison);
    benchseg_show_function_changes(document, comparison);
}

static benchseg_summary cost_of(const benchseg_part *part)
{
    return benchseg_steady(part->measured.result,
                           benchseg_result_main_metric(part->measured.result).figure);
}

static int by_cost(const void *one, const void *other)
{
    double a = cost_of(one).median;
    double b = cost_of(other).median;

    return a != b ? (a > b) - (a < b)
                  : !!((const benchseg_part *)one)->lag - !!((const benchseg_part *)other)->lag;
}

/* With so many digits in all, or more if they are before the point. */
static const char *with_digits(double value, int digits)
{
    int whole = fabs(value) < 1 ? 1 : 1 + (int)log10(fabs(value));

    return benchseg_string("%.*f", whole < digits ? digits - whole : 0, value);
}

/* Whole nanoseconds are too coarse for a call that takes a few, and would not give its factor. */
static const char *per_call(double value, benchseg_unit unit)
{
    return unit == BENCHSEG_NANOSECONDS && fabs(value) < 999.95
               ? benchseg_string("%s ns", with_digits(value, FIGURE_DIGITS))
               : benchseg_quantity(value, unit);
}

/* The factor is that of the two figures in the table. */
static const char *describe_lag(const benchseg_part *part, const benchseg_part *best)
{
    const benchseg_metric_change *lag = part->lag;
    double least = cost_of(best).median;

    if (!lag) {
        return "best";
    }
    if (lag->verdict != BENCHSEG_WORSE) {
        return lag->verdict == BENCHSEG_SAME ? "the same" : "no clear difference";
    }
    return least > 0 ? benchseg_string("%s times as much",
                                       with_digits(cost_of(part).median / least, FACTOR_DIGITS))
                     : "more";
}

/* A function of this type is given the benchmarks of one group, the best first. */
typedef void show_parts(benchseg_document *document, const benchseg_outcome *outcome,
                        const benchseg_part *parts, size_t count);

/* The winner of the only group is a part of the headline. */
static void name_winner(benchseg_document *document, const benchseg_outcome *outcome,
                        const benchseg_part *parts, size_t count)
{
    const char *lead = benchseg_result_is_timed(outcome->result) ? "the fastest" : "the cheapest";
    bool is_one_of_several = count < outcome->parts.count;

    if (count < 2) {
        return;
    }
    if (is_one_of_several) {
        benchseg_add_text(document, BENCHSEG_STRONG, "%s", "");
    } else {
        benchseg_extend_text(document, " ");
    }
    for (const benchseg_part *rival = parts + 1; rival < parts + count; rival++) {
        if (rival->lag->verdict != BENCHSEG_WORSE) {
            benchseg_extend_text(document,
                                 "There is no clear winner: `%s` and `%s` are both among %s.",
                                 parts->measured.name, rival->measured.name, lead);
            return;
        }
    }
    benchseg_extend_text(document, "`%s` is %s%s.", parts->measured.name, lead,
                         is_one_of_several ? " of its group" : "");
}

static void chart_group(benchseg_document *document, const benchseg_outcome *outcome,
                        const benchseg_part *parts, size_t count)
{
    benchseg_metric_info metric = benchseg_result_main_metric(parts->measured.result);
    benchseg_chart chart = {"bars", .unit = metric.unit};
    benchseg_grid rows = {.alignment = "lrlrl"};

    benchseg_grid_cells(&rows, "name\tvalue\ttext\tbase\ttext");
    for (const benchseg_part *part = parts; part < parts + count; part++) {
        double base =
            part->comparison ? benchseg_steady(part->comparison->a, metric.figure).median : NAN;

        benchseg_grid_add(&rows, part->measured.name);
        benchseg_grid_exact(&rows, cost_of(part).median);
        benchseg_grid_add(&rows, per_call(cost_of(part).median, metric.unit));
        benchseg_grid_exact(&rows, base);
        benchseg_grid_add(&rows, per_call(base, metric.unit));
    }
    if (outcome->comparison) {
        benchseg_chart_name_sides(&chart,
                                  benchseg_names_of(outcome->comparison->a, outcome->result));
    }
    benchseg_chart_rows(document, chart, &rows);
}

static void add_verdict(benchseg_grid *grid, const benchseg_part *part)
{
    benchseg_verdict verdict = benchseg_part_verdict(part);

    benchseg_grid_styled(
        grid,
        verdict == BENCHSEG_WORSE    ? BENCHSEG_BAD_CELL
        : verdict == BENCHSEG_BETTER ? BENCHSEG_GOOD_CELL
                                     : BENCHSEG_PLAIN_CELL,
        part->comparison ? describe_part(&(benchseg_part){.comparison = part->comparison}) : "new");
}

static void show_group(benchseg_document *document, const benchseg_outcome *outcome,
                       const benchseg_part *parts, size_t count)
{
    benchseg_metric_info metric = benchseg_result_main_metric(parts->measured.result);
    bool has_counts = benchseg_result_has_counts(parts->measured.result);
    benchseg_grid grid = {0};

    benchseg_grid_column(&grid, "benchmark", false);
    benchseg_grid_column(&grid, benchseg_string("%s per call", metric.title), true);
    benchseg_grid_column(&grid, has_counts ? "allocations" : "95% interval", true);
    benchseg_grid_column(&grid, "repeats", true);
    if (count > 1) {
        benchseg_grid_column(&grid, "rank", false);
    }
    if (outcome->comparison) {
        benchseg_grid_column(&grid, "against the base", false);
    }
    for (const benchseg_part *part = parts; part < parts + count; part++) {
        benchseg_summary cost = cost_of(part);

        benchseg_grid_add(&grid, part->measured.name);
        benchseg_grid_add(&grid, per_call(cost.median, metric.unit));
        benchseg_grid_add(
            &grid,
            has_counts ? benchseg_quantity(
                             benchseg_steady(part->measured.result, BENCHSEG_ALLOCATIONS).median,
                             BENCHSEG_COUNT)
            : isnan(cost.ci_low) ? "-"
                                 : benchseg_string("%s to %s", per_call(cost.ci_low, metric.unit),
                                                   per_call(cost.ci_high, metric.unit)));
        benchseg_grid_quantity(&grid, (double)part->measured.repeats, BENCHSEG_COUNT);
        if (count > 1) {
            benchseg_grid_add(&grid, describe_lag(part, parts));
        }
        if (outcome->comparison) {
            add_verdict(&grid, part);
        }
    }
    benchseg_add_text(document, BENCHSEG_HEADING, "%s", parts->measured.group);
    chart_group(document, outcome, parts, count);
    benchseg_add_table(document, &grid, 0);
}

static void show_groups(benchseg_document *document, const benchseg_outcome *outcome,
                        show_parts *show)
{
    benchseg_part *group = benchseg_allocate(outcome->parts.count, sizeof *group);
    benchseg_list shown = {0};

    BENCHSEG_EACH (const benchseg_part, first, outcome->parts) {
        size_t count = 0;

        if (benchseg_list_has(shown, first->measured.group)) {
            continue;
        }
        benchseg_list_add(&shown, first->measured.group);
        BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
            if (strcmp(part->measured.group, first->measured.group) == 0) {
                group[count++] = *part;
            }
        }
        qsort(group, count, sizeof *group, by_cost);
        show(document, outcome, group, count);
    }
}

void benchseg_show_benchmarks(benchseg_document *document, const benchseg_outcome *outcome)
{
    show_groups(document, outcome, show_group);
}

void benchseg_sum_up_benchmarks(benchseg_document *document, const benchseg_outcome *outcome)
{
    static const benchseg_verdict in_order[] = {BENCHSEG_WORSE, BENCHSEG_BETTER};

    if (!outcome->comparison) {
        show_groups(document, outcome, name_winner);
    }
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(in_order); i++) {
        BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
            if (benchseg_part_verdict(part) == in_order[i]) {
                benchseg_add_text(document, i == 0 ? BENCHSEG_BAD : BENCHSEG_GOOD,
                                  "`%s` is %s: %s.", part->measured.name,
                                  benchseg_verdict_names[in_order[i]],
                                  benchseg_describe_outcome(part->comparison));
            }
        }
    }
}

static void show_lines(benchseg_document *document, const void *lines)
{
    for (char *rest = benchseg_string("%s", (const char *)lines); rest;) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s", strsep(&rest, "\n"));
    }
}

/* The output of a page that failed can fill several screens. */
static void show_first_lines(benchseg_document *document, const void *lines)
{
    const char *start = lines;
    const char *end = strchr(start, '\n');

    for (int shown = 1; end && shown < ERROR_LINES; shown++) {
        end = strchr(end + 1, '\n');
    }
    show_lines(document, end ? benchseg_intern(start, (size_t)(end - start)) : start);
    if (end && end[1]) {
        benchseg_begin_fold(document, "The rest of the message");
        show_lines(document, end + 1);
        benchseg_end_fold(document);
    }
}

void benchseg_show_error(benchseg_document *document, const char *error)
{
    benchseg_offer(document, show_first_lines, show_lines, error);
}

static void show_gist(benchseg_document *document, const void *comparison)
{
    benchseg_show_verdict(document, comparison);
    benchseg_show_what_changed(document, comparison);
}

static void show_comparison(benchseg_document *document, const benchseg_outcome *outcome)
{
    if (outcome->scenario->benchmarks.count > 0) {
        benchseg_show_benchmarks(document, outcome);
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "What follows is added up over all repeats of all the benchmarks.");
    } else if (outcome->explanation) {
        benchseg_show_verdict(document, outcome->comparison);
    } else {
        benchseg_offer(document, benchseg_comparison_view.show, show_gist, outcome->comparison);
        return;
    }
    benchseg_show_what_changed(document, benchseg_explaining(outcome));
}

/* The test that tells most about each cause stands for the others. */
static void show_causes_of_command(benchseg_document *document, const benchseg_outcome *outcome)
{
    BENCHSEG_EACH (const benchseg_reason, reason, outcome->reasons) {
        const benchseg_outcome *behind = benchseg_outcome_behind(outcome, reason);

        if (behind) {
            benchseg_add_text(document, BENCHSEG_STRONG, "%s", behind->scenario->name);
            benchseg_show_what_changed(document, benchseg_explaining(behind));
        }
    }
}

void benchseg_show_evidence(benchseg_document *document, const benchseg_outcome *outcome)
{
    const benchseg_result *with_operations = NULL;
    bool needs_functions = false;

    if (outcome->recorded) {
        show_causes_of_command(document, outcome);
        return;
    }
    if (benchseg_is_worse(outcome) ||
        (outcome->reasons.count > 0 && !benchseg_is_about_a_budget(outcome->reasons.items))) {
        show_comparison(document, outcome);
        return;
    }
    BENCHSEG_EACH (const benchseg_budget_outcome, budget, outcome->budgets) {
        if (!benchseg_budget_holds(budget) && !budget->benchmark) {
            bool is_of_operations =
                benchseg_is_about_operations(benchseg_metric_named(budget->budget.metric));

            with_operations = is_of_operations ? budget->result : with_operations;
            needs_functions |= !is_of_operations;
        }
    }
    if (with_operations) {
        benchseg_show_operations(document, with_operations);
    }
    if (needs_functions) {
        benchseg_show_function_costs(document, outcome->result);
    }
}
