#include "cli/storage/suite_file.h"

#include "cli/judging/recorded/pairs.h"
#include "cli/storage/comparison_file.h"
#include "cli/storage/difference_file.h"
#include "cli/storage/edits_file.h"
#include "cli/storage/findings_file.h"
#include "cli/storage/growth_file.h"
#include "cli/storage/json/document.h"
#include "cli/storage/result_file.h"

/* These documents are only written, so their values need not be members of anything. */
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define WRITE(object, key, type, value) BENCHSEG_MAP(object, key, (type[]){value})

static void write_comparison(benchseg_mapping *outer, const char *key,
                             benchseg_comparison *comparison)
{
    benchseg_mapping object = benchseg_map_object(outer, key);

    benchseg_map_comparison(&object, comparison);
    benchseg_map_end(&object);
}

static void write_budgets(benchseg_mapping *outer, const benchseg_outcome *outcome)
{
    benchseg_mapping array = benchseg_map_array(outer, "budgets");

    BENCHSEG_EACH (benchseg_budget_outcome, budget, outcome->budgets) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        BENCHSEG_MAP(&row, "metric", &budget->budget.metric);
        BENCHSEG_MAP_OPTIONAL(&row, "benchmark", &budget->benchmark);
        BENCHSEG_MAP(&row, "limit", &budget->budget.limit);
        BENCHSEG_MAP(&row, "actual", &budget->actual);
        WRITE(&row, "passed", bool, benchseg_budget_holds(budget));
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}

static void write_benchmark(benchseg_mapping *object, benchseg_part *part)
{
    const benchseg_result *result = part->measured.result;
    benchseg_metric_info metric = benchseg_result_main_metric(result);
    benchseg_summary steady = benchseg_steady(result, metric.figure);

    BENCHSEG_MAP(object, "name", &part->measured.name);
    BENCHSEG_MAP(object, "group", &part->measured.group);
    BENCHSEG_MAP(object, "repeats", &part->measured.repeats);
    BENCHSEG_MAP(object, "metric", &metric.name);
    BENCHSEG_MAP(object, "median", &steady.median);
    BENCHSEG_MAP(object, "ci_low", &steady.ci_low);
    BENCHSEG_MAP(object, "ci_high", &steady.ci_high);

    benchseg_mapping medians = benchseg_map_row(object, "per_call");
    BENCHSEG_EACH (benchseg_metric_summary, summary, benchseg_steady_requests(result)->summaries) {
        BENCHSEG_MAP(&medians, summary->metric, &summary->figures.median);
    }
    benchseg_map_end(&medians);
    if (part->lag) {
        benchseg_map_change(object, "behind_best", part->lag);
    }
    if (part->comparison) {
        WRITE(object, "verdict", const char *, benchseg_verdict_names[benchseg_part_verdict(part)]);
        BENCHSEG_MAP(object, "deciding_metric", &part->comparison->metric);
        benchseg_map_change(object, "change", benchseg_comparison_outcome(part->comparison));
    }
}

static void write_suspects(benchseg_mapping *outer, benchseg_suspects suspects)
{
    benchseg_mapping array = benchseg_map_array(outer, "edits");

    BENCHSEG_EACH (benchseg_suspect, suspect, suspects) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        WRITE(&row, "name", const char *, suspect->edit->name);
        BENCHSEG_MAP(&row, "file", &suspect->file);
        WRITE(&row, "line", int64_t, suspect->line ? suspect->line : BENCHSEG_ABSENT);
        BENCHSEG_MAP(&row, "effect", &suspect->effect);
        BENCHSEG_MAP(&row, "is_guess", &suspect->is_guess);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}

static void write_reasons(benchseg_mapping *outer, benchseg_reasons reasons)
{
    benchseg_mapping array = benchseg_map_array(outer, "reasons");

    BENCHSEG_EACH (benchseg_reason, reason, reasons) {
        benchseg_mapping object = benchseg_map_object(&array, NULL);
        benchseg_place place = reason->place;

        BENCHSEG_MAP(&object, "rule", &reason->rule);
        BENCHSEG_MAP(&object, "text", &reason->text);
        BENCHSEG_MAP(&object, "metric", &reason->metric);
        BENCHSEG_MAP(&object, "operation", &reason->operation);
        BENCHSEG_MAP(&object, "calls", &reason->calls);
        BENCHSEG_MAP(&object, "caller", &place.name);
        WRITE(&object, "file", const char *, *place.file ? place.file : NULL);
        WRITE(&object, "line", int64_t, place.line ? place.line : BENCHSEG_ABSENT);
        BENCHSEG_MAP_OPTIONAL(&object, "hits", &reason->hits);
        write_suspects(&object, reason->suspects);
        benchseg_map_end(&object);
    }
    benchseg_map_end(&array);
}

static void write_outcome(benchseg_mapping *object, benchseg_outcome *outcome)
{
    WRITE(object, "passed", bool, benchseg_has_passed(outcome));
    write_reasons(object, outcome->reasons);
    WRITE(object, "accepted", bool, outcome->accepted_by != NULL);
    BENCHSEG_MAP_OPTIONAL(object, "accepted_by", &outcome->accepted_by);
    BENCHSEG_MAP_OPTIONAL(object, "error", &outcome->error);
    BENCHSEG_MAP_OPTIONAL(object, "new", &outcome->is_new);
    BENCHSEG_MAP(object, "notes", &outcome->notes);
    write_budgets(object, outcome);
    if (outcome->result) {
        benchseg_map_findings(object,
                              outcome->comparison ? &outcome->comparison->findings
                                                  : &outcome->result->findings,
                              outcome->comparison != NULL);
        benchseg_map_growth(object, outcome->result);
    }
    if (outcome->scenario->benchmarks.count > 0) {
        benchseg_mapping array = benchseg_map_array(object, "benchmarks");

        BENCHSEG_EACH (benchseg_part, part, outcome->parts) {
            benchseg_mapping item = benchseg_map_object(&array, NULL);

            write_benchmark(&item, part);
            benchseg_map_end(&item);
        }
        benchseg_map_end(&array);
    }
    if (outcome->comparison) {
        write_comparison(object, "comparison", outcome->comparison);
    } else if (outcome->result) {
        benchseg_mapping result = benchseg_map_object(object, "result");

        benchseg_map_result(&result, outcome->result);
        benchseg_map_end(&result);
    }
    if (outcome->explanation ||
        (outcome->scenario->method == BENCHSEG_BY_INSTRUCTIONS && benchseg_is_worse(outcome))) {
        write_comparison(object, "explanation", benchseg_explaining(outcome));
    }
}

static void write_pairs(benchseg_mapping *outer, const benchseg_recorded_pairs *pairs,
                        bool are_tests)
{
    benchseg_mapping all = benchseg_map_object(outer, are_tests ? "tests" : "routes");
    benchseg_region *scratch = benchseg_region_new();
    benchseg_region *previous = benchseg_region_use(scratch);

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, pairs->all) {
        if (benchseg_is_a_test(benchseg_either_side(pair)) == are_tests) {
            benchseg_mapping object = benchseg_map_object(&all, benchseg_either_side(pair)->name);
            benchseg_outcome outcome = benchseg_outcome_of_pair(pairs, pair);

            WRITE(&object, "status", const char *, benchseg_standing_names[pair->standing]);
            write_outcome(&object, &outcome);
            benchseg_map_end(&object);
            benchseg_region_clear(scratch);
        }
    }
    benchseg_region_use(previous);
    benchseg_map_end(&all);
}

static benchseg_mapping start(benchseg_text *out, const char *format, const benchseg_suite *suite)
{
    benchseg_mapping object = benchseg_mapping_writer(out);

    benchseg_map_format(&object, format);
    WRITE(&object, "against", const char *, suite->base);
    WRITE(&object, "against_commit", const char *, suite->base_hash);
    WRITE(&object, "warnings", benchseg_list, suite->warnings);
    return object;
}

void benchseg_suite_write(benchseg_text *out, const benchseg_suite *suite)
{
    benchseg_mapping object = start(out, BENCHSEG_CHECK_FORMAT, suite);
    benchseg_suite_tally tally = benchseg_tally_suite(suite);

    WRITE(&object, "passed", bool, tally.failed + tally.unmeasured == 0);
    benchseg_mapping scenarios = benchseg_map_object(&object, "scenarios");
    BENCHSEG_EACH (benchseg_outcome, outcome, suite->outcomes) {
        benchseg_mapping one = benchseg_map_object(&scenarios, outcome->scenario->name);

        write_outcome(&one, outcome);
        if (outcome->recorded) {
            benchseg_findings findings = outcome->recorded->shared.findings;

            benchseg_map_findings(&one, &findings, outcome->recorded->recordings[0] != NULL);
            write_pairs(&one, outcome->recorded, true);
            write_pairs(&one, outcome->recorded, false);
        }
        benchseg_map_end(&one);
    }
    benchseg_map_end(&scenarios);
    benchseg_write_edits(&object, suite->edits);
    benchseg_document_end(&object);
}

void benchseg_benchmarks_write(benchseg_text *out, const benchseg_suite *suite)
{
    benchseg_mapping object = start(out, "benchseg-bench", suite);

    write_outcome(&object, suite->outcomes.items);
    benchseg_document_end(&object);
}

static void write_commit(benchseg_mapping *row, benchseg_visited_commit *commit)
{
    BENCHSEG_MAP(row, "commit", &commit->hash);
    BENCHSEG_MAP(row, "subject", &commit->subject);
    BENCHSEG_MAP_OPTIONAL(row, "error", &commit->error);
}

static void write_commits(benchseg_mapping *object, const char *key,
                          benchseg_visited_commits commits)
{
    benchseg_mapping array = benchseg_map_array(object, key);

    BENCHSEG_EACH (benchseg_visited_commit, commit, commits) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        write_commit(&row, commit);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
}

static void write_culprit(benchseg_mapping *object, const benchseg_bisect_report *report)
{
    static const char *const places[] = {"good", "before", "after", "bad"};
    const benchseg_comparison *comparison = benchseg_explaining(&report->step);

    BENCHSEG_MAP(object, "subject", &report->culprit->subject);
    WRITE(object, "previous", const char *, report->previous.hash);
    WRITE(object, "scenario", const char *, report->step.scenario->name);
    WRITE(object, "benchmark", const char *, report->benchmark);
    WRITE(object, "metric", const char *, report->metric);

    benchseg_mapping values = benchseg_map_row(object, "values");
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(places); i++) {
        WRITE(&values, places[i], double, report->values[i]);
    }
    benchseg_map_end(&values);
    WRITE(object, "crept", bool, report->has_crept);
    write_commits(object, "candidates", report->candidates);

    benchseg_mapping array = benchseg_map_array(object, "compared");
    BENCHSEG_EACH (benchseg_compared_commit, compared, report->compared) {
        benchseg_mapping row = benchseg_map_row(&array, NULL);

        write_commit(&row, &compared->commit);
        BENCHSEG_MAP(&row, "value", &compared->value);
        benchseg_map_end(&row);
    }
    benchseg_map_end(&array);
    benchseg_write_causes(object, comparison->causes ? *comparison->causes : (benchseg_causes){0});
    write_comparison(object, "comparison", (benchseg_comparison *)comparison);
}

void benchseg_bisect_write(benchseg_text *out, const benchseg_bisect_report *report)
{
    benchseg_mapping object = benchseg_mapping_writer(out);

    benchseg_map_format(&object, "benchseg-bisect");
    WRITE(&object, "commit", const char *, report->culprit ? report->culprit->hash : NULL);
    WRITE(&object, "good", const char *, report->good.hash);
    WRITE(&object, "bad", const char *, report->bad.hash);
    WRITE(&object, "commits", size_t, report->commits);
    WRITE(&object, "measurements", size_t, report->measurements);
    WRITE(&object, "notes", benchseg_list, report->notes);
    write_commits(&object, "skipped", report->skipped);
    if (report->culprit) {
        write_culprit(&object, report);
    }
    benchseg_document_end(&object);
}

static void write_steps(benchseg_mapping *object, const benchseg_history *history,
                        const benchseg_course *course, bool that_decide)
{
    benchseg_mapping steps = benchseg_map_array(object, that_decide ? "steps" : "other_steps");

    BENCHSEG_EACH (benchseg_step, step, course->steps) {
        if (step->decides != that_decide) {
            continue;
        }
        benchseg_mapping row = benchseg_map_row(&steps, NULL);

        BENCHSEG_MAP(&row, "commit", &history->commits.items[step->commit].hash);
        BENCHSEG_MAP_WORD(&row, "verdict", &step->verdict, benchseg_verdict_names);
        BENCHSEG_MAP(&row, "metric", &step->metric);
        BENCHSEG_MAP_OPTIONAL(&row, "of_mean", &step->is_of_mean);
        BENCHSEG_MAP(&row, "before", &step->values[0]);
        BENCHSEG_MAP(&row, "after", &step->values[1]);
        if (that_decide) {
            benchseg_write_causes(&row, step->causes);
        }
        benchseg_map_end(&row);
    }
    benchseg_map_end(&steps);
}

static void write_course(benchseg_mapping *object, const benchseg_history *history,
                         benchseg_course *course)
{
    BENCHSEG_MAP(object, "scenario", &course->scenario);
    BENCHSEG_MAP_OPTIONAL(object, "benchmark", &course->benchmark);

    benchseg_mapping metrics = benchseg_map_object(object, "metrics");
    BENCHSEG_EACH (const benchseg_line, line, course->lines) {
        benchseg_mapping values = benchseg_map_array(&metrics, line->metric);

        values.is_one_line = true;
        for (size_t i = 0; i < history->commits.count; i++) {
            BENCHSEG_MAP(&values, NULL, &line->medians[i]);
        }
        benchseg_map_end(&values);
    }
    benchseg_map_end(&metrics);
    write_steps(object, history, course, true);
    write_steps(object, history, course, false);
    BENCHSEG_MAP(object, "notes", &course->notes);
}

void benchseg_history_write(benchseg_text *out, const benchseg_history *history)
{
    benchseg_mapping object = benchseg_mapping_writer(out);

    benchseg_map_format(&object, "benchseg-history");
    write_commits(&object, "commits", history->commits);
    WRITE(&object, "left_out", size_t, history->left_out);
    WRITE(&object, "notes", benchseg_list, history->notes);

    benchseg_mapping array = benchseg_map_array(&object, "series");
    BENCHSEG_EACH (benchseg_course, course, history->courses) {
        benchseg_mapping one = benchseg_map_object(&array, NULL);

        write_course(&one, history, course);
        benchseg_map_end(&one);
    }
    benchseg_map_end(&array);
    benchseg_document_end(&object);
}
