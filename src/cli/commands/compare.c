#include "cli/commands/commands.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/commands/exploring.h"
#include "cli/commands/recordings.h"
#include "cli/judging/caveats.h"
#include "cli/judging/conditions.h"
#include "cli/judging/result_comparison.h"
#include "cli/model/side_names.h"
#include "cli/scheduler/sides.h"
#include "cli/scheduler/sizes.h"
#include "cli/sources/source_lookup.h"
#include "cli/storage/json/document.h"
#include "cli/storage/json/input.h"
#include "cli/storage/recording_file.h"
#include "cli/storage/result_file.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/views/output.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool has_own_options(const benchseg_php_choice *side)
{
    return side->program || side->extension || side->defines.count > 0;
}

/* A result may have any name, or come through a pipe. A script starts with no brace. */
static bool is_saved(const char *path)
{
    const char *ending = strrchr(path, '.');
    struct stat status;

    if (benchseg_is_standard_stream(path) ||
        (ending && (strcasecmp(ending, ".json") == 0 || strcasecmp(ending, ".gz") == 0)) ||
        (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))) {
        return true;
    }
    bool is_php = ending && strcasecmp(ending, ".php") == 0;
    const char *start = benchseg_file_excerpt(path);

    return !is_php && start[strspn(start, BYTE_ORDER_MARK " \t\r\n")] == '{';
}

/* Returns NULL for a recording, which it puts into the last argument. */
static benchseg_result *load_result(const char *path, const benchseg_php_choice *side,
                                    benchseg_recording **recording)
{
    benchseg_input input;

    if (has_own_options(side)) {
        benchseg_fail("%s is a saved result and is not run again, so options such as --php-a or "
                      "--define-b cannot apply to it",
                      path);
    }
    benchseg_input_open(&input, path);
    const benchseg_json *document = benchseg_input_document(&input);
    benchseg_result *result = NULL;

    if (strcmp(benchseg_document_format(document), BENCHSEG_RECORDING_FORMAT) == 0) {
        *recording = benchseg_recording_read(document, input.name);
    } else {
        result = benchseg_result_read(document, input.name);
        benchseg_look_up_result(result);
    }
    benchseg_input_close(&input);
    return result;
}

/* Measures the sides that have no result yet. */
static void measure_scripts(const benchseg_scenario *scenario, const char *const *paths,
                            benchseg_result **results)
{
    size_t first = results[0] != NULL;
    benchseg_sides sides = {.count = !results[0] + !results[1],
                            .scripts = {paths[first], paths[1]},
                            .letter = first ? "b" : "a"};

    if (sides.count > 0) {
        benchseg_measure_sizes(scenario, sides, results + first);
    }
}

/* All but the growth is compared at the largest size, so that has to be the same. */
static void follow_saved_sizes(benchseg_sizes *sizes, benchseg_result *const *results,
                               const char *const *paths)
{
    for (size_t side = 0; side < 2; side++) {
        if (!results[side] || results[side]->sizes.count == 0) {
            continue;
        }
        double saved = benchseg_largest_size(&results[side]->sizes);

        if (sizes->count == 0) {
            *sizes = results[side]->sizes;
        } else if (saved != benchseg_largest_size(sizes)) {
            benchseg_fail("%s was measured at size %.0f, so it cannot be compared at size %.0f",
                          paths[side], saved, benchseg_largest_size(sizes));
        }
    }
}

static void measure_against(benchseg_scenario scenario, benchseg_result **results)
{
    benchseg_open_project *project = benchseg_open_project_around(scenario);
    benchseg_suite suite = {.base = scenario.options.against};
    benchseg_measurement measurement = {project->file.scenarios.items, scenario.method,
                                        .sides = benchseg_check_out_sides(project, &suite)};

    benchseg_schedule_sizes(project, &measurement, 1);
    if (measurement.error) {
        benchseg_fail("%s", measurement.error);
    }
    if (!measurement.base) {
        benchseg_fail("%s does not have the script %s", suite.base, scenario.name);
    }
    results[0] = measurement.base;
    results[1] = measurement.result;
    benchseg_name_side(results[0], measurement.sides.checkouts[0].name);
    benchseg_name_side(results[1], NULL);
    BENCHSEG_EACH (const char *, warning, suite.warnings) {
        benchseg_notice("%s", *warning);
    }
}

/* What the options ask of the functions should not be refused only after the measurement. */
static void check_functions(const benchseg_scenario *scenario, benchseg_result *const *saved)
{
    const benchseg_options *options = &scenario->options;

    if (benchseg_asks_about_functions(options) && !options->profiles &&
        benchseg_method_of(scenario->method)->is_timed && !(saved[0] && saved[1])) {
        benchseg_fail("options about functions, such as --sort, --by or --only-own, need --counts, "
                      "--instructions or --profile%s",
                      options->view.event
                          ? "; --metric chooses what is judged, and --events counts perf events"
                          : "");
    }
}

static benchseg_exit_code execute(const benchseg_options *options)
{
    benchseg_list operands = options->operands;
    const benchseg_php_choice *sides = options->target.sides;
    bool is_gate = options->check || options->strict;

    if (options->against && (operands.count != 1 || is_saved(operands.items[0]))) {
        benchseg_fail("compare --against takes one script, as it is named in the working tree");
    }
    if (!options->against && options->copy.count + options->shared.count > 0) {
        benchseg_fail("--%s needs --against", options->copy.count > 0 ? "copy" : "shared");
    }
    if (!options->against && operands.count != 2 &&
        !(operands.count == 1 && (has_own_options(&sides[0]) || has_own_options(&sides[1])))) {
        benchseg_fail(
            "compare takes two scripts or saved results, or one script with options such as "
            "--against, --php-b or --define-b; see \"benchseg compare --help\"");
    }
    const char *const paths[] = {operands.items[0], operands.items[operands.count - 1]};
    benchseg_result *results[2];
    benchseg_recording *recordings[2] = {0};

    for (size_t side = 0; side < 2; side++) {
        results[side] = is_saved(paths[side])
                            ? load_result(paths[side], &sides[side], &recordings[side])
                            : NULL;
    }
    if (recordings[0] || recordings[1]) {
        return benchseg_compare_recordings(options, recordings) || !is_gate ? BENCHSEG_EXIT_FINE
                                                                            : BENCHSEG_EXIT_WORSE;
    }
    benchseg_scenario scenario = benchseg_scenario_of_script(options, paths[1]);
    benchseg_comparison_terms terms = {.metrics = options->judged,
                                       .thresholds = options->thresholds,
                                       .in_turns = !results[0] && !results[1]};

    if (options->profiles && !terms.in_turns) {
        benchseg_fail(
            "--profile traces both sides in turns, so it needs two scripts and no saved result");
    }
    benchseg_follow_saved_sides(&scenario, results, paths);
    follow_saved_sizes(&scenario.options.sizes, results, paths);
    check_functions(&scenario, results);
    benchseg_outputs_check(&options->outputs, benchseg_inputs_of(&scenario));
    if (options->against) {
        measure_against(scenario, results);
    } else {
        measure_scripts(&scenario, paths, results);
    }
    benchseg_comparison *comparison = benchseg_compare(results[0], results[1], terms);
    benchseg_add_caveats(comparison, options->target.expected.texts.count > 0);
    if (is_gate && comparison->decided_by == BENCHSEG_BY_STATUS) {
        benchseg_fail("%s", comparison->caveats.items[0]);
    }
    benchseg_deliver_comparison(options, comparison);

    benchseg_verdict verdict = benchseg_comparison_outcome(comparison)->verdict;
    return (verdict == BENCHSEG_WORSE && is_gate) ||
                   (verdict == BENCHSEG_INCONCLUSIVE && options->strict)
               ? BENCHSEG_EXIT_WORSE
               : BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_compare_command = {
    .id = BENCHSEG_COMPARE,
    .name = "compare",
    .summary = "Tell whether B is better or worse than A; each is a script or a saved result",
    .usage = "benchseg compare [OPTION]... A [B] [-- ARGUMENT...]",
    .common_options = "against url time instructions counts profile threshold check html",
    .examples = "  benchseg compare main/index.php branch/index.php\n"
                "  benchseg compare main/index.php branch/index.php --counts --check\n"
                "  benchseg compare main/index.php branch/index.php --instructions\n"
                "  benchseg compare main/index.php branch/index.php --profile\n"
                "  benchseg compare index.php --against main --copy vendor --counts\n"
                "  benchseg compare index.php --php-a old/php-cgi --php-b new/php-cgi --callgrind\n"
                "  benchseg compare index.php --define-b opcache.jit=tracing\n"
                "  benchseg compare before.json index.php --check --markdown report.md\n",
    .execute = execute,
};
