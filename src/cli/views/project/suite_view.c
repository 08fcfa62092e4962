#include "cli/views/project/suite_view.h"

#include <string.h>

#include "cli/storage/suite_file.h"
#include "cli/views/findings_view.h"
#include "cli/views/growth_view.h"
#include "cli/views/project/annotations.h"
#include "cli/views/project/junit.h"
#include "cli/views/project/outcome_view.h"
#include "cli/views/project/pairs_view.h"
#include "cli/views/project/reasons_view.h"

enum {
    USUAL_UNRUN_EDITS = 5
};

const char *benchseg_describe_base(const benchseg_suite *suite)
{
    if (!suite->base) {
        return "";
    }
    const char *hash = benchseg_short_hash(suite->base_hash);

    return benchseg_starts_with(suite->base_hash, suite->base)
               ? benchseg_string(" against %s", hash)
               : benchseg_string(" against %s (%s)", suite->base, hash);
}

static void show_headline(benchseg_document *document, const benchseg_suite *suite)
{
    benchseg_suite_tally tally = benchseg_tally_suite(suite);
    size_t count = suite->outcomes.count;
    const char *all = benchseg_string("%zu scenario%s", count, count == 1 ? "" : "s");
    const char *base = benchseg_describe_base(suite);
    size_t fresh = 0;
    size_t accepted = 0;

    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        fresh += outcome->is_new;
        accepted += outcome->accepted_by != NULL;
    }
    if (tally.failed > 0) {
        benchseg_add_text(document, BENCHSEG_BAD, "%zu of %s failed%s%s.", tally.failed, all, base,
                          tally.unmeasured
                              ? benchseg_string(", and %zu could not be measured", tally.unmeasured)
                              : "");
    } else if (tally.unmeasured > 0) {
        benchseg_add_text(document, BENCHSEG_BAD, "%zu of %s could not be measured%s.",
                          tally.unmeasured, all, base);
    } else {
        benchseg_add_text(
            document, BENCHSEG_GOOD, "%s passed%s%s%s.", all, base,
            accepted > 0 ? benchseg_string(", with the cost of %zu accepted", accepted) : "",
            fresh > 0
                ? benchseg_string(", but the base lacks %zu, which could not be compared", fresh)
                : "");
    }
}

static benchseg_findings findings_of(const benchseg_outcome *outcome)
{
    return outcome->comparison ? outcome->comparison->findings
           : outcome->result   ? outcome->result->findings
                               : (benchseg_findings){0};
}

static bool has_like(benchseg_findings findings, const benchseg_finding *one)
{
    BENCHSEG_EACH (const benchseg_finding, other, findings) {
        if (other->rule == one->rule && other->is_new == one->is_new &&
            other->place.line == one->place.line &&
            strcmp(other->place.file, one->place.file) == 0 &&
            strcmp(other->text, one->text) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_a_reason(const benchseg_outcome *outcome, const benchseg_finding *finding)
{
    BENCHSEG_EACH (const benchseg_reason, reason, outcome->reasons) {
        if (reason->operation ? strcmp(reason->operation, finding->text) == 0
                              : strcmp(reason->rule, benchseg_rules[finding->rule].name) == 0) {
            return true;
        }
    }
    return false;
}

/* Those that the base has too are old news, and what all pages share is told with the first. */
static benchseg_findings unshown_findings(const benchseg_suite *suite,
                                          const benchseg_outcome *outcome, bool wants_all)
{
    benchseg_findings all = findings_of(outcome);
    benchseg_findings unshown = {0};

    BENCHSEG_EACH (const benchseg_finding, finding, all) {
        bool is_known = outcome->comparison && (!finding->is_new || is_a_reason(outcome, finding));

        for (const benchseg_outcome *earlier = suite->outcomes.items; earlier < outcome;
             earlier++) {
            is_known |= has_like(findings_of(earlier), finding);
        }
        if (!is_known || wants_all) {
            BENCHSEG_APPEND(unshown, *finding);
        }
    }
    return unshown;
}

static void show_failure(benchseg_document *document, const benchseg_suite *suite,
                         const benchseg_outcome *outcome)
{
    benchseg_list alike = {0};

    BENCHSEG_EACH (const benchseg_outcome, other, suite->outcomes) {
        if (other != outcome && other->reasons.count > 0 &&
            benchseg_share_a_cause(outcome, other)) {
            if (other < outcome) {
                return;
            }
            benchseg_list_add(&alike, other->scenario->name);
        }
    }
    benchseg_add_text(document, BENCHSEG_SECTION, "%s %s: %s", outcome->scenario->name,
                      benchseg_outcome_word(outcome), outcome->reasons.items->text);
    if (!benchseg_has_passed(outcome)) {
        benchseg_mark_section_bad(document);
    }
    benchseg_show_reasons(document, suite, outcome, alike);
}

/* Returns whether there are any. */
static bool show_failures(benchseg_document *document, const benchseg_suite *suite)
{
    size_t before = document->blocks.count;

    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        if (outcome->reasons.count > 0 && !benchseg_has_passed(outcome)) {
            show_failure(document, suite, outcome);
        }
    }
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        if (outcome->error) {
            benchseg_add_text(document, BENCHSEG_SECTION, "%s %s", outcome->scenario->name,
                              benchseg_outcome_word(outcome));
            benchseg_mark_section_bad(document);
            benchseg_show_error(document, outcome->error);
        }
    }
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        if (outcome->reasons.count > 0 && benchseg_has_passed(outcome)) {
            show_failure(document, suite, outcome);
        }
    }
    return document->blocks.count > before;
}

static void show_table(benchseg_document *document, const benchseg_suite *suite)
{
    benchseg_grid grid = {.alignment = "lll"};
    bool can_fail = suite->base != NULL;
    bool has_commands = false;

    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        has_commands |= outcome->scenario->command != NULL;
    }
    benchseg_grid_cells(&grid, has_commands ? "scenario\tresult\tsummary"
                                            : "scenario\tresult\tper request");
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        benchseg_grid_add(&grid, outcome->scenario->name);
        benchseg_grid_styled(&grid,
                             !benchseg_has_passed(outcome) ? BENCHSEG_BAD_CELL
                             : outcome->reasons.count > 0  ? BENCHSEG_DOUBTFUL_CELL
                                                           : BENCHSEG_GOOD_CELL,
                             benchseg_outcome_word(outcome));
        benchseg_grid_add(&grid, benchseg_outcome_summary(outcome));
        can_fail |= outcome->scenario->budgets.count > 0;
    }
    benchseg_add_table(document, &grid, 0);
    if (!can_fail) {
        benchseg_add_text(document, BENCHSEG_NORMAL,
                          "Nothing was judged. To judge a change, compare it with a commit by "
                          "--against, or write budgets with --update-budgets.");
    }
}

/* Each edit that has made scenarios a little worse is named once. */
static void show_small_costs(benchseg_document *document, const benchseg_suite *suite)
{
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        const benchseg_suspect *suspect = outcome->suspects.items;
        benchseg_list names = {0};
        bool is_first = outcome->suspects.count > 0;

        BENCHSEG_EACH (const benchseg_outcome, other, suite->outcomes) {
            if (is_first && other->suspects.count > 0 &&
                other->suspects.items->edit == suspect->edit) {
                is_first = other >= outcome;
                benchseg_list_add(&names, other->scenario->name);
            }
        }
        if (is_first) {
            benchseg_add_text(document, BENCHSEG_NORMAL, "%s cost%s more%s since ",
                              benchseg_enumerate(names), names.count == 1 ? "s" : "",
                              suspect->is_guess ? ", perhaps" : "");
            benchseg_name_edit(document, suspect->edit, suspect->line);
            benchseg_extend_text(document, ", but too little to fail.");
        }
    }
}

static void show_unrun_edits(benchseg_document *document, const benchseg_suite *suite)
{
    BENCHSEG_VECTOR(const benchseg_edit *) unrun = {0};
    size_t limit = benchseg_row_limit(document, USUAL_UNRUN_EDITS);
    size_t count = 0;

    BENCHSEG_EACH (const benchseg_edit, edit, suite->edits) {
        if ((edit->is_function || edit->kind == BENCHSEG_EDITED_TEMPLATE ||
             edit->kind == BENCHSEG_EDITED_SCRIPT) &&
            edit->kind != BENCHSEG_EDITED_MIGRATION &&
            (edit->was_run || benchseg_was_not_run(edit)) && benchseg_may_cost(edit)) {
            count++;
            if (benchseg_was_not_run(edit)) {
                BENCHSEG_APPEND(unrun, edit);
            }
        }
    }
    if (unrun.count == 0) {
        return;
    }
    benchseg_add_break(document);
    benchseg_add_text(
        document, BENCHSEG_DOUBTFUL, "No scenario ran %s, so this says nothing about %s:",
        count == 1 ? "the edited code"
        : unrun.count == count
            ? benchseg_string("any of the %zu pieces of edited code", count)
            : benchseg_string("%zu of the %zu pieces of edited code", unrun.count, count),
        unrun.count == 1 ? "it" : "them");
    for (size_t i = 0; i < unrun.count && i < limit; i++) {
        benchseg_add_text(document, BENCHSEG_DETAIL, "%s", "");
        benchseg_name_edit(document, unrun.items[i], unrun.items[i]->lines.items->number);
    }
    if (unrun.count > limit) {
        benchseg_add_text(document, BENCHSEG_DETAIL, "and %zu others; --limit 0 shows all.",
                          unrun.count - limit);
    }
    benchseg_add_break(document);
}

static void show_evidence_in_a_fold(benchseg_document *document, const benchseg_outcome *outcome)
{
    benchseg_begin_fold(document,
                        benchseg_string("All that changed in %s", outcome->scenario->name));
    benchseg_show_evidence(document, outcome);
    benchseg_end_fold(document);
}

static void show_tests_and_routes(benchseg_document *document, const benchseg_outcome *outcome)
{
    benchseg_show_changed_pairs(document, outcome->recorded);
    benchseg_show_findings_of_pairs(document, outcome);
    show_evidence_in_a_fold(document, outcome);
}

/* What a comparison has found is folded, as its reasons have said what matters. */
static void show_details(benchseg_document *document, const benchseg_suite *suite,
                         const benchseg_outcome *outcome)
{
    const char *name = outcome->scenario->name;
    benchseg_findings findings = unshown_findings(suite, outcome, document->wants_all);
    bool has_growth = outcome->result && outcome->result->growth.count > 0;
    bool has_evidence = outcome->reasons.count > 0 || benchseg_is_worse(outcome);

    if (findings.count > 0 || has_growth || (has_evidence && !outcome->comparison)) {
        benchseg_add_text(document, BENCHSEG_SECTION, "%s", name);
        if (!outcome->comparison) {
            benchseg_show_evidence(document, outcome);
        }
        benchseg_show_findings(document, findings, false);
        if (has_growth) {
            benchseg_show_growth(document, outcome->comparison ? outcome->comparison->a : NULL,
                                 outcome->result);
        }
    }
    if (has_evidence && outcome->comparison) {
        show_evidence_in_a_fold(document, outcome);
    }
}

static void show(benchseg_document *document, const void *model)
{
    const benchseg_suite *suite = model;

    show_headline(document, suite);
    benchseg_add_warnings(document, suite->warnings, (benchseg_list){0});
    if (show_failures(document, suite)) {
        benchseg_add_text(document, BENCHSEG_SECTION, "All scenarios");
    }
    show_table(document, suite);
    show_small_costs(document, suite);
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        benchseg_list remarks = benchseg_outcome_remarks(outcome);

        BENCHSEG_EACH (const char *, remark, remarks) {
            benchseg_add_text(document, BENCHSEG_DOUBTFUL, "%s: %s", outcome->scenario->name,
                              *remark);
        }
    }
    show_unrun_edits(document, suite);
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        if (outcome->recorded && benchseg_has_news_of_pairs(document, outcome->recorded)) {
            benchseg_add_text(document, BENCHSEG_SECTION, "%s", outcome->scenario->name);
            show_tests_and_routes(document, outcome);
        } else if (!outcome->error && !outcome->recorded) {
            show_details(document, suite, outcome);
        }
    }
}

static void show_recordings(benchseg_document *document, const void *model)
{
    const benchseg_suite *suite = model;
    const benchseg_outcome *outcome = suite->outcomes.items;
    const char *pairs = benchseg_describe_pairs(outcome->recorded);

    if (outcome->reasons.count > 0) {
        benchseg_add_text(document, BENCHSEG_BAD, "B fails the gate: %s",
                          outcome->reasons.items->text);
        benchseg_show_reasons(document, suite, outcome, (benchseg_list){0});
        benchseg_add_break(document);
        benchseg_add_text(document, BENCHSEG_NORMAL, "B has %s.", pairs);
    } else {
        benchseg_add_text(document, BENCHSEG_GOOD, "B passes the gate: %s.", pairs);
    }
    show_tests_and_routes(document, outcome);
}

static void add_rows(benchseg_grid *grid, const benchseg_outcome *outcome, const char *word,
                     const char *name, const benchseg_part *part)
{
    BENCHSEG_EACH (const benchseg_metric_summary, summary,
                   benchseg_steady_requests(part->measured.result)->summaries) {
        const benchseg_metric_change *compared =
            part->comparison ? benchseg_change_named(part->comparison, summary->metric) : NULL;

        benchseg_grid_add(grid, outcome->scenario->name);
        benchseg_grid_add(grid, word);
        benchseg_grid_add(grid, name ? name : "");
        benchseg_grid_add(grid, summary->metric);
        benchseg_grid_exact(grid, compared ? compared->typical.sides.a : NAN);
        benchseg_grid_exact(grid, summary->figures.median);
        benchseg_grid_add(grid,
                          compared && benchseg_list_has(part->comparison->judged, summary->metric)
                              ? benchseg_verdict_names[compared->verdict]
                              : "");
    }
}

static void add_rows_of_pairs(benchseg_grid *grid, const benchseg_outcome *outcome)
{
    benchseg_region *scratch = benchseg_region_new();
    benchseg_region *previous = benchseg_region_use(scratch);

    BENCHSEG_EACH (const benchseg_recorded_pair, pair, outcome->recorded->all) {
        benchseg_outcome own = benchseg_outcome_of_pair(outcome->recorded, pair);

        if (own.result) {
            add_rows(grid, outcome, benchseg_outcome_word(&own), own.scenario->name,
                     &(benchseg_part){.measured.result = own.result, .comparison = own.comparison});
        }
        benchseg_region_clear(scratch);
    }
    benchseg_region_use(previous);
}

/* One row for each metric of each scenario, benchmark, test or route. */
static benchseg_grid tabulate(const void *model)
{
    const benchseg_suite *suite = model;
    benchseg_grid grid = {.alignment = "llllrrl"};

    benchseg_grid_cells(&grid, "scenario\tresult\tbenchmark\tmetric\tbase\tmedian\tverdict");
    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        if (outcome->recorded) {
            add_rows_of_pairs(&grid, outcome);
        } else if (outcome->parts.count == 0) {
            benchseg_grid_add(&grid, outcome->scenario->name);
            benchseg_grid_add(&grid, benchseg_outcome_word(outcome));
            benchseg_grid_cells(&grid, "\t\t\t\t");
        }
        BENCHSEG_EACH (const benchseg_part, part, outcome->parts) {
            add_rows(&grid, outcome, benchseg_outcome_word(outcome), part->measured.name, part);
        }
    }
    return grid;
}

static void export(benchseg_text *out, const void *suite, const char *format)
{
    if (strcmp(format, "junit") == 0) {
        benchseg_junit_write(out, suite);
    } else if (strcmp(format, "annotations") == 0) {
        benchseg_annotations_write(out, suite);
    } else {
        benchseg_suite_write(out, suite);
    }
}

const benchseg_view benchseg_suite_view = {show, tabulate, export};
const benchseg_view benchseg_recordings_view = {show_recordings, tabulate, export};
