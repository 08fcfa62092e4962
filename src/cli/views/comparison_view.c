#include "cli/views/comparison_view.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "cli/model/comparison.h"
#include "cli/model/result.h"
#include "cli/views/charts.h"
#include "cli/views/function_view.h"
#include "cli/views/result_view.h"

#define EXACT "exact"
#define NOTICED_SHARE 0.1
#define NATIVE_TIME "wall time without Valgrind"

/* A figure gets one decimal more than the threshold that it is held against. */
static const char *percent(double value, const json_t *entry)
{
    int decimals = benchseg_json_real_at(entry, "threshold_percent") < 0.1 ? 3 : 2;
    bool is_zero = fabs(value) < 0.5 * pow(10, -decimals);
    return isnan(value) ? "-" : benchseg_string("%+.*f%%", decimals, is_zero ? 0 : value);
}

/* `part` is the entry itself, which is about the typical request, or its "mean". */
static const char *change_of(const json_t *part, const json_t *entry)
{
    return percent(benchseg_json_real_at(part, "change_percent"), entry);
}

/* "exact" if there is no doubt about any digit that is shown. */
static const char *interval_of(const json_t *part, const json_t *entry)
{
    const char *low = percent(benchseg_json_real_at(part, "ci_low"), entry);
    const char *high = percent(benchseg_json_real_at(part, "ci_high"), entry);

    if (isnan(benchseg_json_real_at(part, "ci_low"))) {
        return "-";
    }
    return strcmp(low, high) == 0 ? EXACT : benchseg_string("%s to %s", low, high);
}

static const char *describe_change(const char *title, const json_t *part, const json_t *entry)
{
    const char *interval = interval_of(part, entry);

    return benchseg_string("%s%s %s (%s%s)", part == entry ? "" : "mean ", title,
                           change_of(part, entry),
                           strcmp(interval, EXACT) == 0 ? "" : "95% interval: ", interval);
}

/* The first comparisons had no "typical_verdict", and their verdict was of the typical request. */
static const char *typical_verdict(const json_t *entry)
{
    const char *verdict = benchseg_json_string_at(entry, "typical_verdict");
    return *verdict ? verdict : benchseg_json_string_at(entry, "verdict");
}

static bool is(const json_t *object, const char *key, const char *word)
{
    return strcmp(benchseg_json_string_at(object, key), word) == 0;
}

/* The part of an entry that its verdict rests on. */
static const json_t *deciding_part(const json_t *entry)
{
    const json_t *mean = json_object_get(entry, "mean");
    const char *verdict = benchseg_json_string_at(entry, "verdict");

    return strcmp(typical_verdict(entry), verdict) != 0 && is(mean, "verdict", verdict) ? mean
                                                                                        : entry;
}

static void show_side(benchseg_page *page, const json_t *comparison, const char *key,
                      const char *other_key)
{
    const json_t *result = json_object_get(comparison, key);
    const json_t *environment = json_object_get(result, "environment");
    const json_t *other = json_object_get(json_object_get(comparison, other_key), "environment");
    const json_t *defines = json_object_get(environment, "defines");
    const char *binary = benchseg_json_string_at(environment, "binary");
    benchseg_list parts = {0};
    size_t i;
    const json_t *define;

    benchseg_list_add(&parts, benchseg_describe_php(result));
    if (strcmp(binary, benchseg_json_string_at(other, "binary")) != 0) {
        benchseg_list_add(&parts, binary);
    }
    json_array_foreach (defines, i, define) {
        if (json_is_string(define) &&
            !json_equal(define, json_array_get(json_object_get(other, "defines"), i))) {
            benchseg_list_add(&parts, json_string_value(define));
        }
    }
    benchseg_page_line(page, BENCHSEG_NORMAL, "%c: %s on %s", *key == 'a' ? 'A' : 'B',
                       benchseg_json_string_at(result, "script"), benchseg_list_join(parts, ", "));
}

static benchseg_grid change_grid(const char *first_heading)
{
    benchseg_grid grid = {.alignment = "lrrrrl"};
    benchseg_grid_add(&grid, first_heading);
    benchseg_grid_cells(&grid, "A\tB\tchange\t95% interval\tverdict");
    return grid;
}

static void add_sides(benchseg_grid *grid, const char *name, const json_t *part, benchseg_unit unit)
{
    benchseg_grid_add(grid, name);
    benchseg_grid_add(grid, benchseg_quantity(benchseg_json_real_at(part, "a"), unit));
    benchseg_grid_add(grid, benchseg_quantity(benchseg_json_real_at(part, "b"), unit));
}

/* A threshold other than the headline's has to be named. */
static void add_change(benchseg_grid *grid, const char *name, const json_t *part,
                       const json_t *entry, benchseg_unit unit)
{
    const char *verdict =
        part == entry ? typical_verdict(entry) : benchseg_json_string_at(part, "verdict");

    add_sides(grid, name, part, unit);
    benchseg_grid_add(grid, change_of(part, entry));
    benchseg_grid_add(grid, interval_of(part, entry));
    benchseg_grid_add(grid, strcmp(name, NATIVE_TIME) == 0 && strcmp(verdict, "same") == 0
                                ? benchseg_string("within %g%%",
                                                  benchseg_json_real_at(entry, "threshold_percent"))
                                : verdict);
}

static double percent_between(const json_t *part)
{
    double a = benchseg_json_real_at(part, "a");
    return a > 0 ? 100 * (benchseg_json_real_at(part, "b") / a - 1) : NAN;
}

/* The typical request, and in full or where it has a verdict of its own, the mean. */
static void add_entry(benchseg_grid *grid, const char *name, const json_t *entry,
                      benchseg_unit unit, bool in_full)
{
    const json_t *mean = json_object_get(entry, "mean");
    const json_t *tail = json_object_get(entry, "p99");
    bool has_own_verdict = deciding_part(entry) == mean && !is(mean, "verdict", "inconclusive");

    add_change(grid, name, entry, entry, unit);
    if (mean && (in_full || has_own_verdict)) {
        add_change(grid, benchseg_string("%s, mean", name), mean, entry, unit);
    }
    if (tail && in_full) {
        add_sides(grid, benchseg_string("%s, p99", name), tail, unit);
        benchseg_grid_add(grid, percent(percent_between(tail), entry));
        benchseg_grid_cells(grid, "\t");
    }
}

static void add_chart_row(json_t *rows, const char *title, const json_t *entry)
{
    json_t *part = json_copy((json_t *)deciding_part(entry));

    benchseg_json_set(part, "threshold_percent",
                      benchseg_json_number(benchseg_json_real_at(entry, "threshold_percent")));
    benchseg_json_append(
        rows,
        json_pack("[so]",
                  benchseg_string("%s%s", deciding_part(entry) == entry ? "" : "mean ", title),
                  part));
}

/* Whether a reader who divides an entry's two medians would get another figure than its change. */
static bool needs_explaining(const json_t *entry)
{
    double change = benchseg_json_real_at(entry, "change_percent");
    double threshold = benchseg_json_real_at(entry, "threshold_percent");
    return fabs(percent_between(entry) - change) > NOTICED_SHARE * fmax(fabs(change), threshold);
}

static void explain_medians(benchseg_page *page, const json_t *entry, const char *title,
                            bool in_turns)
{
    if (needs_explaining(entry)) {
        benchseg_page_line(
            page, BENCHSEG_NORMAL, "The two medians of %s differ by %s. The change of %s %s", title,
            percent(percent_between(entry), entry), change_of(entry, entry),
            in_turns
                ? "is more precise: it compares each request of B with the one of A that ran "
                  "beside it."
                : "is between the averages of the processes, each taken at its typical request.");
    }
}

static void show_changes(benchseg_page *page, const json_t *comparison,
                         benchseg_metric_info deciding)
{
    const json_t *timing = json_object_get(comparison, "timing");
    bool in_turns = json_is_true(json_object_get(comparison, "in_turns"));
    json_t *segments = json_object_get(comparison, "segments");
    benchseg_grid grid = change_grid("typical request");
    json_t *rows = json_array();
    const char *name;
    json_t *entry;

    json_object_foreach (json_object_get(comparison, "metrics"), name, entry) {
        benchseg_metric_info metric = benchseg_metric_named(name);
        bool decides = strcmp(name, deciding.name) == 0;
        if (json_is_object(entry) && (metric.is_prominent || decides)) {
            add_entry(&grid, metric.title, entry, metric.unit, decides);
            add_chart_row(rows, metric.title, entry);
        }
    }
    if (json_is_object(timing)) {
        add_entry(&grid, NATIVE_TIME, timing, BENCHSEG_NANOSECONDS, false);
        add_chart_row(rows, NATIVE_TIME, timing);
    }
    benchseg_page_heading(page, "B against A, with 95% intervals");
    benchseg_page_chart(page, "changes", BENCHSEG_COUNT, json_pack("{so}", "rows", rows));
    benchseg_page_table(page, &grid);
    explain_medians(page, benchseg_comparison_outcome(comparison), deciding.title, in_turns);
    explain_medians(page, timing, "wall time", in_turns);

    if (json_object_size(segments) > 0) {
        grid = change_grid(benchseg_string("%s by segment, per request", deciding.title));
        json_object_foreach (segments, name, entry) {
            add_entry(&grid, name, entry, deciding.unit, false);
        }
        benchseg_page_table(page, &grid);
    }
}

static const char *describe_time(const json_t *comparison)
{
    const json_t *timing = json_object_get(comparison, "timing");
    return describe_change("wall time", deciding_part(timing), timing);
}

static const char *cause_of_doubt(const json_t *comparison)
{
    static const char *const causes[][2] = {
        {"status", ", because the sides end differently"},
        {"output", ", because the sides' output differs"},
        {"redirect", ", because the sides redirect to different pages"},
        {"period", ", because the costlier requests were not all measured"},
    };
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
        if (is(comparison, "decided_by", causes[i][0])) {
            return causes[i][1];
        }
    }
    return "";
}

static void show_headline(benchseg_page *page, const json_t *comparison, const char *title)
{
    const json_t *outcome = benchseg_comparison_outcome(comparison);
    const json_t *timing = json_object_get(comparison, "timing");
    bool is_by_time = is(comparison, "decided_by", "time");
    const char *change =
        describe_change(title, is_by_time ? outcome : deciding_part(outcome), outcome);

    if (is_by_time && is(outcome, "verdict", "worse")) {
        benchseg_page_line(page, BENCHSEG_BAD, "B is worse than A in time: %s, despite %s.",
                           describe_time(comparison), change);
    } else if (is_by_time) {
        benchseg_page_line(
            page, BENCHSEG_STRONG,
            "The comparison is inconclusive, because B seems slower: %s, despite %s.",
            describe_time(comparison), change);
    } else if (is(outcome, "verdict", "worse") && is(timing, "verdict", "better")) {
        benchseg_page_line(page, BENCHSEG_BAD, "B is worse than A: %s. But it takes less time: %s.",
                           change, describe_time(comparison));
    } else if (is(outcome, "verdict", "same")) {
        benchseg_page_line(
            page, BENCHSEG_STRONG, "B is the same as A to within %g%%: %s.%s",
            benchseg_json_real_at(outcome, "threshold_percent"), change,
            is(timing, "verdict", "better")
                ? benchseg_string(" But it takes less time: %s.", describe_time(comparison))
                : "");
    } else if (is(outcome, "verdict", "inconclusive")) {
        benchseg_page_line(page, BENCHSEG_STRONG, "The comparison is inconclusive%s: %s.",
                           cause_of_doubt(comparison), change);
    } else {
        benchseg_page_line(page, is(outcome, "verdict", "worse") ? BENCHSEG_BAD : BENCHSEG_GOOD,
                           "B is %s than A: %s.", benchseg_json_string_at(outcome, "verdict"),
                           change);
    }
}

static const char *in_words(const char *verdict)
{
    return strcmp(verdict, "same") == 0           ? "the same"
           : strcmp(verdict, "inconclusive") == 0 ? "not settled"
                                                  : verdict;
}

static void show_disagreement(benchseg_page *page, const json_t *comparison, benchseg_unit unit)
{
    const json_t *outcome = benchseg_comparison_outcome(comparison);
    const json_t *mean = json_object_get(outcome, "mean");
    const json_t *tail = json_object_get(outcome, "p99");
    bool is_unsettled = is(mean, "verdict", "inconclusive");

    if (!mean || is(mean, "verdict", typical_verdict(outcome)) ||
        (is_unsettled && !is(comparison, "decided_by", "mean"))) {
        return;
    }
    benchseg_page_line(
        page, BENCHSEG_NORMAL,
        "The typical request is %s (%s), but the mean, which is what a server pays, is %s (%s). %s",
        in_words(typical_verdict(outcome)), change_of(outcome, outcome),
        in_words(benchseg_json_string_at(mean, "verdict")), change_of(mean, outcome),
        is_unsettled
            ? "A few slow requests, or a busy machine, make it vary."
            : benchseg_string("The slowest 1%% of requests cost %s or more in A, and %s in B.",
                              benchseg_quantity(benchseg_json_real_at(tail, "a"), unit),
                              benchseg_quantity(benchseg_json_real_at(tail, "b"), unit)));
    for (const char *side = "ab"; *side; side++) {
        const json_t *result = json_object_get(comparison, benchseg_string("%c", *side));
        if (benchseg_json_real_at(result, "period") > 0) {
            benchseg_page_line(page, BENCHSEG_NORMAL,
                               "In %c, about one request in %.0f costs more than the others.",
                               toupper(*side), benchseg_json_real_at(result, "period"));
        }
    }
}

/* NULL where a caveat or a warning has the next step. */
static const char *next_step(const json_t *comparison)
{
    const json_t *outcome = benchseg_comparison_outcome(comparison);
    double seconds = benchseg_json_real_at(outcome, "seconds_to_settle");

    if (is(comparison, "decided_by", "time")) {
        return "Instructions show no waiting, such as for a query, and none of the kernel's work. "
               "Compare without --callgrind to see the time more closely.";
    }
    if (!is(outcome, "verdict", "inconclusive") || *cause_of_doubt(comparison)) {
        return NULL;
    }
    if (!isnan(seconds)) {
        return benchseg_string("About --time %.0f would settle it.", seconds);
    }
    return isnan(benchseg_json_real_at(outcome, "ci_low"))
               ? "There are too few runs for an interval. Try --processes 5."
               : "More time is unlikely to settle it. Try another --threshold, or --callgrind.";
}

static void show(benchseg_page *page, const void *comparison)
{
    benchseg_metric_info deciding =
        benchseg_metric_named(benchseg_json_string_at(comparison, "metric"));
    const json_t *a = json_object_get(comparison, "a");
    const json_t *b = json_object_get(comparison, "b");
    const char *off_in_a = benchseg_describe_turned_off(json_object_get(a, "environment"));
    const char *off_in_b = benchseg_describe_turned_off(json_object_get(b, "environment"));

    show_headline(page, comparison, deciding.title);
    benchseg_page_caveats(page, comparison);
    show_disagreement(page, comparison, deciding.unit);
    if (next_step(comparison)) {
        benchseg_page_line(page, BENCHSEG_NORMAL, "%s", next_step(comparison));
    }
    benchseg_page_break(page);
    show_side(page, comparison, "a", "b");
    show_side(page, comparison, "b", "a");
    if (off_in_a && off_in_b && strcmp(off_in_a, off_in_b) == 0) {
        benchseg_page_line(page, BENCHSEG_NORMAL, "%s", off_in_a);
    } else if (off_in_a || off_in_b) {
        benchseg_page_line(page, BENCHSEG_NORMAL, "A: %s B: %s",
                           off_in_a ? off_in_a : "Nothing was turned off.",
                           off_in_b ? off_in_b : "Nothing was turned off.");
    }
    if (json_is_true(json_object_get(comparison, "in_turns"))) {
        benchseg_page_line(page, BENCHSEG_NORMAL, "Each side had %s, in turns; %.1f s in all",
                           benchseg_describe_plan(a), benchseg_json_real_at(a, "seconds"));
    }
    show_changes(page, comparison, deciding);
    benchseg_show_function_changes(page, comparison);
    if (page->style == BENCHSEG_HTML_PAGE) {
        benchseg_chart_distribution(page, a, b, deciding);
    }
    benchseg_page_warnings(page, comparison);
}

/* One row for each metric. */
static void tabulate(benchseg_text *out, const void *comparison)
{
    benchseg_list columns = {0};
    const char *name;
    const json_t *entry;

    BENCHSEG_LIST_ADD(&columns, "metric", "a", "b", "change_percent", "ci_low", "ci_high",
                      "verdict", "mean_a", "mean_b", "mean_change_percent", "mean_ci_low",
                      "mean_ci_high");
    benchseg_csv_heading(out, columns);
    json_object_foreach (json_object_get(comparison, "metrics"), name, entry) {
        benchseg_csv_text(out, name, false);
        for (size_t column = 1; column < columns.count; column++) {
            const char *key = columns.items[column];
            const json_t *cell =
                strncmp(key, "mean_", strlen("mean_")) == 0
                    ? json_object_get(json_object_get(entry, "mean"), key + strlen("mean_"))
                    : json_object_get(entry, key);
            benchseg_csv_cell(out, cell, column + 1 == columns.count);
        }
    }
}

const benchseg_view benchseg_comparison_view = {show, tabulate, benchseg_export_document};
