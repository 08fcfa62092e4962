#include "cli/commands/commands.h"

#include <unistd.h>

#include "cli/commands/exploring.h"
#include "cli/sources/source_lookup.h"
#include "cli/storage/batch.h"
#include "cli/support/fail.h"
#include "cli/views/log_view.h"
#include "cli/views/recording_view.h"
#include "cli/views/result_view.h"

static benchseg_batch read_batch(const benchseg_options *options, benchseg_list operands)
{
    benchseg_batch_options wanted = {
        .selection = {options->selection.label, options->selection.no_labels || options->diff,
                      options->plan.segments, options->profiler.lines},
        .metric = options->metric,
        .preferred =
            options->diff || benchseg_asks_about_functions(options) || options->plan.segments
                ? BENCHSEG_PROFILE_BATCH
            : options->metric ? BENCHSEG_LOG_BATCH
                              : BENCHSEG_NO_BATCH,
    };
    return benchseg_batch_read(operands, wanted);
}

static void refuse_functions(const benchseg_options *options, const char *name)
{
    if (benchseg_asks_about_functions(options)) {
        benchseg_fail("%s is not a profile, so options such as --event, --by, --sort, --function "
                      "and trees do not "
                      "apply to it",
                      name);
    }
}

/* NULL if it has no functions. */
static const benchseg_loaded_profile *profile_of(benchseg_result *result)
{
    benchseg_look_up_result(result);
    return benchseg_result_profile(result, false);
}

static void report_result(const benchseg_options *options, benchseg_result *result,
                          const benchseg_loaded_profile *functions, const char *name)
{
    const benchseg_outputs *outputs = &options->outputs;
    bool is_export =
        benchseg_outputs_have(outputs, BENCHSEG_LIST_OF("folded", "callgrind", "speedscope",
                                                        "pprof", "xhprof", "perfetto"));

    if (functions && (is_export || benchseg_asks_about_functions(options))) {
        benchseg_deliver_profile(options, benchseg_loaded_profile_copy(functions));
        return;
    }
    refuse_functions(options, name);
    benchseg_outputs_deliver(outputs, &benchseg_result_view, result);
    benchseg_note_no_effect(!isnan(options->view.min_percent), "--min-percent", "without a tree");
    benchseg_note_no_effect(outputs->limit != BENCHSEG_ABSENT && !functions &&
                                !(result->typical && result->typical->operations.count > 0),
                            "--limit", "on a result without functions or operations");
}

static void report_recording(const benchseg_options *options, const benchseg_recording *recording,
                             const char *name)
{
    const char *label = options->selection.label;
    const benchseg_recorded *item = label ? benchseg_recorded_named(recording, label) : NULL;
    benchseg_list names = {0};

    if (!label && benchseg_asks_about_functions(options)) {
        benchseg_fail("%s is a recording; to see functions, name a test or a route with --label",
                      name);
    }
    if (!label) {
        benchseg_outputs_deliver(&options->outputs, &benchseg_recording_view, recording);
        return;
    }
    if (!item) {
        BENCHSEG_EACH (const benchseg_recorded, other, recording->items) {
            benchseg_list_add(&names, other->name);
        }
        benchseg_fail("%s has no test or route \"%s\"%s", name, label,
                      benchseg_suggestion(label, names));
    }
    benchseg_result *result = benchseg_result_of_recorded(recording, item);

    benchseg_add_recorded_trace(result, item);
    benchseg_look_up_result(result);
    report_result(options, result, item->trace, label);
}

static void check_measurements(const benchseg_options *options, const benchseg_batch *batch)
{
    if (options->metric || (options->selection.label && !batch->is_of_scenario &&
                            !batch->measurements.items->recording)) {
        benchseg_fail(
            "%s is not a run log or a profile, so --metric and --label do not apply to it",
            batch->names.items[0]);
    }
    benchseg_note_no_effect(options->selection.no_labels, "--no-labels",
                            "on a result or a comparison");
}

static void report_measurements(const benchseg_options *options, const benchseg_batch *batch)
{
    if (batch->names.count > 1 && benchseg_saves_a_file(&options->outputs)) {
        benchseg_fail("only one result or comparison can be converted at a time; to compare two "
                      "results, use \"benchseg compare\"");
    }
    check_measurements(options, batch);
    for (size_t i = 0; i < batch->measurements.count; i++) {
        benchseg_saved_measurement saved = batch->measurements.items[i];

        fputs(i ? "\n" : "", stdout);
        if (saved.result) {
            report_result(options, saved.result, profile_of(saved.result), batch->names.items[i]);
        } else if (saved.recording) {
            report_recording(options, saved.recording, batch->names.items[i]);
        } else {
            benchseg_look_up_result(saved.comparison->a);
            benchseg_look_up_result(saved.comparison->b);
            benchseg_deliver_comparison(options, saved.comparison);
        }
    }
}

static void report_logs(const benchseg_options *options, const benchseg_batch *batch)
{
    refuse_functions(options, batch->names.items[0]);
    benchseg_log_summary_finish(batch->logs);
    benchseg_outputs_deliver(&options->outputs, &benchseg_log_view, batch->logs);
    benchseg_note_no_effect(!isnan(options->view.min_percent), "--min-percent", "on a run log");
    benchseg_note_no_effect(options->selection.no_labels, "--no-labels", "on a run log");
}

static benchseg_loaded_profile *profile_in(const benchseg_options *options, benchseg_batch batch)
{
    benchseg_result *result =
        batch.measurements.count == 1 ? batch.measurements.items[0].result : NULL;

    if (result && profile_of(result)) {
        check_measurements(options, &batch);
        return benchseg_loaded_profile_copy(profile_of(result));
    }
    if (batch.kind != BENCHSEG_PROFILE_BATCH) {
        benchseg_fail("%s is %s, not a profile", batch.names.items[0],
                      benchseg_batch_description(&batch));
    }
    if (options->metric) {
        benchseg_fail("--metric is for run logs; --event chooses what a profile shows");
    }
    if (options->plan.segments && !batch.loaded->notes.is_of_segment &&
        batch.loaded->notes.jobs.count == 0) {
        benchseg_fail("--segments: %s has no profiles of segments", batch.names.items[0]);
    }
    if (options->profiler.lines && !benchseg_has_lines(benchseg_loaded_functions(batch.loaded))) {
        benchseg_fail("--lines: %s has no lines; record it with \"benchseg profile --lines\", or "
                      "with benchseg.profile_lines=1",
                      batch.names.items[0]);
    }
    benchseg_look_up_profile(batch.loaded);
    return batch.loaded;
}

static void report_difference(const benchseg_options *options, benchseg_list operands)
{
    const benchseg_loaded_profile *sides[2];

    if (operands.count != 2) {
        benchseg_fail("--diff takes two profiles, or two folders of them");
    }
    for (size_t side = 0; side < 2; side++) {
        sides[side] =
            profile_in(options, read_batch(options, BENCHSEG_LIST_OF(operands.items[side])));
    }
    benchseg_deliver_difference(options, sides);
    benchseg_note_no_effect(options->profiler.lines, "--lines", "on a difference");
    benchseg_note_no_effect(options->saves_source, "--save-source", "on a difference");
}

static benchseg_exit_code execute(const benchseg_options *options)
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

    benchseg_note_no_effect(batch.kind != BENCHSEG_PROFILE_BATCH && options->plan.segments,
                            "--segments", "except on profiles");
    benchseg_note_no_effect(batch.kind != BENCHSEG_PROFILE_BATCH && options->profiler.lines,
                            "--lines", "except on profiles");
    benchseg_note_no_effect(batch.kind != BENCHSEG_PROFILE_BATCH && options->saves_source,
                            "--save-source", "except on profiles");
    if (batch.kind == BENCHSEG_LOG_BATCH) {
        report_logs(options, &batch);
    } else if (batch.kind == BENCHSEG_MEASUREMENT_BATCH) {
        report_measurements(options, &batch);
    } else {
        benchseg_deliver_profile(options, profile_in(options, batch));
    }
    return BENCHSEG_EXIT_FINE;
}

const benchseg_command benchseg_report_command = {
    .id = BENCHSEG_REPORT,
    .name = "report",
    .summary =
        "Show, merge or convert results, recordings, run logs and profiles, also of other tools",
    .usage = "benchseg report [OPTION]... [FILE|FOLDER]...",
    .common_options = "html diff sort by function label event format output",
    .examples = "  benchseg report /var/tmp/profiles --html flame.html\n"
                "  benchseg report callgrind.out.4242 --function zend_hash_find\n"
                "  benchseg report cachegrind.out.4242.gz --format tree\n"
                "  benchseg report --diff before.json after.json\n"
                "  benchseg report comparison.json --by package\n"
                "  perf script | benchseg report --event cycles --bottom-up\n"
                "  benchseg report profile.json --format pprof -o profile.pb.gz\n",
    .execute = execute,
};
