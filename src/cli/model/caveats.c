#include "cli/model/caveats.h"

#include <math.h>
#include <string.h>

#include "cli/model/metrics.h"
#include "cli/model/result.h"

#define MAX_LABELS_NAMED 10

/* Two outputs differ greatly if the smaller lacks this share of the larger, and this many bytes. */
#define LOST_SHARE 0.2
#define LOST_BYTES 100

static const char *describe_answer(const json_t *run)
{
    const char *redirect = benchseg_json_string_at(run, "redirect");
    return benchseg_string("%.0f%s%s%s", benchseg_json_real_at(run, "http_status"),
                           *redirect ? " (to " : "", redirect, *redirect ? ")" : "");
}

static bool differ_in(const json_t *run_a, const json_t *run_b, const char *key)
{
    return fabs(benchseg_json_real_at(run_a, key) - benchseg_json_real_at(run_b, key)) > 0;
}

const char *benchseg_status_mismatch(const json_t *a, const json_t *b)
{
    const char *so = "so they do different work, and neither is a faster form of the other.";
    const json_t *run_a = benchseg_result_steady_run(a);
    const json_t *run_b = benchseg_result_steady_run(b);

    if (differ_in(run_a, run_b, "http_status")) {
        return benchseg_string("A answers with HTTP status %s and B with %s, %s",
                               describe_answer(run_a), describe_answer(run_b), so);
    }
    if (differ_in(run_a, run_b, "exit_code")) {
        return benchseg_string("A ends with exit code %.0f and B with %.0f, %s",
                               benchseg_json_real_at(run_a, "exit_code"),
                               benchseg_json_real_at(run_b, "exit_code"), so);
    }
    return NULL;
}

/* A path often has the number of what a POST has just made. */
static bool is_same_but_for_numbers(const char *one, const char *other)
{
    const char *digits = "0123456789";

    for (;; one++, other++) {
        one += strspn(one, digits);
        other += strspn(other, digits);
        if (!*one || *one != *other) {
            return *one == *other;
        }
    }
}

static const char *redirect_mismatch(const json_t *a, const json_t *b)
{
    const char *to_a = benchseg_json_string_at(benchseg_result_steady_run(a), "redirect");
    const char *to_b = benchseg_json_string_at(benchseg_result_steady_run(b), "redirect");

    if (!*to_a || !*to_b || is_same_but_for_numbers(to_a, to_b)) {
        return NULL;
    }
    return benchseg_string(
        "A redirects to %s and B to %s, so one of them may have refused the request.", to_a, to_b);
}

static const char *output_mismatch(const json_t *a, const json_t *b, bool has_expected_text)
{
    double bytes_a = benchseg_result_figure(a, "output_bytes", "mean");
    double bytes_b = benchseg_result_figure(b, "output_bytes", "mean");

    if (!(fabs(bytes_a - bytes_b) >= fmax(LOST_BYTES, LOST_SHARE * fmax(bytes_a, bytes_b)))) {
        return NULL;
    }
    return benchseg_string(
        "The output differs greatly in size: %s in A and %s in B. %s",
        benchseg_quantity(bytes_a, BENCHSEG_BYTES), benchseg_quantity(bytes_b, BENCHSEG_BYTES),
        has_expected_text
            ? "Both have the expected text."
            : "A page that lost its content, or shows an error, is quick too. --save-output DIR "
              "keeps both; if they are right, prove it with --expect-text TEXT.");
}

static void withdraw_verdict(json_t *entry, const char *key, bool even_worse)
{
    const char *verdict = benchseg_json_string_at(entry, key);

    if (*verdict && (even_worse || strcmp(verdict, "worse") != 0)) {
        benchseg_json_set(entry, key, json_string("inconclusive"));
    }
}

/* `cause` is what the comparison is then "decided_by". */
static void withdraw_verdicts(json_t *comparison, const char *cause, bool even_worse)
{
    const char *const lists[] = {"metrics", "segments"};
    const char *verdict =
        benchseg_json_string_at(benchseg_comparison_outcome(comparison), "verdict");
    const char *name;
    json_t *entry;

    if (even_worse || strcmp(verdict, "worse") != 0) {
        benchseg_json_set(comparison, "decided_by", json_string(cause));
    }
    for (size_t list = 0; list < 2; list++) {
        json_object_foreach (json_object_get(comparison, lists[list]), name, entry) {
            withdraw_verdict(entry, "verdict", even_worse);
            withdraw_verdict(entry, "typical_verdict", even_worse);
            withdraw_verdict(json_object_get(entry, "mean"), "verdict", even_worse);
            benchseg_json_set(entry, "seconds_to_settle", json_null());
        }
    }
}

static bool add_caveat(json_t *comparison, const char *sentence)
{
    if (sentence) {
        benchseg_json_append(json_object_get(comparison, "caveats"), benchseg_json_text(sentence));
        benchseg_add_warning(comparison, "%s", sentence);
    }
    return sentence != NULL;
}

/* From the weakest reason to the strongest, which then is the one that is named. */
static void check_answers(json_t *comparison, const json_t *a, const json_t *b,
                          bool has_expected_text)
{
    if (benchseg_result_misses_a_period(a) || benchseg_result_misses_a_period(b)) {
        withdraw_verdicts(comparison, "period", false);
    }
    if (add_caveat(comparison, benchseg_status_mismatch(a, b))) {
        withdraw_verdicts(comparison, "status", true);
        return;
    }
    if (add_caveat(comparison, output_mismatch(a, b, has_expected_text)) && !has_expected_text) {
        withdraw_verdicts(comparison, "output", false);
    }
    if (add_caveat(comparison, redirect_mismatch(a, b))) {
        withdraw_verdicts(comparison, "redirect", false);
    }
}

static const char *describe_difference(const char *key, const json_t *a, const json_t *b)
{
    if (json_is_string(a) && json_is_string(b)) {
        return benchseg_string("%s (%s, %s)", key, json_string_value(a), json_string_value(b));
    }
    return key;
}

static void warn_of_environments(json_t *comparison, json_t *a, const json_t *b)
{
    benchseg_list differences = {0};
    const char *key;
    const json_t *value;

    json_object_foreach (a, key, value) {
        const json_t *other = json_object_get(b, key);
        if (other && !json_equal(value, other) && strcmp(key, "turned_off") != 0) {
            benchseg_list_add(&differences, describe_difference(key, value, other));
        }
    }
    if (differences.count > 0) {
        benchseg_add_warning(comparison,
                             "The results come from different environments, which may be all that "
                             "changed. They differ in: %s.",
                             benchseg_list_join(differences, "; "));
    }
}

static void warn_of_lone_segments(json_t *comparison, char side, const json_t *result,
                                  const json_t *other)
{
    benchseg_list labels = {0};
    const char *label;
    const json_t *summary;

    json_object_foreach (json_object_get(result, "segments"), label, summary) {
        if (!json_object_get(json_object_get(other, "segments"), label) &&
            labels.count <= MAX_LABELS_NAMED) {
            benchseg_list_add(&labels, labels.count < MAX_LABELS_NAMED ? label : "and more");
        }
    }
    if (labels.count > 0) {
        benchseg_add_warning(comparison, "Only %c marks these segments: %s.", side,
                             benchseg_list_join(labels, ", "));
    }
}

/* A warning that both sides have is given once. */
static void pass_on_warnings(json_t *comparison, const json_t *a, const json_t *b)
{
    json_t *sides_by_warning = json_object();
    const json_t *results[] = {a, b};
    const char *text;
    const json_t *value;
    size_t i;

    for (size_t side = 0; side < 2; side++) {
        json_array_foreach (json_object_get(results[side], "warnings"), i, value) {
            text = json_is_string(value) ? json_string_value(value) : "";
            const char *prefix = side == 0                                 ? "A: "
                                 : json_object_get(sides_by_warning, text) ? ""
                                                                           : "B: ";
            benchseg_json_set(sides_by_warning, text, json_string(prefix));
        }
    }
    json_object_foreach (sides_by_warning, text, value) {
        benchseg_add_warning(comparison, "%s%s", json_string_value(value), text);
    }
    json_decref(sides_by_warning);
}

void benchseg_add_caveats(json_t *comparison, const json_t *a, const json_t *b,
                          benchseg_comparison_terms terms)
{
    const char *request_a = benchseg_json_string_at(a, "request_hash");
    const char *request_b = benchseg_json_string_at(b, "request_hash");

    benchseg_json_set(comparison, "caveats", json_array());
    benchseg_json_set(comparison, "warnings", json_array());
    check_answers(comparison, a, b, terms.has_expected_text);
    if (*request_a && *request_b && strcmp(request_a, request_b) != 0) {
        add_caveat(comparison,
                   "The sides served different requests, which may be all that changed. "
                   "Give both the same --url, --post, --header, --cookie and arguments.");
    }
    warn_of_lone_segments(comparison, 'A', a, b);
    warn_of_lone_segments(comparison, 'B', b, a);
    if (!terms.in_turns) {
        warn_of_environments(comparison, json_object_get(a, "environment"),
                             json_object_get(b, "environment"));
        benchseg_add_warning(
            comparison, "%s",
            benchseg_result_is_counted(a)
                ? "Instructions show no waiting, and a saved result was timed at another moment, "
                  "so only a very large slowdown would be noticed. To check the time closely, "
                  "compare two scripts."
                : "The sides were timed apart, so a machine that changed speed in between looks "
                  "like a change in the code. Compare the scripts themselves, or try --callgrind.");
    }
    pass_on_warnings(comparison, a, b);
}
