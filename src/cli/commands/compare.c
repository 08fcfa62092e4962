#include "cli/commands/commands.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/measure/callgrind_dumps.h"
#include "cli/measure/kept_profiles.h"
#include "cli/measure/measure.h"
#include "cli/model/caveats.h"
#include "cli/model/comparison.h"
#include "cli/model/metrics.h"
#include "cli/model/result.h"
#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/workspace.h"
#include "cli/views/comparison_view.h"

static bool has_own_options(const benchseg_php_options *side)
{
    return side->php || side->extension || side->defines.count > 0;
}

/* A result may have any name, or come through a pipe. A script starts with no brace. */
static bool is_saved(const char *path)
{
    const char *ending = strrchr(path, '.');
    struct stat status;

    if (benchseg_is_standard_stream(path) || (ending && strcasecmp(ending, ".json") == 0) ||
        (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))) {
        return true;
    }
    bool is_php = ending && strcasecmp(ending, ".php") == 0;
    return !is_php && *benchseg_skip_preamble(benchseg_file_excerpt(path)) == '{';
}

static json_t *load_result(const char *path, const benchseg_php_options *side)
{
    if (has_own_options(side)) {
        benchseg_fail("%s is a saved result, so its side takes no PHP, extension or setting", path);
    }
    benchseg_text text = benchseg_read_file(path);
    json_t *result = benchseg_json_parse_document(&text, path);
    benchseg_text_destroy(&text);
    benchseg_result_adopt(result, path);
    return result;
}

/* A way of measuring, in which the sides have to agree. */
typedef struct {
    bool (*is_used_by)(const json_t *result);
    const char *lack;
} method;

static const method counting = {
    benchseg_result_is_counted,
    "has times and no instruction counts; save it again with --callgrind"};
static const method framing = {
    benchseg_result_has_frames,
    "has no PHP functions, and frames cost instructions; save it again with --frames"};

/* A saved result decides how the other side is measured. */
static bool is_needed(const method *way, bool is_asked, json_t *const *saved,
                      const char *const *paths)
{
    bool needed = is_asked;
    for (size_t side = 0; side < 2; side++) {
        needed |= saved[side] && way->is_used_by(saved[side]);
    }
    for (size_t side = 0; side < 2; side++) {
        if (needed && saved[side] && !way->is_used_by(saved[side])) {
            benchseg_fail("%s %s", paths[side], way->lack);
        }
    }
    return needed;
}

/* A slip of the pen should not wait for the end of the measurement. */
static const char *choose_metric(const benchseg_options *options)
{
    if (!options->metric) {
        return options->callgrind ? "instructions" : "wall_ns";
    }
    benchseg_list known = benchseg_metric_list();
    benchseg_list usable = {0};

    for (size_t i = 0; i < known.count; i++) {
        const char *name = known.items[i];
        if (options->callgrind ? benchseg_metric_named(name).holds_in_valgrind
                               : strcmp(name, "instructions") != 0) {
            if (strcmp(name, options->metric) == 0) {
                return name;
            }
            benchseg_list_add(&usable, name);
        }
    }
    if (!benchseg_counter_of(options->metric)) {
        benchseg_fail("%s --callgrind, --metric must be one of %s or counters.NAME, not \"%s\"",
                      options->callgrind ? "with" : "without", benchseg_list_join(usable, ", "),
                      options->metric);
    }
    return options->metric;
}

/* Which events Valgrind's options add is known only afterwards. */
static void check_metric(const benchseg_options *options, const json_t *environment)
{
    const char *counter = benchseg_counter_of(options->metric);
    const char *trouble =
        benchseg_json_string_at(json_object_get(environment, "unavailable"), options->metric);

    if (*trouble) {
        benchseg_fail("--metric %s cannot be had: %s", options->metric, trouble);
    }
    if (counter && options->callgrind && options->valgrind_options.count == 0) {
        benchseg_fail("--metric %s needs a --valgrind-option such as --cache-sim=yes",
                      options->metric);
    }
    if (counter && !options->callgrind &&
        !json_object_get(json_object_get(environment, "events"), counter)) {
        benchseg_fail("--metric %s needs --events %s", options->metric, counter);
    }
}

/* Measures the sides that have no result yet. */
static void measure_sides(const benchseg_options *options, const char *const *paths,
                          json_t **results)
{
    size_t first = results[0] ? 1 : 0;
    size_t end = results[1] ? 1 : 2;
    const benchseg_named_script scripts[] = {{paths[0], 0}, {paths[1], 1}};
    benchseg_target targets[2];

    if (first < end) {
        benchseg_targets_prepare(options, scripts + first, end - first, targets + first);
    }
    for (size_t side = 0; side < 2 && options->metric; side++) {
        if (!results[side]) {
            check_metric(options, targets[side].environment);
        } else if (!json_object_get(json_object_get(results[side], "summary"), options->metric)) {
            benchseg_fail("--metric: %s has no \"%s\"", paths[side], options->metric);
        }
    }
    if (first < end) {
        benchseg_measure(options, targets + first, end - first, results + first);
    }
    const char *mismatch = benchseg_status_mismatch(results[0], results[1]);
    if (mismatch && (options->check || options->strict)) {
        benchseg_fail("%s", mismatch);
    }
    for (size_t side = first; side < end; side++) {
        if (options->profile_dir) {
            benchseg_profiles_keep(results[side],
                                   benchseg_string("%s/%c", options->profile_dir, "ab"[side]));
        }
        benchseg_counts_conclude(results[side]);
        benchseg_target_destroy(&targets[side]);
    }
    benchseg_workspace_close();
}

static int exit_code_for(const benchseg_options *options, const json_t *comparison)
{
    const char *verdict =
        benchseg_json_string_at(benchseg_comparison_outcome(comparison), "verdict");
    bool fails = (strcmp(verdict, "worse") == 0 && (options->check || options->strict)) ||
                 (strcmp(verdict, "inconclusive") == 0 && options->strict);
    return fails ? BENCHSEG_EXIT_WORSE : BENCHSEG_EXIT_FINE;
}

static int execute(const benchseg_options *given)
{
    benchseg_options options = *given;
    benchseg_list operands = options.operands;
    bool sides_differ = has_own_options(&options.sides[0]) || has_own_options(&options.sides[1]);

    if (operands.count != 2 && !(operands.count == 1 && sides_differ)) {
        benchseg_fail(
            "compare takes two scripts or saved results, or one script with options such as "
            "--php-b or --define-b; see \"benchseg compare --help\"");
    }
    const char *const paths[] = {operands.items[0], operands.items[operands.count - 1]};
    json_t *results[2];

    benchseg_output_check(&options);
    for (size_t side = 0; side < 2; side++) {
        results[side] =
            is_saved(paths[side]) ? load_result(paths[side], &options.sides[side]) : NULL;
    }
    options.callgrind = is_needed(&counting, options.callgrind, results, paths);
    options.frames = is_needed(&framing, options.frames, results, paths);
    benchseg_comparison_terms terms = {.metric = choose_metric(&options),
                                       .threshold = options.threshold,
                                       .in_turns = !results[0] && !results[1],
                                       .has_expected_text = options.expected_texts.count > 0};
    benchseg_profiles_check(&options);
    measure_sides(&options, paths, results);

    json_t *comparison = benchseg_compare(results[0], results[1], terms);
    benchseg_output_deliver(&options, &benchseg_comparison_view, comparison);
    int exit_code = exit_code_for(&options, comparison);
    json_decref(comparison);
    return exit_code;
}

const benchseg_command benchseg_compare_command = {
    .id = BENCHSEG_COMPARE,
    .name = "compare",
    .summary = "Tell whether B is better or worse than A; each is a script or a saved result",
    .usage = "benchseg compare [OPTION]... A [B] [-- ARGUMENT...]",
    .examples = "  benchseg compare main/index.php branch/index.php\n"
                "  benchseg compare main/index.php branch/index.php --callgrind --frames\n"
                "  benchseg compare index.php --php-a old/php-cgi --php-b new/php-cgi --callgrind\n"
                "  benchseg compare index.php --define-b opcache.jit=tracing\n"
                "  benchseg compare before.json index.php --check --markdown report.md\n",
    .execute = execute,
};
