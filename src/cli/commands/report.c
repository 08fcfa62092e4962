#include "cli/commands/commands.h"

#include <unistd.h>

#include "cli/storage/batch.h"
#include "cli/support/fail.h"
#include "cli/views/comparison_view.h"
#include "cli/views/difference_view.h"
#include "cli/views/log_view.h"
#include "cli/views/profile_view.h"
#include "cli/views/result_view.h"

static bool asks_for_a_profile(benchseg_profile_options view)
{
    return view.event || view.by || view.sort || view.function || view.is_tree;
}

static benchseg_batch read_batch(const benchseg_options *options, benchseg_list operands)
{
    benchseg_batch_options wanted = {
        .selection = {options->selection.label, options->selection.no_labels || options->diff},
        .metric = options->metric,
        .preferred = options->diff || asks_for_a_profile(options->view) ? BENCHSEG_PROFILE_BATCH
                     : options->metric                                  ? BENCHSEG_LOG_BATCH
                                                                        : BENCHSEG_NO_BATCH,
    };
    return benchseg_batch_read(operands, wanted);
}

static void refuse_profile_options(const benchseg_options *options, const benchseg_batch *batch)
{
    if (asks_for_a_profile(options->view)) {
        benchseg_fail("%s is not a profile, so --event, --by, --sort, --function and trees do not "
                      "apply to it",
                      batch->names.items[0]);
    }
}

static void report_measurements(const benchseg_options *options, const benchseg_batch *batch)
{
    if (batch->names.count > 1 && benchseg_saves_a_file(&options->outputs)) {
        benchseg_fail("only one result or comparison can be converted at a time; to compare two "
                      "results, use \"benchseg compare\"");
    }
    if (options->metric || options->selection.label) {
        benchseg_fail(
            "%s is not a run log or a profile, so --metric and --label do not apply to it",
            batch->names.items[0]);
    }
    refuse_profile_options(options, batch);
    BENCHSEG_EACH (const benchseg_saved_measurement, saved, batch->measurements) {
        fputs(saved == batch->measurements.items ? "" : "\n", stdout);
        if (saved->result) {
            benchseg_outputs_deliver(&options->outputs, &benchseg_result_view, saved->result);
        } else {
            benchseg_outputs_deliver(&options->outputs, &benchseg_comparison_view,
                                     saved->comparison);
        }
    }
}

static void report_logs(const benchseg_options *options, const benchseg_batch *batch)
{
    refuse_profile_options(options, batch);
    benchseg_log_summary_finish(batch->logs);
    benchseg_outputs_deliver(&options->outputs, &benchseg_log_view, batch->logs);
}

static benchseg_loaded_profile *profile_in(const benchseg_options *options, benchseg_batch batch)
{
    if (batch.kind != BENCHSEG_PROFILE_BATCH) {
        benchseg_fail("%s is %s, not a profile", batch.names.items[0],
                      benchseg_batch_description(&batch));
    }
    if (options->metric) {
        benchseg_fail("--metric is for run logs; --event chooses what a profile shows");
    }
    benchseg_loaded_profile_prepare(batch.loaded, options->view);
    return batch.loaded;
}

static void report_difference(const benchseg_options *options, benchseg_list operands)
{
    benchseg_loaded_profile *sides[2];

    if (operands.count != 2 || options->view.function) {
        benchseg_fail("--diff takes two profiles, or two folders of them, and cannot be combined "
                      "with --function");
    }
    for (size_t side = 0; side < 2; side++) {
        sides[side] =
            profile_in(options, read_batch(options, BENCHSEG_LIST_OF(operands.items[side])));
    }
    benchseg_outputs_deliver(&options->outputs, &benchseg_difference_view,
                             benchseg_profile_difference_of(sides[0], sides[1]));
}

static benchseg_exit_code execute(benchseg_options *options)
{
    benchseg_list operands = options->operands;

    benchseg_list_extend(&operands, options->target.arguments);
    if (operands.count == 0 && isatty(STDIN_FILENO)) {
        benchseg_fail(
            "report takes files, or reads standard input; see \"benchseg report --help\"");
    }
    if (operands.count == 0) {
        benchseg_list_add(&operands, "-");
    }
    benchseg_outputs_check(&options->outputs, benchseg_input_paths(operands));
    if (options->diff) {
        report_difference(options, operands);
        return BENCHSEG_EXIT_FINE;
    }

    benchseg_batch batch = read_batch(options, operands);
    if (batch.kind == BENCHSEG_LOG_BATCH) {
        report_logs(options, &batch);
    } else if (batch.kind == BENCHSEG_MEASUREMENT_BATCH) {
        report_measurements(options, &batch);
    } else {
        benchseg_outputs_deliver(&options->outputs, &benchseg_profile_view,
                                 profile_in(options, batch));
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
