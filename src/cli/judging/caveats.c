#include "cli/judging/caveats.h"

#include <inttypes.h>
#include <string.h>

#include "cli/model/side_names.h"
#include "core/stats/period.h"

#define MAX_LABELS_NAMED 10

/* Two outputs differ greatly if the smaller lacks this share of the larger, and this many bytes. */
#define LOST_SHARE 0.2
#define LOST_BYTES 100

/* A page of at least the first size that shrinks to the second, and to this share, may be an error.
 */
#define BYTES_OF_A_PAGE 10240
#define BYTES_OF_AN_ERROR 2048
#define SHARE_OF_AN_ERROR 0.05

#define FAILED_SHARE 0.05 /* of a label's jobs, by which the sides may differ */

/* All steady requests have the status of the first, unless the user accepts several. */
static const benchseg_measured_run *answer_of(const benchseg_result *result)
{
    return benchseg_steady_requests(result)->runs.items[0];
}

static const char *describe_answer(const benchseg_measured_run *run)
{
    return benchseg_string("%" PRId64 "%s", run->http_status,
                           run->redirect ? benchseg_string(" (to %s)", run->redirect) : "");
}

static bool differ(int64_t a, int64_t b)
{
    return a != b && a != BENCHSEG_ABSENT && b != BENCHSEG_ABSENT;
}

static const char *status_mismatch(const benchseg_measured_run *a, const benchseg_measured_run *b,
                                   benchseg_side_names names)
{
    const char *so = "so they do different work, and their costs cannot be compared.";

    if (differ(a->http_status, b->http_status)) {
        return benchseg_string("%s answers with HTTP status %s and %s with %s, %s", names.a.opening,
                               describe_answer(a), names.b.text, describe_answer(b), so);
    }
    if (differ(a->exit_code, b->exit_code)) {
        return benchseg_string("%s ends with exit code %" PRId64 " and %s with %" PRId64 ", %s",
                               names.a.opening, a->exit_code, names.b.text, b->exit_code, so);
    }
    return NULL;
}

/* A path often has the number of what a POST has just made. Its shape has a "?" for that. */
static bool is_same_but_for_numbers(const char *one, const char *other)
{
    const char *digits = "0123456789?";

    for (;; one++, other++) {
        one += strspn(one, digits);
        other += strspn(other, digits);
        if (!*one || *one != *other) {
            return *one == *other;
        }
    }
}

static const char *redirect_mismatch(const char *to_a, const char *to_b, benchseg_side_names names)
{
    if (!to_a || !to_b || is_same_but_for_numbers(to_a, to_b)) {
        return NULL;
    }
    return benchseg_string(
        "%s redirects to %s and %s to %s, so one of them may have refused the request.",
        names.a.opening, to_a, names.b.text, to_b);
}

static const char *output_mismatch(const benchseg_comparison *comparison, bool has_expected_text)
{
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    double bytes_a = benchseg_steady(comparison->a, BENCHSEG_OUTPUT_BYTES).mean;
    double bytes_b = benchseg_steady(comparison->b, BENCHSEG_OUTPUT_BYTES).mean;

    if (!(fabs(bytes_a - bytes_b) >= fmax(LOST_BYTES, LOST_SHARE * fmax(bytes_a, bytes_b)))) {
        return NULL;
    }
    return benchseg_string(
        "The output differs greatly in size: %s in %s and %s in %s. %s",
        benchseg_quantity(bytes_a, BENCHSEG_BYTES), names.a.text,
        benchseg_quantity(bytes_b, BENCHSEG_BYTES), names.b.text,
        has_expected_text
            ? "Both have the expected text."
            : "One side may have lost its content or may show an error. Look at both with "
              "--save-output DIR. If both are right, give --expect-text TEXT to get a verdict.");
}

const char *benchseg_why_page_is_lost(const benchseg_comparison *comparison)
{
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);
    double bytes_a = benchseg_steady(comparison->a, BENCHSEG_OUTPUT_BYTES).mean;
    double bytes_b = benchseg_steady(comparison->b, BENCHSEG_OUTPUT_BYTES).mean;

    if (answer_of(comparison->b)->http_status == BENCHSEG_ABSENT ||
        !(bytes_a >= BYTES_OF_A_PAGE &&
          bytes_b <= fmin(BYTES_OF_AN_ERROR, SHARE_OF_AN_ERROR * bytes_a))) {
        return NULL;
    }
    return benchseg_string("the page has %s in %s and only %s in %s, so it may show an error. If "
                           "both are right, give the scenario an \"expect_text\" that both have.",
                           benchseg_quantity(bytes_a, BENCHSEG_BYTES), names.a.text,
                           benchseg_quantity(bytes_b, BENCHSEG_BYTES), names.b.text);
}

/* A side that does less and still costs more is worse. Only another status undoes that too. */
static bool withdraw(benchseg_verdict *verdict, benchseg_ground cause)
{
    bool falls = cause == BENCHSEG_BY_STATUS || *verdict != BENCHSEG_WORSE;

    *verdict = falls ? BENCHSEG_INCONCLUSIVE : *verdict;
    return falls;
}

static void withdraw_changes(benchseg_metric_changes changes, benchseg_ground cause)
{
    BENCHSEG_EACH (benchseg_metric_change, compared, changes) {
        withdraw(&compared->verdict, cause);
        withdraw(&compared->typical.verdict, cause);
        withdraw(&compared->mean->verdict, cause);
        compared->seconds_to_settle = NAN;
    }
}

static void withdraw_verdicts(benchseg_comparison *comparison, benchseg_ground cause)
{
    if (withdraw(&benchseg_comparison_outcome(comparison)->verdict, cause)) {
        comparison->decided_by = cause;
    }
    withdraw_changes(comparison->metrics, cause);
    withdraw_changes(comparison->segments, cause);
}

static bool add_caveat(benchseg_comparison *comparison, const char *sentence)
{
    if (sentence) {
        benchseg_list_add(&comparison->caveats, sentence);
        benchseg_list_add(&comparison->warnings, sentence);
    }
    return sentence != NULL;
}

static bool misses_a_period(const benchseg_result *result)
{
    return result->period > result->plan.runs;
}

/* From the weakest reason to the strongest, which then is the one that is named. */
static void check_answers(benchseg_comparison *comparison, bool has_expected_text)
{
    const benchseg_measured_run *a = answer_of(comparison->a);
    const benchseg_measured_run *b = answer_of(comparison->b);
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);

    if (misses_a_period(comparison->a) || misses_a_period(comparison->b)) {
        withdraw_verdicts(comparison, BENCHSEG_BY_PERIOD);
    }
    if (add_caveat(comparison, status_mismatch(a, b, names))) {
        withdraw_verdicts(comparison, BENCHSEG_BY_STATUS);
        return;
    }
    if (add_caveat(comparison, output_mismatch(comparison, has_expected_text)) &&
        !has_expected_text) {
        withdraw_verdicts(comparison, BENCHSEG_BY_OUTPUT);
    }
    if (add_caveat(comparison, redirect_mismatch(a->redirect, b->redirect, names))) {
        withdraw_verdicts(comparison, BENCHSEG_BY_REDIRECT);
    }
}

static double share_failed(const benchseg_run_group *jobs)
{
    return (double)jobs->failed / fmax(1, (double)(jobs->failed + jobs->runs.count));
}

/* The jobs that are left over on one side may be only the easy ones. */
static void check_failed_jobs(benchseg_comparison *comparison)
{
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);

    BENCHSEG_EACH (const benchseg_run_group, a, comparison->a->segments) {
        const benchseg_run_group *b = benchseg_result_segment(comparison->b, a->label);

        if (b && fabs(share_failed(a) - share_failed(b)) > FAILED_SHARE) {
            add_caveat(
                comparison,
                benchseg_string("Of the jobs of %s, %.0f%% fail in %s and %.0f%% in %s, so the "
                                "sides do different work, and their costs cannot be compared.",
                                a->label, 100 * share_failed(a), names.a.text,
                                100 * share_failed(b), names.b.text));
            withdraw_verdicts(comparison, BENCHSEG_BY_STATUS);
            return;
        }
    }
}

static bool has_unweighed_cost(const benchseg_comparison *comparison, const benchseg_result *side)
{
    benchseg_series series = comparison->decided_by == BENCHSEG_BY_TIME
                                 ? benchseg_result_times(side)
                                 : benchseg_group_series(benchseg_steady_requests(side),
                                                         benchseg_metric_named(comparison->metric));
    size_t length = series.count / series.processes;
    double *scratch = benchseg_allocate(length, sizeof *scratch);

    return !side->period_has_repeated &&
           benchseg_cuts_a_period(series.values, series.processes, length, scratch);
}

/* A cost that one side paid at the same place in each process may be one that the other pays just
 * outside what was measured. */
static void check_rare_cost(benchseg_comparison *comparison)
{
    const benchseg_metric_change *outcome = benchseg_comparison_outcome(comparison);
    const benchseg_metric_change *deciding =
        comparison->decided_by == BENCHSEG_BY_TIME ? comparison->timing : outcome;
    bool is_worse = outcome->verdict == BENCHSEG_WORSE;
    const benchseg_result *costlier = is_worse ? comparison->b : comparison->a;
    benchseg_side_names names = benchseg_names_of(comparison->a, comparison->b);

    if ((is_worse || outcome->verdict == BENCHSEG_BETTER) && benchseg_mean_decides(deciding) &&
        has_unweighed_cost(comparison, costlier)) {
        add_caveat(
            comparison,
            benchseg_string(
                "The processes were too short to show how often %s has a costlier request. %s may "
                "have one too, at a place that was not measured. To be sure, try --runs %zu.",
                is_worse ? names.b.text : names.a.text,
                is_worse ? names.a.opening : names.b.opening, 3 * costlier->plan.runs));
        if (!is_worse) {
            withdraw_verdicts(comparison, BENCHSEG_BY_PERIOD);
        }
    }
}

static void warn_of_lone_segments(benchseg_list *warnings, const char *side,
                                  const benchseg_result *result, const benchseg_result *other)
{
    benchseg_list labels = {0};

    BENCHSEG_EACH (const benchseg_run_group, segments, result->segments) {
        if (!benchseg_result_segment(other, segments->label) && labels.count <= MAX_LABELS_NAMED) {
            benchseg_list_add(&labels,
                              labels.count < MAX_LABELS_NAMED ? segments->label : "and more");
        }
    }
    if (labels.count > 0) {
        benchseg_list_add(warnings, benchseg_string("Only %s marks these segments: %s.", side,
                                                    benchseg_list_join(labels, ", ")));
    }
}

static void warn_of_measuring_apart(benchseg_list *warnings, const benchseg_result *a,
                                    const benchseg_result *b)
{
    benchseg_list differences = benchseg_environment_differences(&a->environment, &b->environment);

    if (differences.count > 0) {
        benchseg_list_add(warnings,
                          benchseg_string("The results come from different environments, which may "
                                          "itself explain the difference. They differ in: %s.",
                                          benchseg_list_join(differences, "; ")));
    }
    if (benchseg_result_has_counts(a)) {
        return;
    }
    benchseg_list_add(
        warnings, benchseg_result_has_instructions(a)
                      ? "Instruction counts do not include waiting, such as for a query. The saved "
                        "result was timed at another moment, so only a very large slowdown would "
                        "be noticed. To check the time closely, compare two scripts."
                      : "A saved result was timed at another moment, so a change in the machine's "
                        "speed looks like a change in the code. Compare the two scripts "
                        "themselves, or use --instructions.");
}

/* A warning that both sides have is given once. */
static void pass_on_warnings(benchseg_list *warnings, benchseg_list of_a, benchseg_list of_b,
                             benchseg_side_names names)
{
    BENCHSEG_EACH (const char *, text, of_a) {
        benchseg_list_add(warnings, benchseg_list_has(of_b, *text)
                                        ? *text
                                        : benchseg_string("%s: %s", names.a.opening, *text));
    }
    BENCHSEG_EACH (const char *, text, of_b) {
        if (!benchseg_list_has(of_a, *text)) {
            benchseg_list_add(warnings, benchseg_string("%s: %s", names.b.opening, *text));
        }
    }
}

void benchseg_add_caveats(benchseg_comparison *comparison, bool has_expected_text)
{
    const benchseg_result *a = comparison->a;
    const benchseg_result *b = comparison->b;
    benchseg_side_names names = benchseg_names_of(a, b);

    if (comparison->label) {
        check_failed_jobs(comparison);
    } else {
        check_answers(comparison, has_expected_text);
        check_rare_cost(comparison);
    }
    if (a->request_hash && b->request_hash && strcmp(a->request_hash, b->request_hash) != 0) {
        add_caveat(comparison,
                   "The sides served different requests, which may itself explain the difference. "
                   "Give both the same --url, --post, --header, --cookie and arguments.");
    }
    warn_of_lone_segments(&comparison->warnings, names.a.text, a, b);
    warn_of_lone_segments(&comparison->warnings, names.b.text, b, a);
    if (!comparison->in_turns) {
        warn_of_measuring_apart(&comparison->warnings, a, b);
    }
    pass_on_warnings(&comparison->warnings, a->warnings, b->warnings, names);
}
