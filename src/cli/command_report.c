#include "cli/commands.h"

#include <string.h>
#include <unistd.h>

#include "cli/comparison.h"
#include "cli/comparison_view.h"
#include "cli/difference_view.h"
#include "cli/fail.h"
#include "cli/files.h"
#include "cli/log_summary.h"
#include "cli/profile_view.h"
#include "cli/result.h"
#include "cli/result_view.h"

static bool is_measurement(const benchseg_input *input)
{
    return strcmp(benchseg_input_format(input), BENCHSEG_RESULT_FORMAT) == 0 ||
           strcmp(benchseg_input_format(input), BENCHSEG_COMPARISON_FORMAT) == 0;
}

/* As a log is that has just been rotated. */
static bool is_empty(benchseg_input *input)
{
    size_t length;
    benchseg_lines_peek(&input->lines, &length);
    return length == 0 && !input->document;
}

/* The first file decides how all are read, so empty ones at the start are taken off the list. */
static benchseg_input open_first(benchseg_list *paths)
{
    benchseg_input input = benchseg_input_open(paths->items[0]);

    while (is_empty(&input) && paths->count > 1) {
        benchseg_notice("%s is empty", input.name);
        benchseg_input_close(&input);
        *paths = (benchseg_list){paths->items + 1, paths->count - 1, 0};
        input = benchseg_input_open(paths->items[0]);
    }
    return input;
}

static void refuse_profile_options(const benchseg_options *options, const benchseg_input *input)
{
    if (options->event || options->by || options->sort || options->function ||
        benchseg_wants_tree(options)) {
        benchseg_fail("%s is no profile, so it has no events, functions or tree to choose from",
                      input->name);
    }
}

/* Each of these takes the first file open, and goes on through the others. */
static void report_measurements(const benchseg_options *options, benchseg_input input)
{
    benchseg_list paths = options->operands;

    if (paths.count > 1 && benchseg_saves_a_file(options)) {
        benchseg_fail(
            "results are converted one at a time; \"benchseg compare\" sets two side by side");
    }
    if (options->metric || options->label) {
        benchseg_fail("%s is shown as it was measured, so it takes no --metric or --label",
                      input.name);
    }
    for (size_t i = 0; i < paths.count; i++) {
        input = i ? benchseg_input_open(paths.items[i]) : input;
        refuse_profile_options(options, &input);
        if (!is_measurement(&input)) {
            benchseg_fail("%s is not a result or a comparison, as %s is", input.name,
                          paths.items[0]);
        }
        bool is_result = strcmp(benchseg_input_format(&input), BENCHSEG_RESULT_FORMAT) == 0;
        (is_result ? benchseg_result_adopt : benchseg_comparison_adopt)(input.document, input.name);
        fputs(i ? "\n" : "", stdout);
        benchseg_output_deliver(
            options, is_result ? &benchseg_result_view : &benchseg_comparison_view, input.document);
        benchseg_input_close(&input);
    }
}

static void report_logs(const benchseg_options *options, benchseg_input input)
{
    benchseg_log_summary summary = {.metric = options->metric ? options->metric : "wall_ns",
                                    .label = options->label};
    benchseg_list paths = options->operands;

    refuse_profile_options(options, &input);
    for (size_t i = 0; i < paths.count; i++) {
        input = i ? benchseg_input_open(paths.items[i]) : input;
        if (input.kind != BENCHSEG_LOG_INPUT && !is_empty(&input)) {
            benchseg_fail("%s is not a run log, as %s is", input.name, paths.items[0]);
        }
        benchseg_log_summary_add(&summary, &input);
        benchseg_input_close(&input);
    }
    json_t *document = benchseg_log_summary_finish(&summary);
    benchseg_output_deliver(options, &benchseg_log_view, document);
    json_decref(document);
}

static void gather(benchseg_exhibit *exhibit, const benchseg_options *options, benchseg_list paths,
                   benchseg_input input)
{
    if (options->metric) {
        benchseg_fail("--metric is for run logs; --event chooses what a profile shows");
    }
    for (size_t i = 0; i < paths.count; i++) {
        /* A server may be making room in the folder. */
        if (i > 0 && !benchseg_is_standard_stream(paths.items[i]) &&
            access(paths.items[i], F_OK) != 0) {
            benchseg_notice("%s has gone meanwhile, and is left out", paths.items[i]);
            continue;
        }
        input = i ? benchseg_input_open(paths.items[i]) : input;
        benchseg_exhibit_add(exhibit, &input, options);
        benchseg_input_close(&input);
    }
    benchseg_exhibit_prepare(exhibit, options);
}

static void report_difference(const benchseg_options *options, benchseg_list operands)
{
    benchseg_exhibit sides[2] = {0};

    if (operands.count != 2 || options->function) {
        benchseg_fail("--diff takes two profiles, or two folders of them, and no --function");
    }
    for (size_t side = 0; side < 2; side++) {
        benchseg_list paths = benchseg_input_paths((benchseg_list){operands.items + side, 1, 0});
        gather(&sides[side], options, paths, benchseg_input_open(paths.items[0]));
    }
    benchseg_deliver_difference(&sides[0], &sides[1]);
    benchseg_exhibit_destroy(&sides[0]);
    benchseg_exhibit_destroy(&sides[1]);
}

static int execute(const benchseg_options *given)
{
    benchseg_options options = *given;
    benchseg_list operands = {0};

    benchseg_list_extend(&operands, given->operands);
    benchseg_list_extend(&operands, given->script_arguments);
    if (operands.count == 0 && isatty(STDIN_FILENO)) {
        benchseg_fail(
            "report takes files, or reads standard input; see \"benchseg report --help\"");
    }
    if (operands.count == 0) {
        benchseg_list_add(&operands, "-");
    }
    options.operands = benchseg_input_paths(operands);
    benchseg_output_check(&options);
    if (options.diff) {
        report_difference(&options, operands);
        return BENCHSEG_EXIT_FINE;
    }

    benchseg_input first = open_first(&options.operands);
    if (first.kind == BENCHSEG_LOG_INPUT) {
        report_logs(&options, first);
    } else if (is_measurement(&first)) {
        report_measurements(&options, first);
    } else {
        benchseg_exhibit exhibit = {0};
        gather(&exhibit, &options, options.operands, first);
        benchseg_output_deliver(&options, &benchseg_profile_view, &exhibit);
        benchseg_exhibit_destroy(&exhibit);
    }
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_report_command = {
    .id = BENCHSEG_REPORT,
    .name = "report",
    .summary = "Show, merge or convert results, run logs, profiles, Callgrind files and stacks",
    .usage = "benchseg report [OPTION]... [FILE|FOLDER]...",
    .examples = "  benchseg report /var/tmp/profiles --html flame.html\n"
                "  benchseg report callgrind.out.4242 --function zend_hash_find\n"
                "  benchseg report --diff before.json after.json\n"
                "  perf script | benchseg report --event cycles --bottom-up\n"
                "  benchseg report profile.json --format pprof -o profile.pb.gz\n",
    .execute = execute,
};
