#include "cli/commands/exploring.h"

#include <string.h>

#include "cli/judging/function_options.h"
#include "cli/sources/source_text.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/views/comparison_view.h"
#include "cli/views/profile/difference_view.h"
#include "cli/views/profile/profile_view.h"

#define TEXT_FORMATS BENCHSEG_LIST_OF("table", "tree", "markdown")

void benchseg_note_no_effect(bool has_none, const char *option, const char *reason)
{
    if (has_none) {
        benchseg_notice("%s has no effect %s", option, reason);
    }
}

/* `is_alone` says that the functions are a profile's, and are all that is shown. */
static void note_unused_options(const benchseg_options *options,
                                const benchseg_loaded_profile *shown, bool is_alone)
{
    benchseg_profile_options view = options->view;
    const benchseg_outputs *outputs = &options->outputs;
    bool has_text = benchseg_outputs_have(outputs, TEXT_FORMATS);
    bool has_page = benchseg_outputs_have(outputs, BENCHSEG_LIST_OF("html"));
    bool has_explorer = has_page && (is_alone || !view.function);
    bool has_table = (has_text && !view.is_tree && !view.function) || has_explorer;
    bool has_tree = has_text && view.is_tree && !view.function;
    bool has_flame =
        is_alone &&
        (has_page || benchseg_outputs_have(outputs, BENCHSEG_LIST_OF("folded", "speedscope")));

    benchseg_note_no_effect(view.function && !has_text && !has_page, "--function",
                            "on CSV, JSON or an export; --include narrows those");
    benchseg_note_no_effect(view.is_tree && !has_tree && !(has_flame && view.bottom_up),
                            view.bottom_up ? "--bottom-up" : "--format tree",
                            view.function ? "beside --function" : "on this format");
    benchseg_note_no_effect(!isnan(view.min_percent) && !has_tree, "--min-percent",
                            "without a tree; add --format tree or --bottom-up");
    benchseg_note_no_effect(view.sort && !has_table &&
                                !benchseg_outputs_have(outputs, BENCHSEG_LIST_OF("csv")),
                            "--sort", "without a table of functions");
    benchseg_note_no_effect(view.sort && strcmp(view.sort, "self") != 0 && !shown->has_inclusive,
                            "--sort", "here, as only self costs are known");
    benchseg_note_no_effect(
        outputs->limit != BENCHSEG_ABSENT && !has_table &&
            !((has_text || has_page) && (view.function || !is_alone || shown->has_lines)),
        "--limit", "without a table for people to read");
}

void benchseg_deliver_profile(const benchseg_options *options, benchseg_loaded_profile *loaded)
{
    benchseg_choose_sources(options, (const benchseg_loaded_profile *[]){loaded}, 1);
    if (options->saves_source) {
        benchseg_keep_source_texts(loaded);
    }
    benchseg_profile_options view = options->view;

    if (benchseg_outputs_have(&options->outputs, BENCHSEG_LIST_OF("html"))) {
        view.unprepared = benchseg_loaded_profile_copy(loaded);
    }
    benchseg_loaded_profile_prepare(loaded, view);
    benchseg_outputs_deliver(&options->outputs, &benchseg_profile_view, loaded);
    note_unused_options(options, loaded, true);
    benchseg_note_no_effect(
        options->saves_source &&
            !(loaded->has_lines &&
              benchseg_outputs_have(&options->outputs, BENCHSEG_LIST_OF("json"))),
        "--save-source", "unless a profile with lines is saved as JSON");
    benchseg_note_no_effect(
        benchseg_setting_value(options->given, "own") && !options->view.regrouping.only_own &&
            loaded->notes.findings.count == 0 &&
            !benchseg_outputs_have(&options->outputs, BENCHSEG_LIST_OF("json", "html")),
        "--own", "on one profile without --only-own");
}

void benchseg_deliver_difference(const benchseg_options *options,
                                 const benchseg_loaded_profile *const *sides)
{
    benchseg_choose_sources(options, sides, 2);
    benchseg_profile_difference *difference =
        benchseg_profile_difference_of(sides[0], sides[1], options->view, NULL);

    benchseg_outputs_deliver(&options->outputs, &benchseg_difference_view, difference);
    note_unused_options(options, difference->after, false);
}

void benchseg_deliver_comparison(const benchseg_options *options, benchseg_comparison *comparison)
{
    bool has_rare_costs = comparison->functions_of == BENCHSEG_OF_MEAN;
    const benchseg_loaded_profile *sides[] = {
        benchseg_result_profile(comparison->a, has_rare_costs),
        benchseg_result_profile(comparison->b, has_rare_costs)};
    bool is_asked = benchseg_asks_about_functions(options);

    if (is_asked && !(sides[0] && sides[1])) {
        benchseg_fail(
            "this comparison has no functions for options such as --sort, --by or --function; "
            "compare with --counts, --instructions or --profile");
    }
    /* One that was saved without its trees is shown as it was. */
    if (is_asked || !comparison->functions ||
        (benchseg_result_has_tree(comparison->a) && benchseg_result_has_tree(comparison->b))) {
        benchseg_explain_as_asked(options, comparison);
    }
    benchseg_outputs_deliver(&options->outputs, &benchseg_comparison_view, comparison);
    if (sides[0] && sides[1]) {
        note_unused_options(
            options, comparison->difference ? comparison->difference->after : sides[1], false);
    } else {
        benchseg_note_no_effect(!isnan(options->view.min_percent), "--min-percent",
                                "on a comparison without functions");
        benchseg_note_no_effect(options->outputs.limit != BENCHSEG_ABSENT &&
                                    !(comparison->operations && comparison->operations->count > 0),
                                "--limit",
                                "on a comparison without functions or changed operations");
    }
}
