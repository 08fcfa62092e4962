#include "cli/views/verdict_text.h"

#include <math.h>
#include <string.h>

#include "cli/judging/diagnosis.h"
#include "cli/model/side_names.h"

#define EXACT "exact"

const char *benchseg_describe_percent(double percent, const benchseg_metric_change *compared)
{
    int decimals = compared->threshold_percent < 0.1 ? 3 : 2;
    bool is_zero = fabs(percent) < 0.5 * pow(10, -decimals);

    return isfinite(percent) ? benchseg_string("%+.*f%%", decimals, is_zero ? 0 : percent) : "-";
}

const char *benchseg_describe_interval(const benchseg_estimate *estimate,
                                       const benchseg_metric_change *compared)
{
    const char *low = benchseg_describe_percent(estimate->change.ci_low, compared);
    const char *high = benchseg_describe_percent(estimate->change.ci_high, compared);

    if (!isfinite(estimate->change.ci_low)) {
        return "-";
    }
    return strcmp(low, high) == 0 ? EXACT : benchseg_string("%s to %s", low, high);
}

const char *benchseg_describe_threshold(double percent)
{
    return percent < BENCHSEG_LEAST_FACTOR_PERCENT
               ? benchseg_string("%g%%", percent)
               : benchseg_string("a factor of %g", round(100 + percent) / 100);
}

static const char *describe_change(const char *title, const benchseg_estimate *estimate,
                                   const benchseg_metric_change *compared)
{
    const char *interval = benchseg_describe_interval(estimate, compared);
    benchseg_metric_info metric = benchseg_metric_named(compared->name);
    bool is_tally = metric.threshold == BENCHSEG_ANY_CHANGE && compared->verdict != BENCHSEG_SAME;

    /* "+400%" says less of a few queries than their numbers do, and nothing where A has none. */
    if (is_tally && estimate == &compared->typical && estimate->sides.a != estimate->sides.b) {
        return benchseg_string("%s went from %s to %s", title,
                               benchseg_quantity(estimate->sides.a, metric.unit),
                               benchseg_quantity(estimate->sides.b, metric.unit));
    }
    if (is_tally && estimate != &compared->typical) {
        return benchseg_string("mean %s went from %.2f to %.2f", title, estimate->sides.a,
                               estimate->sides.b);
    }
    return benchseg_string("%s%s %s (%s%s)", estimate == &compared->typical ? "" : "mean ", title,
                           benchseg_describe_percent(estimate->change.percent, compared),
                           strcmp(interval, EXACT) == 0 ? "" : "95% interval: ", interval);
}

static const char *describe_time(const benchseg_metric_change *timing)
{
    return describe_change("wall time", benchseg_deciding_estimate(timing), timing);
}

/* "wall time", or "wall time of send-mail". */
static const char *deciding_title(const benchseg_comparison *comparison)
{
    const char *title = benchseg_metric_named(comparison->metric).title;

    return comparison->label ? benchseg_string("%s of %s", title, comparison->label) : title;
}

const char *benchseg_describe_outcome(const benchseg_comparison *comparison)
{
    const benchseg_metric_change *outcome = benchseg_comparison_outcome(comparison);

    return comparison->timing && comparison->decided_by == BENCHSEG_BY_TIME
               ? describe_time(comparison->timing)
               : describe_change(deciding_title(comparison), benchseg_deciding_estimate(outcome),
                                 outcome);
}

/* NULL where the figures themselves decide. */
static const char *const causes_of_doubt[BENCHSEG_GROUND_COUNT] = {
    [BENCHSEG_BY_STATUS] = ", because the sides have different statuses",
    [BENCHSEG_BY_OUTPUT] = ", because the sides' output differs",
    [BENCHSEG_BY_REDIRECT] = ", because the sides redirect to different pages",
    [BENCHSEG_BY_PERIOD] = ", because the costlier requests were not all measured",
};

/* Counts that were not checked against instructions can say less than other figures. */
static bool has_only_counts(const benchseg_comparison *comparison)
{
    return comparison->has_counts &&
           !benchseg_list_has(comparison->judged, benchseg_metric_of(BENCHSEG_INSTRUCTIONS).name);
}

static void show_headline(benchseg_document *document, const benchseg_comparison *comparison)
{
    const benchseg_metric_change *outcome = benchseg_comparison_outcome(comparison);
    const benchseg_metric_change *timing = comparison->timing;
    const char *cause = causes_of_doubt[comparison->decided_by];
    bool is_by_time = timing && comparison->decided_by == BENCHSEG_BY_TIME;
    const char *change = describe_change(
        deciding_title(comparison),
        is_by_time ? &outcome->typical : benchseg_deciding_estimate(outcome), outcome);
    const char *quicker =
        timing && timing->verdict == BENCHSEG_BETTER
            ? benchseg_string(" But it takes less time: %s.", describe_time(timing))
            : "";
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    const char *a = names.a.text;
    const char *b = names.b.opening;

    if (is_by_time && outcome->verdict == BENCHSEG_WORSE) {
        benchseg_add_text(document, BENCHSEG_BAD, "%s is worse than %s in time: %s, despite %s.", b,
                          a, describe_time(timing), change);
    } else if (is_by_time) {
        benchseg_add_text(
            document, BENCHSEG_STRONG,
            "The comparison is inconclusive, because %s seems slower: %s, despite %s.",
            names.b.text, describe_time(timing), change);
    } else if (outcome->verdict == BENCHSEG_WORSE) {
        benchseg_add_text(document, BENCHSEG_BAD, "%s is worse than %s: %s.%s", b, a, change,
                          quicker);
    } else if (outcome->verdict == BENCHSEG_SAME && has_only_counts(comparison)) {
        benchseg_add_text(document, BENCHSEG_STRONG, "%s has the same counts as %s: %s.", b, a,
                          change);
    } else if (outcome->verdict == BENCHSEG_BETTER && has_only_counts(comparison)) {
        benchseg_add_text(document, BENCHSEG_GOOD, "%s has better counts than %s: %s.", b, a,
                          change);
    } else if (outcome->verdict == BENCHSEG_SAME) {
        benchseg_add_text(document, BENCHSEG_STRONG, "%s is the same as %s to within %s: %s.%s", b,
                          a, benchseg_describe_threshold(outcome->threshold_percent), change,
                          quicker);
    } else if (outcome->verdict == BENCHSEG_BETTER) {
        benchseg_add_text(document, BENCHSEG_GOOD, "%s is better than %s: %s.", b, a, change);
    } else {
        benchseg_add_text(document, BENCHSEG_STRONG, "The comparison is inconclusive%s: %s.",
                          cause ? cause : "", change);
    }
}

static void show_disagreement(benchseg_document *document, const benchseg_comparison *comparison)
{
    static const char *const words[] = {[BENCHSEG_BETTER] = "better",
                                        [BENCHSEG_WORSE] = "worse",
                                        [BENCHSEG_SAME] = "the same",
                                        [BENCHSEG_INCONCLUSIVE] = "inconclusive"};
    const benchseg_metric_change *outcome = benchseg_comparison_outcome(comparison);
    const benchseg_estimate *mean = outcome->mean;
    const size_t periods[] = {comparison->a->period, comparison->b->period};
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    benchseg_unit unit = benchseg_metric_named(comparison->metric).unit;
    const char *run = comparison->label ? "job" : "request";
    bool is_unsettled = mean->verdict == BENCHSEG_INCONCLUSIVE;
    bool is_alike = mean->verdict == outcome->typical.verdict;

    if ((is_alike && !benchseg_mean_decides(outcome)) ||
        (is_unsettled && comparison->decided_by != BENCHSEG_BY_MEAN)) {
        return;
    }
    benchseg_add_text(
        document, BENCHSEG_NORMAL,
        "The typical %s is %s (%s), but the mean, which determines a server's load, is %s "
        "(%s). %s",
        run, words[outcome->typical.verdict],
        benchseg_describe_percent(outcome->typical.change.percent, outcome),
        is_alike ? "much worse" : words[mean->verdict],
        benchseg_describe_percent(mean->change.percent, outcome),
        is_unsettled
            ? benchseg_string(!benchseg_result_is_timed(comparison->a)
                                  ? "A few %ss do more than the others."
                                  : "A few slow %ss, or a busy machine, make it vary.",
                              run)
            : benchseg_string("The slowest 1%% of %ss cost %s or more in %s, and %s in %s.", run,
                              benchseg_quantity(outcome->p99.a, unit), names.a.text,
                              benchseg_quantity(outcome->p99.b, unit), names.b.text));
    for (size_t side = 0; side < 2; side++) {
        if (periods[side]) {
            benchseg_add_text(document, BENCHSEG_NORMAL,
                              "In %s, about one request in %zu costs more than the others.",
                              side ? names.b.text : names.a.text, periods[side]);
        }
    }
}

static const char *limit_of_counts(const benchseg_comparison *comparison)
{
    benchseg_list titles = {0};

    BENCHSEG_EACH (const char *, name, comparison->judged) {
        benchseg_list_add(&titles, benchseg_metric_named(*name).title);
    }
    return benchseg_string(
        "What was counted: %s. %s a slower query, or a loop that neither calls "
        "nor allocates, would not show%s.",
        benchseg_list_join(titles, ", "), comparison->timing ? "So" : "Time was not measured, and",
        comparison->timing ? benchseg_string(" unless it made %s far slower",
                                             benchseg_names_of(comparison->a, comparison->b).b.text)
                           : "");
}

/* NULL where a caveat or a warning has the next step. */
static const char *next_step(const benchseg_comparison *comparison)
{
    const benchseg_metric_change *outcome = benchseg_comparison_outcome(comparison);

    if (comparison->label && outcome->verdict == BENCHSEG_WORSE) {
        return benchseg_is_leak_metric(comparison->metric)
                   ? benchseg_how_to_find_leak(
                         benchseg_result_leak(comparison->b, comparison->label))
                   : "To see which function is to blame, save a profile of each side with "
                     "\"benchseg profile --segments\", and give both to \"benchseg report "
                     "--diff\".";
    }
    if (benchseg_is_leak_metric(comparison->metric) && outcome->verdict == BENCHSEG_INCONCLUSIVE) {
        return isnan(benchseg_result_leak(comparison->a, comparison->label).outside_heap.estimate)
                   ? "The saved result knows only of PHP's heap, so measure it again."
                   : "That may be a cache that is still filling; more --runs would tell.";
    }
    if (comparison->decided_by == BENCHSEG_BY_TIME) {
        return benchseg_result_has_instructions(comparison->a)
                   ? "Instruction counts do not include waiting, such as for a query, or the "
                     "kernel's work. Compare by the clock to see the time more closely."
                   : "The counts do not show waiting, or a loop that neither calls nor allocates. "
                     "Compare by the clock to see the time more closely.";
    }
    if (outcome->verdict == BENCHSEG_WORSE && comparison->causes &&
        comparison->causes->count == 0 && comparison->difference &&
        comparison->difference->evidence == BENCHSEG_PAIRED_PROCESSES) {
        return "No function is clearly to blame. A longer --time, or more --processes, may find "
               "one.";
    }
    if (has_only_counts(comparison) &&
        (outcome->verdict == BENCHSEG_SAME || outcome->verdict == BENCHSEG_BETTER)) {
        return limit_of_counts(comparison);
    }
    if (outcome->verdict != BENCHSEG_INCONCLUSIVE || causes_of_doubt[comparison->decided_by]) {
        return NULL;
    }
    if (!benchseg_result_is_timed(comparison->a) &&
        !benchseg_result_is_under_callgrind(comparison->a)) {
        return "The counts vary from request to request. Try more requests, with --runs, or a "
               "larger --threshold.";
    }
    if (!isnan(outcome->seconds_to_settle)) {
        return benchseg_string(
            "Measuring for longer would probably give a verdict: try --time %.0f.",
            outcome->seconds_to_settle);
    }
    return isfinite(outcome->typical.change.ci_low)
               ? "The noise is too large, or the change too near the threshold, for a longer "
                 "--time to help. Try --instructions, or a larger --threshold."
               : "There are too few runs for an interval. Try --processes 5.";
}

void benchseg_show_verdict(benchseg_document *document, const benchseg_comparison *comparison)
{
    show_headline(document, comparison);
    benchseg_add_warnings(document, comparison->caveats, (benchseg_list){0});
    show_disagreement(document, comparison);
    if (next_step(comparison)) {
        benchseg_add_text(document, BENCHSEG_NORMAL, "%s", next_step(comparison));
    }
}
