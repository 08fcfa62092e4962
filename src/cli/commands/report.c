#include "cli/commands/commands.h"

#include <string.h>
#include <unistd.h>

#include "cli/model/result.h"
#include "cli/reading/batch.h"
#include "cli/support/fail.h"
#include "cli/views/comparison_view.h"
#include "cli/views/difference_view.h"
#include "cli/views/profile_view.h"
#include "cli/views/result_view.h"

static bool has_profile_options(const benchseg_options *options)
{
    return options->event || options->by || options->sort || options->function ||
           benchseg_wants_tree(options);
}

static benchseg_batch_kind kind_asked_for(const benchseg_options *options)
{
    return options->diff || has_profile_options(options) ? BENCHSEG_PROFILE_BATCH
           : options->metric                             ? BENCHSEG_LOG_BATCH
                                                         : BENCHSEG_NO_BATCH;
}

static void refuse_profile_options(const benchseg_options *options, const benchseg_batch *batch)
{
    if (has_profile_options(options)) {
        benchseg_fail("%s is no profile, so it has no events, functions or tree to choose from",
                      batch->names.items[0]);
    }
}

static void report_measurements(const benchseg_options *options, const benchseg_batch *batch)
{
    size_t i;
    const json_t *document;

    if (batch->names.count > 1 && benchseg_saves_a_file(options)) {
        benchseg_fail(
            "results are converted one at a time; \"benchseg compare\" sets two side by side");
    }
    if (options->metric || options->label) {
        benchseg_fail("%s is shown as it was measured, so it takes no --metric or --label",
                      batch->names.items[0]);
    }
    refuse_profile_options(options, batch);
    json_array_foreach (batch->measurements, i, document) {
        bool is_result =
            strcmp(benchseg_json_string_at(document, "format"), BENCHSEG_RESULT_FORMAT) == 0;
        fputs(i ? "\n" : "", stdout);
        benchseg_output_deliver(
            options, is_result ? &benchseg_result_view : &benchseg_comparison_view, document);
    }
}

static void report_logs(const benchseg_options *options, benchseg_batch *batch)
{
    refuse_profile_options(options, batch);
    json_t *document = benchseg_log_summary_finish(&batch->logs);
    benchseg_output_deliver(options, &benchseg_log_view, document);
    json_decref(document);
}

static void prepare_profiles(const benchseg_options *options, benchseg_batch *batch)
{
    if (batch->kind != BENCHSEG_PROFILE_BATCH) {
        benchseg_fail("%s is %s, not a profile", batch->names.items[0],
                      benchseg_batch_description(batch));
    }
    if (options->metric) {
        benchseg_fail("--metric is for run logs; --event chooses what a profile shows");
    }
    benchseg_loaded_profile_prepare(&batch->loaded, options);
}

static void report_difference(const benchseg_options *options, benchseg_list operands)
{
    benchseg_batch sides[2];

    if (operands.count != 2 || options->function) {
        benchseg_fail("--diff takes two profiles, or two folders of them, and no --function");
    }
    for (size_t side = 0; side < 2; side++) {
        sides[side] = benchseg_batch_read((benchseg_list){operands.items + side, 1, 0}, options,
                                          kind_asked_for(options));
        prepare_profiles(options, &sides[side]);
    }
    benchseg_deliver_difference(&sides[0].loaded, &sides[1].loaded);
    benchseg_batch_destroy(&sides[0]);
    benchseg_batch_destroy(&sides[1]);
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

    benchseg_batch batch = benchseg_batch_read(operands, &options, kind_asked_for(&options));
    if (batch.kind == BENCHSEG_LOG_BATCH) {
        report_logs(&options, &batch);
    } else if (batch.kind == BENCHSEG_MEASUREMENT_BATCH) {
        report_measurements(&options, &batch);
    } else {
        prepare_profiles(&options, &batch);
        benchseg_output_deliver(&options, &benchseg_profile_view, &batch.loaded);
    }
    benchseg_batch_destroy(&batch);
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
